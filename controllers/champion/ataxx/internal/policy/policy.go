// Package policy is the Ataxx champion's learned guess at which moves are best.
//
// A feature is one fact about a move, such as the exact neighbours of its target. Each feature
// has a number and a learned weight. A move's rank is the sum of the weights of its features:
// three for its target, and for a jump three more for its source.
package policy

import (
	"math/bits"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/bitboard"
	"github.com/botcade/botcade/game/ataxx"
)

// Scale is the unit of ranks. A move that ranks Scale lower than another is e times less likely to be the best.
const Scale = 16

// These count the values that each part of a feature can have.
const (
	// A ring is the eight neighbours of a square. Each is ours, the rival's, free or a wall, which takes two bits.
	ringSize   = 8
	ringStates = 1 << (2 * ringSize)
	// A square has from 0 to 8 neighbours of one kind.
	neighborCounts = ringSize + 1
	// A move wins from 0 to 9 stones that are exposed, which means beside a free square.
	exposedCounts = neighborCounts + 1
	// The rival can reach a square not at all, only by a jump, or by a copy.
	rivalReaches = 3
	yesOrNo      = 2
	squares      = 64
	// A game's stage goes by the number of free squares.
	stages          = 7
	squaresPerStage = 6
	// The features of a target come in pairs: one for a copy, and the next for a jump.
	moveKinds = 2
)

// The features are numbered kind by kind. These are the first numbers of each kind.
const (
	firstTargetRing = 0
	firstSourceRing = firstTargetRing + moveKinds*ringStates
	// A gain is the stones flipped, the exposed stones, our neighbours, and whether the rival can reach the target.
	firstGain = firstSourceRing + ringStates
	// A place is a square and a stage.
	firstTargetPlace = firstGain + moveKinds*neighborCounts*exposedCounts*neighborCounts*yesOrNo
	firstSourcePlace = firstTargetPlace + moveKinds*squares*stages
	// A gap is the square that a jump leaves: the stage, our stones round it, and how the rival can reach it.
	firstGap = firstSourcePlace + squares*stages

	// FeatureCount is the number of features, and so of weights.
	FeatureCount = firstGap + stages*neighborCounts*rivalReaches
)

// Weight returns what a feature adds to a rank.
func Weight(feature int) int {
	return int(int8(weights[feature]))
}

// ForJump turns a feature of a copy into that of a jump to the same target.
func ForJump(copyFeature int) int {
	return copyFeature + 1
}

// JumpWeight returns what a feature of a target adds to the rank of a jump.
func JumpWeight(copyFeature int) int {
	return Weight(ForJump(copyFeature))
}

// View is a position as the side to move sees it, prepared for finding the features of its moves.
type View struct {
	us    ataxx.Bitboard
	them  ataxx.Bitboard
	empty ataxx.Bitboard
	// These two give each square its two bits in a ring. A free square is in both, and a wall in neither.
	themOrEmpty ataxx.Bitboard
	usOrEmpty   ataxx.Bitboard
	stage       int
}

// NewView prepares a position.
func NewView(us, them, empty ataxx.Bitboard) View {
	roundedStage := (empty.Count() + squaresPerStage/2) / squaresPerStage
	return View{
		us:          us,
		them:        them,
		empty:       empty,
		themOrEmpty: them | empty,
		usOrEmpty:   us | empty,
		stage:       min(roundedStage, stages-1),
	}
}

// TargetFeatures returns the features of a copy to a square. [ForJump] gives those of a jump.
func (v *View) TargetFeatures(to ataxx.Square) (ring, gain, place int) {
	flips := to.Near() & v.them
	stillEmpty := v.empty &^ to.Bit()
	exposed := (flips | to.Bit()) & stillEmpty.Grow()
	rivalCanReach := bitboard.OneIfAny((to.Near() | to.Far()) & v.them)

	// The parts are combined like the digits of a number, each with its own base.
	gainState := flips.Count()
	gainState = gainState*exposedCounts + exposed.Count()
	gainState = gainState*neighborCounts + (to.Near() & v.us).Count()
	gainState = gainState*yesOrNo + rivalCanReach

	ring = firstTargetRing + moveKinds*v.ringState(to)
	gain = firstGain + moveKinds*gainState
	place = firstTargetPlace + moveKinds*(int(to)*stages+v.stage)
	return ring, gain, place
}

// SourceFeatures returns the features that all jumps from a square share.
func (v *View) SourceFeatures(from ataxx.Square) (ring, place int) {
	return firstSourceRing + v.ringState(from), firstSourcePlace + int(from)*stages + v.stage
}

// GapFeature returns the feature of the square that a jump leaves, once the jump has flipped some stones.
func (v *View) GapFeature(from ataxx.Square, flips ataxx.Bitboard) int {
	them := v.them ^ flips
	rivalReach := bitboard.OneIfAny(from.Near()&them) + bitboard.OneIfAny((from.Near()|from.Far())&them)
	ourNeighbors := (from.Near() & (v.us | flips)).Count()
	return firstGap + (v.stage*neighborCounts+ourNeighbors)*rivalReaches + rivalReach
}

func (v *View) ringState(s ataxx.Square) int {
	return neighborBits(v.themOrEmpty, s)<<ringSize | neighborBits(v.usOrEmpty, s)
}

// neighborBits returns a bit for each neighbour of s that is in a set. The bits are numbered like this:
//
//	5 6 7
//	3 s 4
//	0 1 2
func neighborBits(set ataxx.Bitboard, s ataxx.Square) int {
	// The set is rotated until s is at bit 9. Its neighbours are then at bits 0 to 2, 8, 10 and 16 to 18.
	// Those beyond an edge come from the unused eighth file or rank, so they are empty.
	const center = 9
	around := bits.RotateLeft64(uint64(set), center-int(s))
	return int(around&0b111 | (around>>5)&0b1000 | (around>>6)&0b1_0000 | (around>>11)&0b1110_0000)
}
