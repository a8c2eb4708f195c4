package ataxx

import (
	"context"
	"math"
	"sync"

	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
)

// These are the champion's scores.
const (
	stoneScore = 100
	// provedScore is that of a won game. It is 1 less for each move that the win still takes.
	provedScore = 30_000
	// longestProof is more moves than a search looks ahead.
	longestProof = 200
)

// opinion is what the champion thinks of a position, for the side to move.
type opinion struct {
	score int
	// drawn is set if the game has ended in a draw.
	drawn bool
	// line is the play that it expects. It is empty once the game is over.
	line []rules.Move
}

func (o opinion) isProved() bool {
	return max(o.score, -o.score) > provedScore-longestProof
}

// adviser asks the champion for opinions, with a fixed amount of work for each.
type adviser struct {
	nodes int
	// known saves a search, since the position after one move is the position before the next.
	known map[rules.Position]opinion
	mutex sync.Mutex
}

// adviseOn returns the opinion of a position in which a move must be played.
func (a *adviser) adviseOn(ctx context.Context, position rules.Position, move rules.Move) opinion {
	reply := a.advise(ctx, position.Play(move))
	mover := opinion{score: -reply.score, drawn: reply.drawn, line: append([]rules.Move{move}, reply.line...)}
	if mover.isProved() && mover.score > 0 {
		mover.score--
	} else if mover.isProved() {
		mover.score++
	}
	return mover
}

func (a *adviser) advise(ctx context.Context, position rules.Position) opinion {
	if position.Over() {
		return finalOpinion(position)
	}
	if position.Moves(nil)[0] == rules.Pass() {
		return a.adviseOn(ctx, position, rules.Pass())
	}
	a.mutex.Lock()
	found, isKnown := a.known[position]
	a.mutex.Unlock()
	if isKnown {
		return found
	}

	found = askChampion(ctx, position, a.nodes)
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.known == nil {
		a.known = map[rules.Position]opinion{}
	}
	a.known[position] = found
	return found
}

func finalOpinion(position rules.Position) opinion {
	winner, decided := position.Winner()
	switch {
	case !decided:
		return opinion{drawn: true}
	case winner == position.Turn:
		return opinion{score: provedScore}
	default:
		return opinion{score: -provedScore}
	}
}

// askChampion uses a new champion, so that no opinion depends on which positions were searched before.
func askChampion(ctx context.Context, position rules.Position, nodes int) opinion {
	bot := champion.New()
	bot.SetOption("Hash", 1)
	var found opinion
	move := bot.MakeMove(&rules.Turn{
		Position: position,
		Time:     game.Time{Limit: math.MaxInt64, Nodes: nodes},
		Stop:     ctx.Done(),
		Progress: func(info rules.Info) { found = opinion{score: info.Score, line: info.Line} },
	})
	if len(found.line) == 0 || found.line[0] != move {
		// The last depth was not finished, but it found a better move.
		found.line = []rules.Move{move}
	}
	return found
}
