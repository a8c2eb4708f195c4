// Package network is the Ataxx champion's learned evaluation.
//
// A position switches on some features. Each feature has a row of weights, and
// the rows' sum is the hidden layer. The same few Channels look at the board in
// each of its eight symmetries, so one game teaches as much as eight.
package network

import (
	"math/bits"

	"github.com/botcade/botcade/game/ataxx"
)

// The kinds of feature, by their first rows.
const (
	// A patch is 2×2 cells: its place, and which of them hold our stones and the rival's. A blocked cell holds both.
	patchRows = 0
	// The spare row keeps like patches in different places out of one set of the processor's cache.
	patchStates = 256 + 1
	patchSide   = ataxx.Size - 1
	// A hole is a free cell: its place, its neighbours of each side, and who can jump into it.
	holeRows   = patchRows + patchSide*patchSide*patchStates
	holeStates = 9 * 9 * 4
	// A threat is the most stones that each side could flip at once.
	threatRows = holeRows + 8*ataxx.Size*holeStates
	// A lead is the difference in stones, in each phase of the game.
	leadRows = threatRows + 9*9
	maxLead  = 24

	// Rows is the number of features.
	Rows = leadRows + Phases*(2*maxLead+1)
	// Phases part a game by how many cells are free.
	Phases = 12
	// MaxActive is the most features that a position has.
	MaxActive = patchSide*patchSide + ataxx.Size*ataxx.Size + 2
)

// phaseOf is finer near the end, where each cell matters.
var phaseOf = func() (phases [64]uint8) {
	for free := range phases {
		phases[free] = uint8(min(Phases-1, min(free, 2)+max(0, min(free, 8)-2)/2+max(0, free-8)/5))
	}
	return phases
}()

// threatsOf has a byte for each side, with a bit for each stone that it can flip by moving into a hole.
var threatsOf = func() (threats [512]uint16) {
	for state := range holeStates {
		friends, rivals := state/4/9, state/4%9
		if friends > 0 || state&2 != 0 {
			threats[state] |= (1<<rivals - 1) << 8
		}
		if rivals > 0 || state&1 != 0 {
			threats[state] |= 1<<friends - 1
		}
	}
	return threats
}()

// Features lists a position's features for the side to move, and returns their number and its phase.
func Features(us, them, empty ataxx.Bitboard, list *[MaxActive]uint16) (n, phase int) {
	ours, theirs := ataxx.Board&^(them|empty), ataxx.Board&^(us|empty)
	// Byte r of states is the patch at rank r of one file, so a file takes a few shifts.
	const pairs = 0x030303030303
	for file := range patchSide {
		a, b := uint64(ours>>file), uint64(theirs>>file)
		states := a&pairs | a>>8&pairs<<2 | b&pairs<<4 | b>>8&pairs<<6
		row, out := uint16(file*patchSide*patchStates), (*[patchSide]uint16)(list[file*patchSide:])
		out[0], out[1] = row+uint16(uint8(states)), row+patchStates+uint16(uint8(states>>8))
		out[2], out[3] = row+2*patchStates+uint16(uint8(states>>16)), row+3*patchStates+uint16(uint8(states>>24))
		out[4], out[5] = row+4*patchStates+uint16(uint8(states>>32)), row+5*patchStates+uint16(uint8(states>>40))
	}
	n = patchSide * patchSide
	var threats uint16
	for holes := empty; holes != 0; holes &= holes - 1 {
		hole := holes.First()
		state := ((hole.Near()&us).Count()*9+(hole.Near()&them).Count())*4 + some(hole.Far()&us)*2 + some(hole.Far()&them)
		threats |= threatsOf[state&511]
		list[n] = uint16(holeRows + int(hole)*holeStates + state)
		n++
	}
	phase = int(phaseOf[n-patchSide*patchSide])
	list[n] = uint16(threatRows + bits.Len8(uint8(threats>>8))*9 + bits.Len8(uint8(threats)))
	list[n+1] = uint16(leadRows + phase*(2*maxLead+1) + maxLead + min(maxLead, max(-maxLead, us.Count()-them.Count())))
	return n + 2, phase
}

// some is 1 unless a set is empty. It has no branch to mispredict.
func some(b ataxx.Bitboard) int { return int(-b >> 63) }

// Turned returns what a feature becomes when the board is put into one of its eight symmetries.
func Turned(row, symmetry int) int {
	turn := func(file, rank, last int) (int, int) {
		if symmetry&1 != 0 {
			file = last - file
		}
		if symmetry&2 != 0 {
			rank = last - rank
		}
		if symmetry&4 != 0 {
			return rank, file
		}
		return file, rank
	}
	switch {
	case row < holeRows:
		file, rank := turn(row/patchStates/patchSide, row/patchStates%patchSide, patchSide-1)
		state := 0
		for cell := range 4 {
			x, y := turn(cell%2, cell/2, 1)
			state |= row % patchStates >> cell & 0x11 << (2*y + x)
		}
		return (file*patchSide+rank)*patchStates + state
	case row < threatRows:
		hole := ataxx.Square((row - holeRows) / holeStates)
		hole = ataxx.SquareAt(turn(min(hole.File(), ataxx.Size-1), hole.Rank(), ataxx.Size-1))
		return holeRows + int(hole)*holeStates + (row-holeRows)%holeStates
	default:
		return row
	}
}

// Kinds is the number of features if their places are ignored.
const Kinds = patchStates + holeStates + 1

// Kind returns what a feature is, wherever it is. Training learns that first, as it sees far more of it.
func Kind(row int) int {
	switch {
	case row < holeRows:
		least := patchStates
		for symmetry := range 8 {
			least = min(least, Turned(row, symmetry)%patchStates)
		}
		return least
	case row < threatRows:
		return patchStates + (row-holeRows)%holeStates
	default:
		return Kinds - 1
	}
}
