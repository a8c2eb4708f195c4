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

// rivalCard is a character to play against.
type rivalCard struct {
	title, detail string
	// about shows under the cards while this one is chosen.
	about string
	icon  gamedef.Icon
	// level counts from 1. It is 0 on a card that is none of the game's levels.
	level int
	// others has the fields' text for every seat but the first. It is empty for a person.
	others []string
}

func (s *setupScene) levelCard(level gamedef.Level) rivalCard {
	return rivalCard{
		title:  level.Name,
		about:  level.About,
		icon:   gamedef.SkinIcon(level.Image),
		others: slices.Repeat([]string{level.Bot}, s.game.MostSeats()-1),
	}
}

func (s *setupScene) rivalCards() []rivalCard {
	window := s.game.Window
	var cards []rivalCard
	for i, level := range window.Levels {
		card := s.levelCard(level)
		card.level = i + 1
		card.detail = fmt.Sprintf("level %d", card.level)
		card.about = strings.TrimSpace(fmt.Sprintf("Level %d. %s", card.level, level.About))
		cards = append(cards, card)
	}

	withFriend := slices.Clone(cards[0].others)
	withFriend[0] = ""
	cards = append(cards, rivalCard{
		title:  "Friend",
		detail: "2 people",
		about:  "Play against someone beside you.",
		icon:   gamedef.SkinIcon("friend"),
		others: withFriend,
	})
	if s.game.Allows(1) {
		cards = append(cards, rivalCard{
			title:  "Alone",
			detail: "no rival",
			about:  "The board is all yours. Beat your best score.",
			icon:   window.Icons[0],
		})
	}
	for _, level := range window.FormerLevels {
		card := s.levelCard(level)
		card.detail = "classic"
		card.about = fmt.Sprintf("The bot %q, from your earlier games.", level.Bot)
		_, hasCard := window.LevelOf(level.Bot)
		if !hasCard && slices.Equal(card.others, s.othersNow()) && s.players[0].isPerson() {
			cards = append(cards, card)
		}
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
	return rivalCard{title: "Custom", detail: "see More", about: strings.Join(names, ", "), icon: drawPromptIcon}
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

	about := sprites.CutBottom(&box, sprites.LineHeight, 4)
	f.Label(cards[chosen].about, about, sprites.Style{Align: sprites.AlignCentre})

	s.rivals.Count = len(cards)
	s.rivals.Chosen = chosen
	s.rivals.Least = image.Pt(ui.RowHeight, box.Dy())
	if f.Upright() {
		// The cards stand in two rows.
		s.rivals.Least.Y = (box.Dy() - ui.RowGap) / 2
	}
	picked := s.form.Gallery(&s.rivals, box, func(card int, inside image.Rectangle) {
		drawRival(f, cards[card], len(s.game.Window.Levels), card == chosen, inside)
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
func drawRival(f *ui.Frame, card rivalCard, levels int, chosen bool, box image.Rectangle) {
	const imageSize, heightForDetail, bobTicks, bobHeight = 16, 90, 20, 2
	const strengthHeight = 4
	style := sprites.Style{Align: sprites.AlignCentre, Bold: chosen}
	if chosen {
		style.Color = f.Colors.Accent
	}
	drawStrength(f, card.level, levels, sprites.CutBottom(&box, strengthHeight, 1))
	if box.Dy() >= heightForDetail {
		dim := sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre}
		f.Label(card.detail, sprites.CutBottom(&box, sprites.LineHeight, 0), dim)
	}
	f.Label(card.title, sprites.CutBottom(&box, sprites.LineHeight, 0), style)

	side := max(imageSize, min(box.Dx(), box.Dy()-bobHeight)/imageSize*imageSize)
	centre := sprites.Centre(box)
	if chosen && !f.Calm && f.Tick/bobTicks%2 == 1 {
		centre.Y -= bobHeight
	}
	card.icon(f.Painter, sprites.Around(centre, side, side))
}

// drawStrength draws a lamp for each level, and lights those up to a card's own.
func drawStrength(f *ui.Frame, level, levels int, line image.Rectangle) {
	const widestLamp, gap = 8, 2
	if level == 0 {
		return
	}
	width := min(widestLamp, line.Dx()/levels)
	line = ui.Narrowed(line, levels*width-gap)
	for lamp := range levels {
		ink := sprites.Fade(f.Colors.Dim, 0.3)
		if lamp < level {
			ink = f.Colors.Accent
		}
		f.Fill(sprites.CutLeft(&line, width-gap, gap), ink)
	}
}
