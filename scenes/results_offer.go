package scenes

// This file offers a person, after a game against one level, the level that fits better.

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// outcome is how a game went for one player.
type outcome int

const (
	// outcomeEven is a draw, or a place in the upper half that is no win.
	outcomeEven outcome = iota
	outcomeWin
	outcomeLoss
	// outcomeHeavyLoss is a loss with at most half of a winner's score.
	outcomeHeavyLoss
)

// outcomeOf takes the players in the order of their seats.
func outcomeOf(players []game.PlayerResult, seat int) outcome {
	own := players[seat]
	winners := slices.DeleteFunc(slices.Clone(players), func(p game.PlayerResult) bool { return p.Rank > 1 })
	switch {
	case own.Rank == 1 && len(winners) == 1:
		return outcomeWin
	case own.Rank == 1 || 2*own.Rank <= len(players):
		return outcomeEven
	case 2*own.Score <= winners[0].Score:
		return outcomeHeavyLoss
	default:
		return outcomeLoss
	}
}

// levelOffer is a level to play next. number counts from 1.
type levelOffer struct {
	level    gamedef.Level
	number   int
	isStepUp bool
}

// levelAdvisor remembers how the game before a rematch went.
type levelAdvisor struct {
	lostLast bool
}

// advise is told once of each game that has ended. It returns nil if it has no other level to offer.
func (v *levelAdvisor) advise(live *liveGame) *levelOffer {
	levels := live.series.Game.Window.Levels
	played := slices.IndexFunc(levels, func(level gamedef.Level) bool { return live.isOneAgainst(level.Bot) })
	if played < 0 || live.trial || len(live.series.Odds) > 0 {
		return nil
	}
	result := outcomeOf(live.record.Result().Players, live.people()[0])
	step := v.step(result, live.practice)
	next := played + step
	if step == 0 || next < 0 || next >= len(levels) {
		return nil
	}
	return &levelOffer{level: levels[next], number: next + 1, isStepUp: step > 0}
}

// step returns 1 for a level up, -1 for a level down, and 0 to stay.
func (v *levelAdvisor) step(result outcome, hadHelp bool) int {
	lostBefore := v.lostLast
	v.lostLast = result == outcomeLoss || result == outcomeHeavyLoss
	switch {
	case result == outcomeWin && !hadHelp:
		return 1
	case result == outcomeHeavyLoss, result == outcomeLoss && lostBefore:
		return -1
	default:
		return 0
	}
}

// isOneAgainst reports whether one person plays, and one bot has all the other seats.
func (g *liveGame) isOneAgainst(bot string) bool {
	rivals := 0
	for _, entrant := range g.entrants {
		if entrant.Spec == bot {
			rivals++
		}
	}
	return len(g.people()) == 1 && rivals > 0 && rivals == len(g.entrants)-1
}

// showButton reports whether the offer was taken.
func (o *levelOffer) showButton(f *ui.Frame, form *ui.Form, box image.Rectangle) (pressed bool) {
	const portraitSide, gap, buttonDepth = 32, 8, 4
	var style sprites.Style
	title := "Try " + o.level.Name
	detail := fmt.Sprintf("level %d, a step down", o.number)
	if o.isStepUp {
		pressed = form.MainButton("", box)
		style.Color = f.Colors.Background
		title = "Next: " + o.level.Name
		detail = fmt.Sprintf("level %d, a step up", o.number)
	} else {
		pressed = form.Button("", box)
	}

	box.Max.Y -= buttonDepth
	box = sprites.Around(sprites.Centre(box), portraitSide+gap+sprites.TextWidth(detail), portraitSide)
	f.Icon(o.level.Image, sprites.CutLeft(&box, portraitSide, gap), sprites.Plain)
	f.Label(detail, sprites.CutBottom(&box, sprites.LineHeight, 0), style)
	style.Bold = true
	f.Label(title, box, style)
	return pressed
}

// playLevel goes on to the next game, with a level in every seat but the person's.
func (s *gameScreen) playLevel(level gamedef.Level) error {
	a := s.app
	series := s.game.series.Next()
	var entrants []*referee.Entrant
	for _, entrant := range s.game.entrants {
		if entrant.IsHuman() {
			entrants = append(entrants, entrant)
			continue
		}
		rival, err := entry.Resolve(context.Background(), series.Game, level.Bot, level.Bot, a.entries)
		if err != nil {
			return err
		}
		entrants = append(entrants, rival)
	}
	nameCharacters(series, entrants)
	// Closing this game takes off all that lies above it, so it has to be asked for first.
	s.leave()
	for _, under := range a.scenes.stack {
		if setup, ok := under.(*setupScene); ok {
			setup.replaceRivals(level.Bot)
		}
	}
	return a.openGame(series, entrants, false)
}

// replaceRivals puts a bot in every seat but the people's, and remembers that for another day.
func (s *setupScene) replaceRivals(bot string) {
	for seat := range s.seats {
		if !s.players[seat].isPerson() {
			s.players[seat].Set(bot)
		}
	}
	s.remember()
}
