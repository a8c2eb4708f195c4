package ataxx

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
)

// Turn is what MakeMove gets.
type Turn struct {
	game.Notes
	Position Position
	// Time.Left is what remains on the player's clock. Time.Limit is what this move may take.
	Time game.Time
	// Seed differs from turn to turn. game.NewRand(Seed) keeps games repeatable.
	Seed int64
	// Stop is closed if a UAI runner wants the move now. It may be nil.
	Stop <-chan struct{}
	// Progress, unless it is nil, wants to hear of each depth that a search finishes.
	Progress func(Info)
}

// Info is a search's progress.
type Info struct {
	Depth int
	// Score is for the side to move, where 100 is about a stone.
	Score   int
	Nodes   int
	Elapsed time.Duration
	Line    []Move
}

// String returns UAI's info line.
func (i Info) String() string {
	return fmt.Sprintf("info depth %d score cp %d nodes %d time %d nps %.0f pv %s", i.Depth, i.Score, i.Nodes,
		i.Elapsed.Milliseconds(), float64(i.Nodes)/max(1e-6, i.Elapsed.Seconds()), strings.Trim(fmt.Sprint(i.Line), "[]"))
}

// View is a Turn as a game.View.
type View struct{ *Turn }

// View implements game.State.
func (s *State) View(_ int, t game.Time) game.View {
	return View{&Turn{Position: s.position, Time: t, Seed: game.SeatSeed(s.seed, s.steps)}}
}

// Intro implements game.View.
func (View) Intro() string { return "uai\nisready\nuainewgame\n" }

// Prompt implements game.View.
func (v View) Prompt() string {
	t, text := v.Time, "position fen "+v.Position.String()+"\ngo"
	add := func(word string, value int) { text += " " + word + " " + strconv.Itoa(value) }
	ms := func(d time.Duration) int { return max(1, int(d.Milliseconds())) }
	switch {
	case t.Nodes > 0 || t.Depth > 0:
		if t.Nodes > 0 {
			add("nodes", t.Nodes)
		}
		if t.Depth > 0 {
			add("depth", t.Depth)
		}
	case t.Left == 0 || t.Limit < t.Left:
		add("movetime", ms(t.Limit))
	default:
		var clocks [2]time.Duration
		clocks[v.Position.Turn], clocks[v.Position.Turn.Other()] = t.Left, t.RivalLeft
		add("btime", ms(clocks[X]))
		add("wtime", ms(clocks[O]))
		add("binc", int(t.Increment.Milliseconds()))
		add("winc", int(t.Increment.Milliseconds()))
	}
	return text + "\n"
}
