// Package policy is the Ataxx champion's learned guess at which moves are best.
//
// A move's rank is a sum of weights: some for its target, and for a jump some for its
// source. A move that ranks Scale lower than another is e times less likely to be the best.
package policy

import (
	_ "embed" // For the weights.
	"math/bits"

	"github.com/botcade/botcade/game/ataxx"
)

// Scale is the difference in rank that stands for a factor of e.
const Scale = 16

// The kinds of feature, by their first weights. Those of a target come in pairs: for a copy, and for a jump.
const (
	// A ring is the eight neighbours of a cell, each ours, the rival's, free or a wall.
	rings       = 1 << 16
	targetRings = 0
	sourceRings = targetRings + 2*rings
	// A gain is the stones flipped, how many of them stay beside a free cell, our neighbours, and whether the rival can come.
	gains = sourceRings + rings
	// A place is the target or the source, and the stage of the game.
	targetPlaces = gains + 2*9*10*9*2
	sourcePlaces = targetPlaces + 2*64*stages
	// A gap is what a jump leaves: our stones round it, how the rival can come, and the stage.
	gaps   = sourcePlaces + 64*stages
	stages = 7

	// Features is the number of weights.
	Features = gaps + 9*3*stages
)

//go:embed weights.bin
var weights string

// Weight is what a feature adds to a rank.
func Weight(feature int) int { return int(int8(weights[feature])) }

// View is a position from the side to move.
type View struct {
	us, them, empty ataxx.Bitboard
	// ours and theirs are the cells that each side could come to hold. Both have the free cells, and neither a wall.
	ours, theirs uint64
	stage        int
}

// Look prepares a position.
func Look(us, them, empty ataxx.Bitboard) View {
	return View{us, them, empty, uint64(them | empty), uint64(us | empty), min(stages-1, (empty.Count()+3)/6)}
}

// ring packs a cell's neighbours into a byte.
func ring(cells uint64, s ataxx.Square) int {
	// The board's last byte and last file are empty, so nothing wraps round.
	around := bits.RotateLeft64(cells, 9-int(s))
	return int(around&7 | around>>5&8 | around>>6&16 | around>>11&0xe0)
}

func (v *View) ring(s ataxx.Square) int { return ring(v.ours, s)<<8 | ring(v.theirs, s) }

// Target returns the features of a copy to a cell. Each is followed by that of a jump.
func (v *View) Target(to ataxx.Square) (ring, gain, place int) {
	flips := to.Near() & v.them
	exposed := (flips | to.Bit()) & (v.empty &^ to.Bit()).Grow()
	wanted := some((to.Near() | to.Far()) & v.them)
	gain = ((flips.Count()*10+exposed.Count())*9+(to.Near()&v.us).Count())*2 + wanted
	return targetRings + 2*v.ring(to), gains + 2*gain, targetPlaces + 2*(int(to)*stages+v.stage)
}

// Source returns the features of any jump from a cell.
func (v *View) Source(from ataxx.Square) (ring, place int) {
	return sourceRings + v.ring(from), sourcePlaces + int(from)*stages + v.stage
}

// Gap returns the feature of the cell that a jump leaves, once some stones have flipped.
func (v *View) Gap(from ataxx.Square, flips ataxx.Bitboard) int {
	them := v.them ^ flips
	comes := some(from.Near()&them) + some((from.Near()|from.Far())&them)
	return gaps + (v.stage*9+(from.Near()&(v.us|flips)).Count())*3 + comes
}

// some is 1 unless a set is empty. It has no branch to mispredict.
func some(b ataxx.Bitboard) int { return int(-b >> 63) }

// Twin returns the first of the features that the board's symmetries make of a ring. They share a weight.
func Twin(feature int) int {
	switch {
	case feature < sourceRings:
		return 2*leastTurn(feature/2) + feature%2
	case feature < gains:
		return sourceRings + leastTurn(feature-sourceRings)
	default:
		return feature
	}
}

func leastTurn(state int) int {
	// These say where each neighbour goes in a mirror, and across a diagonal. By turns they give all eight symmetries.
	turns := [2][8]int{{2, 1, 0, 4, 3, 7, 6, 5}, {0, 3, 5, 1, 6, 2, 4, 7}}
	least := state
	for i := range 8 {
		turned := 0
		for cell, to := range turns[i%2] {
			turned |= state >> cell & 0x101 << to
		}
		state, least = turned, min(least, turned)
	}
	return least
}
