package course

import (
	"fmt"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/referee"
)

// strategy is a way to play that the course prescribes.
type strategy int

const (
	// nearestApple always goes for the nearest apple.
	nearestApple strategy = iota
	// starThenApple goes for a star if it can reach one, and otherwise for the nearest apple.
	starThenApple
)

// nearestAppleEntrant plays the strategy whose score AI 1-2 must beat.
func nearestAppleEntrant() *referee.Entrant {
	entrant := &referee.Entrant{}
	entrant.Open = func() referee.Player {
		return referee.Compiled(goForNearestApple, referee.StartUp, &referee.HangGuard{})
	}
	return entrant
}

func goForNearestApple(view game.View) (move, debug string) {
	h := view.(pacman.View).Helper
	target, found := h.Nearest(h.Apples())
	if !found {
		target = h.Me()
	}
	return h.Toward(target).String(), ""
}

// decisionCount is not of whole numbers, because time out of the game counts as parts of a decision.
type decisionCount struct {
	followed, total float64
}

func (c decisionCount) share() float64 {
	if c.total == 0 {
		return 1
	}
	return c.followed / c.total
}

// strategyCheck counts how many of an AI's decisions follow a strategy.
type strategyCheck struct {
	strategy strategy
	// Decisions are counted by what the AI should have gone for.
	forApple, forStar decisionCount
	// firstMiss tells the student where to start looking. It is empty if every decision followed the strategy.
	firstMiss string
}

// share is the worse of the two counts. Stars are rare, so in a single count, ignoring them would cost too little.
func (c *strategyCheck) share() float64 {
	return min(c.forApple.share(), c.forStar.share())
}

// addGame replays a game, to see what the AI saw at each of its decisions.
func (c *strategyCheck) addGame(record *game.Record) error {
	cursor, err := referee.NewCursor(pacmandef.Game.Rules, record.Setup)
	if err != nil {
		return err
	}
	state := cursor.State.(*pacman.State)
	seat := record.Players[student].Seat
	for !state.Over() {
		placeInStep := slices.Index(cursor.Deciding(), seat)
		switch {
		case placeInStep >= 0:
			view := state.View(seat, game.Time{}).(pacman.View)
			c.addDecision(view.Helper, record, cursor.Played+placeInStep)
		case state.Pacman(seat).Out:
			// The decisions that it misses count against it, or a crash after a good start would earn full marks.
			c.forApple.total += 1.0 / pacman.MoveTicks
		}
		cursor.Advance(record.Decisions)
	}
	return nil
}

// addDecision judges decision n of a record, counted from 0.
func (c *strategyCheck) addDecision(h *pacman.Helper, record *game.Record, n int) {
	targets := h.Apples()
	count := &c.forApple
	_, canReachStar := h.Nearest(h.Stars())
	if c.strategy == starThenApple && canReachStar {
		targets = h.Stars()
		count = &c.forStar
	}

	count.total++
	if leadsToNearest(h, record.Decisions[n].Move, targets) {
		count.followed++
	} else if c.firstMiss == "" {
		c.firstMiss = fmt.Sprintf("The first that did not was decision %d at seed %d, standing on %v.",
			n+1, record.Setup.Seed, h.Me())
	}
}

// leadsToNearest reports whether a move is a step toward any one of the nearest targets.
// If no target can be reached, then every valid move will do.
func leadsToNearest(h *pacman.Helper, move string, targets []pacman.Coord) bool {
	action, err := pacman.ParseAction(move)
	if err != nil {
		return false
	}
	nearest, reachable := h.Nearest(targets)
	if !reachable {
		return true
	}
	distance := h.Distance(h.Me(), nearest)
	for _, target := range targets {
		if walksToward(h, action, target, distance) || takesShortcut(h, action, target, distance) {
			return true
		}
	}
	return false
}

// walksToward reports whether a target is one of the nearest on foot, and the action brings it a step nearer.
func walksToward(h *pacman.Helper, action pacman.Action, target pacman.Coord, nearestDistance int) bool {
	if h.Distance(h.Me(), target) != nearestDistance {
		return false
	}
	next := h.Neighbor(h.Me(), action)
	return !h.IsWall(next.X, next.Y) && h.Distance(next, target) == nearestDistance-1
}

// takesShortcut reports whether the cloak makes a target as near as the nearest, and the action takes that way.
func takesShortcut(h *pacman.Helper, action pacman.Action, target pacman.Coord, nearestDistance int) bool {
	steps := h.Steps(target)
	cloakHelps := steps > 0 && steps < h.Distance(h.Me(), target)
	return cloakHelps && steps <= nearestDistance && h.Shortcut(target) == action
}
