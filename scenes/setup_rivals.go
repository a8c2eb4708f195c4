package scenes

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// rivalImages is how many robots a skin has, from the weakest to the strongest.
const rivalImages = 3

// rivalCard is a character to play against.
type rivalCard struct {
	title, detail string
	icon          gamedef.Icon
	// stars show a bot's strength, in the place of a detail.
	stars int
	// others has the fields' text for every seat but the first. It is empty for a person.
	others []string
}

func (s *setupScene) rivalCards() []rivalCard {
	window := s.game.Window
	otherSeats := s.game.MostSeats() - 1
	var cards []rivalCard
	for i, level := range window.Levels {
		number := 1 + i*(rivalImages-1)/max(1, len(window.Levels)-1)
		card := rivalCard{
			title:  capitalised(level.Name),
			stars:  number,
			icon:   gamedef.SkinIcon(fmt.Sprintf("rival%d", number)),
			others: slices.Repeat([]string{level.Bot}, otherSeats),
		}
		cards = append(cards, card)
	}

	withFriend := slices.Clone(cards[0].others)
	withFriend[0] = ""
	cards = append(cards, rivalCard{
		title:  "Friend",
		detail: "2 people",
		icon:   gamedef.SkinIcon("friend"),
		others: withFriend,
	})
	if s.game.Allows(1) {
		cards = append(cards, rivalCard{title: "Alone", detail: "no rival", icon: window.Icons[0]})
	}
	return cards
}

// othersNow returns what a rivalCard's others would be for the fields as they are.
func (s *setupScene) othersNow() []string {
	var others []string
	for seat := 1; seat < s.seats; seat++ {
		if s.players[seat].isPerson() {
			others = append(others, "")
		} else {
			others = append(others, s.players[seat].player())
		}
	}
	return others
}

// customCard stands for players that were typed, and that no character stands for.
func (s *setupScene) customCard() rivalCard {
	var names []string
	for _, argument := range s.playerArguments() {
		name, _ := entry.SplitPlayer(argument)
		names = append(names, name)
	}
	return rivalCard{title: "Custom", detail: strings.Join(names, ", "), icon: drawPromptIcon}
}

func drawPromptIcon(p sprites.Painter, box image.Rectangle) {
	p.Fill(box, p.Colors.Background)
	p.Frame(box, 2, p.Colors.Dim)
	p.Label(">_", box, sprites.Style{Color: p.Colors.Good, Scale: 2, Align: sprites.AlignCentre, Bold: true})
}

func (s *setupScene) showRivals(f *ui.Frame, box image.Rectangle) {
	cards := s.rivalCards()
	characters := len(cards)
	others := s.othersNow()
	chosen := slices.IndexFunc(cards, func(card rivalCard) bool { return slices.Equal(card.others, others) })
	if chosen < 0 || !s.players[0].isPerson() {
		chosen = len(cards)
		cards = append(cards, s.customCard())
	}

	s.rivals.Count = len(cards)
	s.rivals.Chosen = chosen
	s.rivals.Least = image.Pt(ui.RowHeight, box.Dy())
	picked := s.form.Gallery(&s.rivals, box, func(card int, inside image.Rectangle) {
		drawRival(f, cards[card], card == chosen, inside)
	})
	switch {
	case picked && s.rivals.Chosen < characters:
		s.playAgainst(cards[s.rivals.Chosen].others)
	case picked:
		s.app.scenes.open(&moreScene{setup: s})
	}
}

func (s *setupScene) playAgainst(others []string) {
	if !s.players[0].isPerson() {
		s.players[0].Set("")
	}
	s.seats = 1 + len(others)
	for i, text := range others {
		s.players[1+i].Set(text)
	}
}

// drawRival lets the chosen character bob.
func drawRival(f *ui.Frame, card rivalCard, chosen bool, box image.Rectangle) {
	const imageSize, heightForDetail, bobTicks, bobHeight = 16, 90, 20, 2
	style := sprites.Style{Align: sprites.AlignCentre, Bold: chosen}
	if chosen {
		style.Color = f.Colors.Accent
	}
	if box.Dy() >= heightForDetail {
		dim := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
		line := sprites.CutBottom(&box, sprites.LineHeight, 0)
		f.Label(card.detail, line, dim)
		line = ui.Narrowed(line, card.stars*imageSize)
		for range card.stars {
			f.Icon("star", sprites.CutLeft(&line, imageSize, 0), sprites.Plain)
		}
	}
	f.Label(card.title, sprites.CutBottom(&box, sprites.LineHeight, 0), style)

	side := max(imageSize, min(box.Dx(), box.Dy()-bobHeight)/imageSize*imageSize)
	centre := sprites.Centre(box)
	if chosen && !f.Calm && f.Tick/bobTicks%2 == 1 {
		centre.Y -= bobHeight
	}
	card.icon(f.Painter, sprites.Around(centre, side, side))
}
