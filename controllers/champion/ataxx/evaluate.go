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
	return int(cached.score)
}

// guess asks the network, unless the rival is walled in for good. The network has never seen such a game,
// and would jump to and fro.
func (w *worker) guess(b board) int {
	isWalledIn := b.them.Grow().Grow()&(b.us|b.empty) == 0
	if isWalledIn {
		return scoreAlone(b)
	}
	return w.network.Evaluate(b.us, b.them, b.empty)
}

// scoreAlone scores a board on which all that is left is to fill the squares that the side to move can reach.
func scoreAlone(b board) int {
	const (
		// A sure win scores less for each square that is still to be filled, so that the game gets on.
		sureWin   = 5000
		perSquare = 50
	)
	toFill := b.reachable().Count()
	if b.lead()+toFill <= 0 {
		// Filling them would not win, but jumping to and fro ends in a draw.
		return 0
	}
	return sureWin - perSquare*toFill
}
