package pacman

import (
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
)

// turnMemory is how many cells a pacman runs before it forgets a turn whose key was let go.
const turnMemory = 8

var steeringKeys = []struct {
	key    input.Action
	action rules.Action
}{
	{input.Up, rules.Up},
	{input.Down, rules.Down},
	{input.Left, rules.Left},
	{input.Right, rules.Right},
}

// steering turns a person's keys into a pacman's actions. The pacman runs on until it meets a wall. A turn that
// is asked for too early is remembered, and taken at the first cell that allows it.
type steering struct {
	state *rules.State
	seat  int

	heading rules.Action
	// wantedTurn is Stay when no turn is waiting. It is forgotten after cellsLeft more cells.
	wantedTurn rules.Action
	cellsLeft  int
}

func newSteering(state game.State, seat int) gamedef.Steering {
	return &steering{state: state.(*rules.State), seat: seat}
}

func (s *steering) Read(stick input.Stick) {
	for _, way := range steeringKeys {
		heldAlone := stick.Held == way.key
		if stick.Pressed.Has(way.key) || heldAlone && s.canRenew(way.action) {
			s.wantedTurn = way.action
			s.cellsLeft = turnMemory
		}
	}
}

// canRenew reports whether a key that is still held may ask for its turn again. It must not push aside the turn
// of a key that was tapped since.
func (s *steering) canRenew(turn rules.Action) bool {
	if s.wantedTurn == rules.Stay {
		return s.heading != turn
	}
	return s.wantedTurn == turn
}

func (s *steering) Move() string {
	if s.state.CanGo(s.seat, s.wantedTurn) {
		s.heading = s.wantedTurn
		s.wantedTurn = rules.Stay
	}
	s.cellsLeft--
	if s.cellsLeft < 0 {
		s.wantedTurn = rules.Stay
	}
	if !s.state.CanGo(s.seat, s.heading) {
		s.heading = rules.Stay
	}
	return s.heading.String()
}
