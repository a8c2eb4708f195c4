package ataxx

const evaluationCacheSize = 1 << 15

// cachedEvaluation is the network's score for one position.
type cachedEvaluation struct {
	// check holds the top bits of the position's hash, to tell it from others that share its place in the cache.
	check uint16
	score int16
}

// evaluate returns the network's score for the side to move. hash must be b.hash().
// It remembers its answers, because each deeper search meets the positions of the last one again.
func (w *worker) evaluate(b board, hash uint64) int {
	const checkShift = 64 - 16

	cached := &w.evaluations[hash%evaluationCacheSize]
	// With its lowest bit set, a check never matches an unused place, which holds zero.
	check := uint16(hash>>checkShift) | 1
	if cached.check != check {
		cached.check = check
		cached.score = int16(w.guess(b))
	}
	return fade(int(cached.score), b.halfMoves)
}

// fade moves a score toward a draw as the draw clock runs, which the network does not see.
// So a side that is ahead gets on with the game.
func fade(score, halfMoves int) int {
	// This is beyond the draw clock's limit, because a late copy may still win.
	const fadedAt = 140

	return score * (fadedAt - halfMoves) / fadedAt
}

// guess asks the network, unless copies alone are sure to win. All such boards
// look alike to the network, so it would jump to and fro instead of ending the game.
func (w *worker) guess(b board) int {
	const (
		// This is more than the network gives a clear lead, and each copy that is still needed costs a little.
		sureWin = 10000
		perCopy = 100
	)
	if copies, wins := b.winsByCopying(); wins {
		return sureWin - perCopy*copies
	}
	return w.network.Evaluate(b.us, b.them, b.empty)
}
