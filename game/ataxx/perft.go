package ataxx

// Perft counts the positions that lie depth moves ahead. The last move is counted in bulk.
func (p Position) Perft(depth int) uint64 {
	if depth == 0 {
		return 1
	}
	if depth == 2 && p.HalfMoves+1 < DrawClock && !p.Over() && p.canMove(p.Turn) {
		return countReplies(p.Stones[p.Turn], p.Stones[p.Turn.Other()], p.Empty())
	}
	var buffer [256]Move
	moves := p.Moves(buffer[:0])
	if depth == 1 {
		return uint64(len(moves))
	}
	var total uint64
	for _, m := range moves {
		total += p.Play(m).Perft(depth - 1)
	}
	return total
}

// countReplies sums the rival's moves after each of ours. A move changes few
// cells, so the rival's jumps are counted once and then corrected for each move.
func countReplies(us, them, empty Bitboard) uint64 {
	jumps := countJumps(them, empty)
	total := 0
	for targets := us.Grow().Grow() & empty; targets != 0; targets &= targets - 1 {
		to := targets.First()
		flips := to.Near() & them
		left, free := them^flips, empty^to.Bit()
		if left == 0 {
			continue
		}
		reach := left.Grow()
		replies := jumps - countJumps(flips, empty) - (to.Far() & left).Count() + (reach & free).Count()
		if to.Near()&us != 0 {
			total += replies
			if replies == 0 && (us|flips|to.Bit()).Grow().Grow()&free != 0 {
				total++ // The rival must pass.
			}
		}
		for sources := to.Far() & us; sources != 0; sources &= sources - 1 {
			from := sources.First()
			// The stone can always jump back, so the game goes on, if only by a pass.
			total += max(1, replies+(from.Far()&left).Count()+int(reach>>(from%64)&1))
		}
	}
	return uint64(total)
}

func countJumps(stones, empty Bitboard) int {
	jumps := 0
	for ; stones != 0; stones &= stones - 1 {
		jumps += (stones.First().Far() & empty).Count()
	}
	return jumps
}
