package ataxx

import (
	"github.com/botcade/botcade/controllers/champion/ataxx/internal/policy"
	"github.com/botcade/botcade/game/ataxx"
)

const (
	// maxMoves is more than any position has, because each pair of squares two apart gives at most one jump.
	maxMoves = 320
	// noRankMargin is more than any two ranks differ by, so with it no move is left out.
	noRankMargin = 1 << 12
	lowestRank   = -noRankMargin
)

// moveList is room for the moves of one position.
type moveList [maxMoves]rankedMove

// generator lists and ranks the moves of one position.
//
// Its loops visit the squares of a Bitboard with First, and clear each with rest &= rest-1.
// Taking a square modulo squareCount never changes it, but spares the compiler's bounds checks.
type generator struct {
	view    policy.View
	history *history
	// lastMove is the rival's.
	lastMove move
	list     *moveList
	count    int
	// A move is left out if it ranks more than margin below bestRank, the best so far.
	bestRank int
	margin   int
	// Many jumps share a target or a source, so these parts of their ranks are worked out only once.
	targetRanks [squareCount]int16
	sourceRanks [squareCount]int16
}

// generateMoves writes the moves into the list of a ply, each ranked by the policy and by its history.
// It may leave out those that rank more than margin below the best.
func (w *worker) generateMoves(b board, ply, margin int) []rankedMove {
	var g generator
	g.view = policy.NewView(b.us, b.them, b.empty)
	g.history = &w.history
	g.lastMove = w.lastMoves[ply]
	g.list = &w.moveLists[ply]
	g.bestRank = lowestRank
	g.margin = margin

	targets := b.targets()
	g.addCopiesAndRankTargets(targets, b.us.Grow())
	bestSourceRank := g.rankSources(b.us & targets.Grow().Grow())
	g.addJumps(b, targets, bestSourceRank)
	return g.list[:g.count]
}

// addCopiesAndRankTargets does two things in one pass, because a copy and a jump to a square share their features.
func (g *generator) addCopiesAndRankTargets(targets, withinCopy ataxx.Bitboard) {
	for rest := targets; rest != 0; rest &= rest - 1 {
		to := rest.First() % squareCount
		ring, gain, place := g.view.TargetFeatures(to)
		g.targetRanks[to] = int16(policy.JumpWeight(ring) + policy.JumpWeight(gain) + policy.JumpWeight(place))
		if withinCopy.Has(to) {
			g.add(newMove(to, to), policy.Weight(ring)+policy.Weight(gain)+policy.Weight(place))
		}
	}
}

// rankSources ranks the stones that can jump. It returns about the most that any of them adds to the rank of a jump.
func (g *generator) rankSources(sources ataxx.Bitboard) int {
	const noFlips = 0

	best := lowestRank
	for rest := sources; rest != 0; rest &= rest - 1 {
		from := rest.First() % squareCount
		ring, place := g.view.SourceFeatures(from)
		rank := policy.Weight(ring) + policy.Weight(place)
		g.sourceRanks[from] = int16(rank)
		best = max(best, rank+policy.Weight(g.view.GapFeature(from, noFlips)))
	}
	return best
}

func (g *generator) addJumps(b board, targets ataxx.Bitboard, bestSourceRank int) {
	for rest := targets; rest != 0; rest &= rest - 1 {
		to := rest.First() % squareCount
		targetRank := int(g.targetRanks[to])
		// Most jumps are ruled out by their target alone.
		if targetRank+bestSourceRank < g.bestRank-g.margin {
			continue
		}
		flips := to.Near() & b.them
		for sources := to.Far() & b.us; sources != 0; sources &= sources - 1 {
			from := sources.First() % squareCount
			gapRank := policy.Weight(g.view.GapFeature(from, flips))
			g.add(newMove(from, to), targetRank+int(g.sourceRanks[from])+gapRank)
		}
	}
}

// add lists a move, unless it ranks too low.
func (g *generator) add(m move, policyRank int) {
	rank := policyRank + g.history.rank(g.lastMove, m)
	g.bestRank = max(g.bestRank, rank)
	// Every move is written, and the next one overwrites it if it ranks too low. That needs no branch.
	g.list[g.count] = newRankedMove(m, rank)
	if rank >= g.bestRank-g.margin {
		g.count++
	}
}
