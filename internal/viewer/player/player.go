// Package player plays a record decision by decision, for the viewer's page and for its still pictures.
//
// A position is the index of a decision, from 0. It stands for the board as that decision saw it, which is before
// its move. The number of decisions stands for the end of the game.
package player

import (
	"slices"
	"sync"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/imgs"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/sprites"
)

// In a game of turns the board rests before each move. It rests longer if a bot has drawn on it.
const (
	restTicks        = 15
	restTicksOnMarks = 50
)

var defaultSkin = sync.OnceValues(func() (*sprites.Skin, error) {
	skin, _, err := sprites.LoadSkin(imgs.Files, nil)
	return skin, err
})

// Player is a recorded game at some position.
type Player struct {
	Playback *replay.Playback

	skin *sprites.Skin
	// rested counts the ticks since the last move's animation ended.
	rested int
}

// New verifies a record, and returns a player at the game's start.
func New(g *gamedef.Game, record *game.Record) (*Player, error) {
	if err := g.Verify(record); err != nil {
		return nil, err
	}
	skin, err := defaultSkin()
	if err != nil {
		return nil, err
	}
	return &Player{Playback: replay.New(g, record), skin: skin}, nil
}

// Seek goes to a position. One outside the game is taken as its start or its end.
func (p *Player) Seek(position int) {
	p.rested = 0
	if position >= len(p.Playback.StepOf) {
		p.Playback.Seek(p.Playback.Steps)
		return
	}
	p.Playback.Seek(p.Playback.StepOf[max(0, position)])
}

// Play moves the game on by some ticks, and returns the latest position that it has reached.
func (p *Player) Play(ticks int) int {
	for range ticks {
		p.tick()
	}
	return p.position()
}

func (p *Player) tick() {
	if p.Playback.Picture.Animate(1) {
		return
	}
	if p.rested < p.restBeforeStep() {
		p.rested++
		return
	}
	p.rested = 0
	p.Playback.Forward()
}

func (p *Player) restBeforeStep() int {
	decisions := p.Playback.Record.Decisions
	coming := p.Playback.Cursor.Played
	switch {
	case p.isRealTime() || coming == len(decisions):
		return 0
	case sprites.HasThoughts(&decisions[coming]):
		return restTicksOnMarks
	default:
		return restTicks
	}
}

// position does not count a decision as reached until the move before it has been shown in full.
func (p *Player) position() int {
	steps := p.Playback.Cursor.Steps
	if p.Playback.Picture.Animate(0) {
		steps--
	}
	if steps == p.Playback.Steps {
		return len(p.Playback.StepOf)
	}
	reached, _ := slices.BinarySearch(p.Playback.StepOf, steps+1)
	return max(0, reached-1)
}

func (p *Player) isRealTime() bool {
	return p.Playback.Game.Window.RealTime != nil
}
