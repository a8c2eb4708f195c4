package ataxx

// This file says what gets a deeper search than usual.

// endingExtension returns by how many plies to extend the move that leads to the board next. A copy into one of
// the last squares gets one, because the network is often wrong there. Unlike jumps, copies cannot go on for long.
func endingExtension(next board) int {
	const maxFree = 5

	isCopy := next.halfMoves == 0
	if isCopy && next.empty.Count() <= maxFree {
		return 1
	}
	return 0
}

// A move is singular if every other move is clearly worse. The whole line then hangs
// on it, so it is searched one ply more deeply. This is known as a singular extension.

// mayBeSingular reports whether it is worth finding out if the table's move is singular.
func (w *worker) mayBeSingular(b board, n *node, known entry) bool {
	const (
		minDepth = 6
		// The table's score may come from a search that was this much less deep.
		depthAllowance = 3
	)
	// Without a limit, a line of singular moves would never end.
	mayGrow := n.ply > 0 && n.ply < 2*w.rootDepth
	if !mayGrow || n.depth < minDepth {
		return false
	}
	isReliable := known.bound()&lowerBound != 0 && known.depth() >= n.depth-depthAllowance
	return isReliable && abs(known.score()) < decidedScore && b.isLegal(known.move())
}

// searchOtherMoves searches all moves but the table's, half as deeply as usual. It returns by how many plies to extend
// the table's move. It also reports whether another move reaches beta too, so that the node needs no more search.
func (w *worker) searchOtherMoves(b board, n *node, known entry, beta int) (extension int, reachesBeta bool) {
	const clearlyWorse = 82

	bar := known.score() - n.stage.aheadMargin(clearlyWorse)
	others := *n
	others.depth = (n.depth - 1) / 2
	others.isPV = false
	others.skipsTableMove = true
	score, _ := w.searchMoves(b, &others, known.move(), bar-1, bar)
	switch {
	case score < bar:
		return 1, false
	case bar >= beta && !n.isPV:
		return 0, true
	case known.score() >= beta:
		// Another move is nearly as good, so less hangs on this one.
		return -1, false
	default:
		return 0, false
	}
}
