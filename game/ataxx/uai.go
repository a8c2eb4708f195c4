package ataxx

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
)

// Intro implements game.View.
func (View) Intro() string { return "uai\nisready\nuainewgame\n" }

// Prompt implements game.View. It is a "position" command and a "go" command.
func (v View) Prompt() string {
	return "position fen " + v.Position.String() + "\n" + formatGo(v.Time, v.Position.Turn) + "\n"
}

// formatGo writes the command that tells an engine to search, and for how long.
func formatGo(t game.Time, side Side) string {
	if t.Nodes > 0 || t.Depth > 0 {
		command := "go"
		if t.Nodes > 0 {
			command += " nodes " + strconv.Itoa(t.Nodes)
		}
		if t.Depth > 0 {
			command += " depth " + strconv.Itoa(t.Depth)
		}
		return command
	}

	// The clocks are sent only if there are any, and no shorter limit applies to this move.
	if t.Left == 0 || t.Limit < t.Left {
		return fmt.Sprintf("go movetime %d", positiveMilliseconds(t.Limit))
	}

	var clocks [2]int64
	clocks[side] = positiveMilliseconds(t.Left)
	clocks[side.Other()] = positiveMilliseconds(t.RivalLeft)
	var increments [2]int64
	increments[side] = t.Increment.Milliseconds()
	increments[side.Other()] = (t.Increment + t.IncrementGap).Milliseconds()
	return fmt.Sprintf("go btime %d wtime %d binc %d winc %d", clocks[X], clocks[O], increments[X], increments[O])
}

// positiveMilliseconds is never 0, which an engine could take to mean that there is no limit.
func positiveMilliseconds(d time.Duration) int64 {
	return max(1, d.Milliseconds())
}

// String returns UAI's info line.
func (i Info) String() string {
	// A search may be too short for the clock to measure, and the division must not be by zero.
	const minSeconds = 1e-6
	nodesPerSecond := float64(i.Nodes) / max(minSeconds, i.Elapsed.Seconds())

	moves := make([]string, len(i.Line))
	for n, m := range i.Line {
		moves[n] = m.String()
	}
	return fmt.Sprintf("info depth %d score cp %d nodes %d time %d nps %.0f pv %s",
		i.Depth, i.Score, i.Nodes, i.Elapsed.Milliseconds(), nodesPerSecond, strings.Join(moves, " "))
}
