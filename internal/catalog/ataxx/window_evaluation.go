package ataxx

import (
	"math"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
)

const (
	evaluationNodes = 50_000
	// clearLead is the search's score at which the bar is about three quarters of the way to its end.
	clearLead = 1000
	// glideShare is how much of the way to a new opinion the bar moves in one tick.
	glideShare = 1.0 / 8
)

// evaluation is the evaluation bar. The search runs in a goroutine, so the window never waits for it.
// An opinion runs from -1, where o is sure to win, to 1, where x is.
type evaluation struct {
	// searched is the position that the latest search was given.
	searched rules.Position
	// answer is nil unless a search is running.
	answer chan float64
	// latest is the opinion of the latest search, and shown what the bar shows on its way there.
	latest, shown float64
}

// follow is called once a tick with the position on the board.
func (e *evaluation) follow(position rules.Position) {
	select {
	case opinion := <-e.answer:
		e.latest = opinion
		e.answer = nil
	default:
	}
	if e.answer == nil && position != e.searched && !position.Over() {
		e.startSearch(position)
	}
	e.shown += (e.latest - e.shown) * glideShare
}

func (e *evaluation) startSearch(position rules.Position) {
	answer := make(chan float64, 1)
	previous := e.latest
	go func() {
		answer <- judge(position, previous)
	}()
	e.searched = position
	e.answer = answer
}

// chanceOfX returns how much of the bar is x's, from 0 to 1.
func (e *evaluation) chanceOfX() float64 {
	return (1 + e.shown) / 2
}

// judge returns the strongest bot's opinion. The previous one stands if the bot moves without a search.
func judge(position rules.Position, previous float64) float64 {
	opinion := previous
	noteScore := func(info rules.Info) {
		opinion = math.Tanh(float64(info.Score) / clearLead)
		// A score is for the side to move.
		if position.Turn == rules.O {
			opinion = -opinion
		}
	}
	controllers.AtaxxBots.New(strongestBot).MakeMove(&rules.Turn{
		Position: position,
		Time:     game.Time{Limit: time.Second, Nodes: evaluationNodes},
		Progress: noteScore,
	})
	return opinion
}
