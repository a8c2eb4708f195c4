package ataxx

import "github.com/botcade/botcade/game/ataxx"

// deepen searches to depth 1, then 2, and so on, and leaves its choice in w.bestMove. It returns
// what the last finished depth found. Unless progress is nil, that is called after each depth.
func (w *worker) deepen(root board, maxDepth int, progress func(ataxx.Info)) ataxx.Info {
	w.nodes = 0
	w.aborted = false
	w.lastMoves[0] = noMove
	clear(w.rootNodes[:])
	// The policy's favourite is played if there is no time even for depth 1.
	moves := w.generateMoves(root, 0, noRankMargin)
	w.bestMove = swapBestToFront(moves).move()

	var info ataxx.Info
	for depth := 1; depth <= maxDepth && depth < maxPly; depth++ {
		w.rootDepth = depth
		score := w.aspirationSearch(root, depth, info.Score)
		if w.aborted {
			break
		}
		info = ataxx.Info{
			Depth:   depth,
			Score:   score,
			Nodes:   w.nodes,
			Elapsed: w.budget.Elapsed(),
		}
		if progress != nil {
			info.Line = w.principalVariation(root, depth)
			progress(info)
		}
		if w.budget.PastSoftLimit(w.patience()) || isSettled(score, depth) {
			break
		}
	}
	return info
}

// isSettled reports whether a search has found the end of the game, and has looked well beyond it.
func isSettled(score, depth int) bool {
	// The search skips moves, so a few more depths may still find a quicker win or a longer defence.
	const extraDepth = 8

	pliesToEnd := winScore - abs(score)
	return depth > pliesToEnd+extraDepth
}

// aspirationSearch searches the root. A narrow window is faster, so it starts with one
// round the score of the last depth, and widens that until the score falls inside.
func (w *worker) aspirationSearch(root board, depth, lastScore int) int {
	const (
		firstWidth = 65
		// The scores of shallower searches vary too much for a narrow window.
		minDepth = 5
	)

	alpha := -infinity
	beta := infinity
	width := stageOf(root).aheadMargin(firstWidth)
	if depth >= minDepth {
		alpha = max(alpha, lastScore-width)
		beta = min(beta, lastScore+width)
	}
	for {
		score := w.search(root, depth, 0, alpha, beta)
		switch {
		case w.aborted:
			return score
		case score <= alpha:
			alpha = max(-infinity, score-width)
		case score >= beta:
			beta = min(infinity, score+width)
		default:
			return score
		}
		width *= 2
	}
}

// principalVariation returns the moves that both sides are expected to play, as far as the table knows them.
func (w *worker) principalVariation(b board, maxLength int) []ataxx.Move {
	var line []ataxx.Move
	m := w.bestMove
	for len(line) < maxLength && b.halfMoves < ataxx.DrawClock && b.isLegal(m) {
		line = append(line, m.gameMove())
		b = b.play(m)
		m = w.table.probe(b.hash()).move()
	}
	return line
}
