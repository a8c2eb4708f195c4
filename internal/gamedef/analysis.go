package gamedef

import (
	"context"

	"github.com/botcade/botcade/game"
)

// Analysis says how to explain a finished game. Package analysis does that. A game sets exactly one of NewJudge and
// NewTally. The bot that both compare with is called Champion.
type Analysis struct {
	// Unit follows the number of a loss, with any blank that it needs: " points" or "%".
	Unit string

	// NewJudge is for a game of two who move by turns. Effort multiplies the work of each search, and is at least 1.
	NewJudge func(effort int) Judge
	// Grades are the least losses of an inaccuracy, a mistake and a blunder. They go with NewJudge.
	Grades [3]float64
	// ReadClaim finds what a player itself thought of its move. It is nil if the protocol has no words for that.
	ReadClaim func(d game.Decision) Claim
	// MoveText writes a move for the terminal. It is nil if the game's own notation is always clear.
	MoveText func(move string) string

	// NewTally is for a game in which no single move decides. The tally watches the state that it is given.
	NewTally func(state game.State) Tally
}

// Champion is the name of the bot whose opinion an analysis gives.
const Champion = "champion"

// Judge is given the state before a decision, and copies what it needs of it. The search that it returns may run
// later, beside others. Its work is fixed, so its verdict is always the same, unless the context ends first.
type Judge func(state game.State, d game.Decision) func(ctx context.Context) Verdict

// Verdict is the champion's opinion of one decision.
type Verdict struct {
	// Best is the move that was played, unless the champion knows a better one. It is empty if there is no move.
	Best string `json:"best"`
	// Loss is 0 for a move that is as good as Best, and larger for a worse one.
	Loss float64 `json:"loss"`
	// Line is how the champion expects the game to go on, starting with Best. It may be empty.
	Line []string `json:"line,omitempty"`
	// Before and After are how the game stands before and after the move that was played.
	Before Evaluation `json:"before,omitzero"`
	After  Evaluation `json:"after,omitzero"`
	// Unjudged is set for a decision that says nothing of how well its player plays. It counts in no summary.
	Unjudged bool `json:"unjudged,omitempty"`
}

// Evaluation is how a game stands for seat 0.
type Evaluation struct {
	// Lead is by how many stones or points seat 0 is ahead, all things considered.
	Lead float64 `json:"lead"`
	// Share is the height of a graph: 0.5 for an even game, up to 1 if seat 0 is far ahead, and down to 0 if not.
	Share float64 `json:"share"`
	// Exact is set if the search has seen to the end of the game.
	Exact bool `json:"exact"`
	// Text is short, such as "+3.2" or "x wins".
	Text string `json:"text"`
	// Won is set if Text only names the side that wins. Lead tells which that is.
	Won bool `json:"-"`
}

// Claim is what a player said of its own move. Any part may be missing.
type Claim struct {
	// Score is for that player, such as +1.25 or -M3.
	Score string   `json:"score,omitempty"`
	Depth int      `json:"depth,omitempty"`
	Line  []string `json:"line,omitempty"`
}

// Tally follows a game step by step, and notes where the points go.
type Tally interface {
	// Stepped is called after each step. Its decisions are numbered on from first, which counts from 1.
	Stepped(step []game.Decision, first int)
	// Account sums a seat's game up, after the last step.
	Account(seat int) Account
}

// Account is where one player's points went.
type Account struct {
	// Findings has the same kinds in the same order for every seat.
	Findings []Finding `json:"findings"`
	// Heat has the ticks spent on each cell, by row from the top, and then by column.
	Heat [][]int `json:"heat"`
	// Wasted has the ticks that were lost by a decision, by that decision's number. Most decisions are absent.
	Wasted map[int]int `json:"-"`
}

// Finding is one row of an Account.
type Finding struct {
	// Key is for scripts, such as "wall_ticks". Label is for people, such as "Against walls".
	Key   string `json:"key"`
	Label string `json:"-"`
	// Amount is in the unit that Key names. Text says it in about twenty letters, such as "96 ticks (1%)".
	Amount int    `json:"amount"`
	Text   string `json:"-"`
	// Decision is where the worst case begins, counted from 1. It is 0 if there is none.
	Decision int `json:"decision,omitempty"`
	// Advice is a sentence on what to change. It is empty unless the amount is large enough to matter.
	Advice string `json:"advice,omitempty"`
}
