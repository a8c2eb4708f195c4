package gamedef

import (
	"errors"
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/input"
)

// Check fails if the description lacks a part that the window needs, or does not fit the game that it belongs to.
func (w *Window) Check(g *Game) error {
	err := errors.Join(w.checkParts(), w.checkWayToPlay(g), w.checkBots(g))
	if err != nil {
		return fmt.Errorf("the window cannot show %s: %w", g.Name, err)
	}
	return nil
}

func (w *Window) checkParts() error {
	switch {
	case w.Pitch == "":
		return errors.New("its Window has no Pitch")
	case len(w.Icons) == 0:
		return errors.New("its Window has no Icons")
	case len(w.Lessons) == 0:
		return errors.New("its Window has no Lessons")
	case len(w.Levels) == 0:
		return errors.New("its Window has no Levels")
	case w.NoMap == "", w.NoMapTitle == "":
		return errors.New("its Window has no NoMap, or no NoMapTitle")
	case w.EditMap != nil && w.MapText == nil:
		return errors.New("its Window has an editor, but no MapText")
	}
	for _, lesson := range w.Lessons {
		if lesson.Icon == nil {
			return fmt.Errorf("its lesson %q has no Icon", lesson.Title)
		}
	}
	return nil
}

func (w *Window) checkWayToPlay(g *Game) error {
	switch {
	case w.Turns == nil && w.RealTime == nil:
		return errors.New("its Window has neither Turns nor RealTime")
	case w.Turns != nil && w.RealTime != nil:
		return errors.New("its Window has both Turns and RealTime")
	case w.Turns != nil && w.Turns.NewControls == nil:
		return errors.New("its Turns have no NewControls")
	case w.RealTime != nil && w.RealTime.NewSteering == nil:
		return errors.New("its RealTime has no NewSteering")
	case w.RealTime != nil && (w.RealTime.SetView == nil || w.RealTime.DrawChart == nil):
		return errors.New("its RealTime has no SetView, or no DrawChart")
	case w.RealTime != nil && g.MostSeats() > input.People:
		return fmt.Errorf("it has %d seats, and only %d people can steer at once", g.MostSeats(), input.People)
	default:
		return nil
	}
}

func (w *Window) checkBots(g *Game) error {
	var bots []string
	for _, level := range slices.Concat(w.Levels, w.FormerLevels) {
		bots = append(bots, level.Bot)
	}
	if w.Turns != nil && w.Turns.HintBot != "" {
		bots = append(bots, w.Turns.HintBot)
	}
	if w.Demo != nil {
		if err := g.CheckSeats(len(w.Demo.Bots)); err != nil {
			return fmt.Errorf("its Demo cannot be played: %w", err)
		}
		bots = append(bots, w.Demo.Bots...)
	}
	for _, bot := range bots {
		if !g.Bots.Has(bot) {
			return fmt.Errorf("its Window names the bot %q, which is not compiled in", bot)
		}
	}
	return nil
}
