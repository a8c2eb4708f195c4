package rubric

import (
	"errors"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/referee"
)

// step is one move of an AI to the next cell, or the time for one that it let pass.
type step struct {
	// helper shows what the AI saw.
	helper *pacman.Helper
	// decision is the AI's latest, and number counts it from 1 among the game's.
	decision *game.Decision
	number   int
	action   pacman.Action
	moved    bool
	// rightWays are the directions that the strategy allows.
	rightWays []pacman.Action
}

func (s step) isRight() bool {
	return s.moved && slices.Contains(s.rightWays, s.action)
}

// wrongWaysTo returns the directions in which an AI that went for some cells would leave the strategy.
func (s step) wrongWaysTo(cells []pacman.Coord) []pacman.Action {
	ways := nearestAppleOnFoot.waysTo(s.helper, cells)
	return slices.DeleteFunc(ways, func(way pacman.Action) bool { return slices.Contains(s.rightWays, way) })
}

// follower follows one AI through a game, and works out what the strategy allows it.
type follower struct {
	strategy strategy
	// plans are the cells that the AI may be on its way to. Each was a right target at some decision, and every
	// step since has led toward it. So an AI may plan a whole path, and finish it whatever comes or goes meanwhile.
	plans []pacman.Coord
	// stillTicks counts the ticks for which it has not moved.
	stillTicks int
}

// judgeSteps replays a game, and visits each step of the AI that is being marked.
func judgeSteps(record *game.Record, s strategy, visit func(step)) error {
	cursor, err := referee.NewCursor(pacmandef.Game.Rules, record.Setup)
	if err != nil {
		return err
	}
	state := cursor.State.(*pacman.State)
	seat := record.Players[student].Seat
	f := follower{strategy: s}
	latest := 0
	for !state.Over() {
		place := slices.Index(cursor.Deciding(), seat)
		if place >= 0 {
			latest = cursor.Played + place
		}
		// The time after it is out counts against it, or a crash after a good start would earn full marks.
		if place >= 0 || state.Pacman(seat).Out {
			next, err := readStep(state, record, latest)
			if err != nil {
				return err
			}
			isNewFault := place >= 0 && next.decision.Fault != nil
			if f.judge(&next, isNewFault) {
				visit(next)
			}
		}
		if _, ok := cursor.Advance(record.Decisions); !ok {
			return errors.New("the record ends before its game does")
		}
	}
	return nil
}

// readStep reads decision n, counted from 0, in a state that has not played it yet.
func readStep(state *pacman.State, record *game.Record, n int) (step, error) {
	decision := &record.Decisions[n]
	s := step{
		helper:   state.View(decision.Seat, game.Time{}).(pacman.View).Helper,
		decision: decision,
		number:   n + 1,
	}
	if decision.Fault != nil {
		return s, nil
	}
	var err error
	s.action, err = pacman.ParseAction(decision.Move)
	s.moved = state.CanGo(decision.Seat, s.action)
	return s, err
}

// judge fills in a step's right ways, and reports whether it counts. Standing still counts once for each step that
// would have fitted in the time, so a short pause to plan costs nothing.
func (f *follower) judge(s *step, isNewFault bool) (counts bool) {
	h := s.helper
	for _, target := range f.strategy.targets(h) {
		if !slices.Contains(f.plans, target) {
			f.plans = append(f.plans, target)
		}
	}
	if s.moved || isNewFault {
		f.stillTicks = 0
	} else {
		f.stillTicks++
	}
	if f.stillTicks%pacman.MoveTicks != 0 {
		return false
	}

	s.rightWays = f.strategy.waysTo(h, f.plans)
	if f.stillTicks > 0 {
		// It has stood for so long that it is following no path.
		f.plans = nil
	}
	if s.moved {
		f.plans = slices.DeleteFunc(f.plans, func(target pacman.Coord) bool {
			arrives := h.Neighbor(h.Me(), s.action) == target
			return arrives || !f.strategy.leadsTo(h, s.action, target)
		})
	}
	// With nothing to walk to, the strategy asks for nothing.
	return len(f.strategy.targetsBy(h, onFoot(h))) > 0
}
