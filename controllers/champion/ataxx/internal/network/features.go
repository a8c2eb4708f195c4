package network

import (
	"math/bits"

	"github.com/botcade/botcade/controllers/champion/ataxx/internal/bitboard"
	"github.com/botcade/botcade/game/ataxx"
)

// These count the values that each part of a feature can have.
const (
	// A patch is 2×2 squares. Patches overlap, so there are six along each side of the board.
	patchesPerSide = ataxx.Size - 1
	patchCount     = patchesPerSide * patchesPerSide
	patchSquares   = 4
	// A patch's state has four bits for our stones, and above them four for the rival's. A blocked square has both.
	// The one spare state keeps equal patches in different places from competing for a place in the processor's cache.
	patchStates = 1<<(2*patchSquares) + 1

	// A square has from 0 to 8 neighbours of one side.
	neighborCounts = 9
	// A hole is a free square. Its sight is our neighbours, the rival's, and these bits for who can jump into it.
	theyCanJump = 1
	weCanJump   = 2
	jumpStates  = 4
	// Its state numbers only the sights that can occur, those with at most 8 neighbours in all.
	holeStates = neighborCounts * (neighborCounts + 1) / 2 * jumpStates
	// A Bitboard has eight bits for each rank, of which one is unused.
	bitsPerRank = 8

	// A larger lead in stones counts as this one.
	maxLead    = 24
	leadStates = 2*maxLead + 1

	// Phases is the number of parts that a game is divided into, by how many squares are free.
	Phases = 12
)

// The features are numbered kind by kind. These are the first numbers of each kind.
const (
	// A patch feature is a place and a state, and so is a hole feature.
	firstPatch = 0
	firstHole  = firstPatch + patchCount*patchStates
	// A threat feature is the most stones that each side could flip with one move.
	firstThreat = firstHole + ataxx.Size*ataxx.Size*holeStates
	// A lead feature is a phase and the difference in stones.
	firstLead = firstThreat + neighborCounts*neighborCounts

	// FeatureCount is the number of features.
	FeatureCount = firstLead + Phases*leadStates
	// MaxActive is the most features that a position has: its patches, its holes, one threat and one lead.
	MaxActive = patchCount + ataxx.Size*ataxx.Size + 2
)

// Features writes the features of a position into list. It returns how many there are, and the position's phase.
func Features(us, them, empty ataxx.Bitboard, list *[MaxActive]uint16) (count, phase int) {
	writePatches(us, them, empty, list)
	count = patchCount

	var threats threatSet
	// Each round of the loop takes the lowest hole, and then clears its bit.
	for holes := empty; holes != 0; holes &= holes - 1 {
		hole := holes.First()
		sight := (hole.Near() & us).Count()
		sight = sight*neighborCounts + (hole.Near() & them).Count()
		sight = sight*jumpStates + weCanJump*bitboard.OneIfAny(hole.Far()&us) + bitboard.OneIfAny(hole.Far()&them)
		seen := sights[sight&(sightTableSize-1)]
		threats |= seen.threats
		list[count] = holeFeature(hole) + seen.state
		count++
	}

	phase = int(phaseByHoles[count-patchCount])
	lead := min(max(us.Count()-them.Count(), -maxLead), maxLead)
	list[count] = uint16(firstThreat + threats.ourLargest()*neighborCounts + threats.theirLargest())
	list[count+1] = uint16(firstLead + phase*leadStates + maxLead + lead)
	return count + 2, phase
}

// writePatches writes the features of all patches to the front of list.
func writePatches(us, them, empty ataxx.Bitboard, list *[MaxActive]uint16) {
	// pairs picks the first two files of each rank at which a patch starts.
	const pairs = 0x03_03_03_03_03_03

	usOrBlocked := uint64(ataxx.Board &^ (them | empty))
	themOrBlocked := uint64(ataxx.Board &^ (us | empty))
	for file := range patchesPerSide {
		// A rank is one byte of a Bitboard, so the six patches of a file are worked out together, each in
		// its own byte of states. For each side, a patch takes two bits from its rank and two from the next.
		friendly := usOrBlocked >> file
		hostile := themOrBlocked >> file
		states := friendly&pairs |
			((friendly>>bitsPerRank)&pairs)<<2 |
			(hostile&pairs)<<patchSquares |
			((hostile>>bitsPerRank)&pairs)<<(patchSquares+2)

		// A loop over the ranks would be slower than these six lines.
		first := uint16(firstPatch + file*patchesPerSide*patchStates)
		out := (*[patchesPerSide]uint16)(list[file*patchesPerSide:])
		out[0] = first + patchAtRank(states, 0)
		out[1] = first + patchAtRank(states, 1)
		out[2] = first + patchAtRank(states, 2)
		out[3] = first + patchAtRank(states, 3)
		out[4] = first + patchAtRank(states, 4)
		out[5] = first + patchAtRank(states, 5)
	}
}

// patchAtRank returns the number of a patch's feature, counted from the first feature of its file.
func patchAtRank(states uint64, rank uint16) uint16 {
	state := uint8(states >> (bitsPerRank * rank))
	return rank*patchStates + uint16(state)
}

// threatSet says how many stones each side could flip: we in the high byte, and the rival in the low one.
// A count of n is written as n bits in a row, so that combining two sets with | keeps the larger counts.
type threatSet uint16

const ourThreatShift = 8

func (t threatSet) ourLargest() int {
	return bits.Len8(uint8(t >> ourThreatShift))
}

func (t threatSet) theirLargest() int {
	return bits.Len8(uint8(t))
}

// holeFeature returns the first feature of a hole. They are numbered rank by rank, without the unused eighth file.
func holeFeature(hole ataxx.Square) uint16 {
	place := hole.Rank()*ataxx.Size + hole.File()
	return uint16(firstHole + place*holeStates)
}

// sightTableSize is more than any sight. It is a power of two, so that a mask can take the place of a bounds check.
const sightTableSize = 512

// holeFacts is what follows from a sight: the hole's state, and what each side could flip by moving into it.
type holeFacts struct {
	state   uint16
	threats threatSet
}

var sights = makeSightTable()

func makeSightTable() [sightTableSize]holeFacts {
	var table [sightTableSize]holeFacts
	var state uint16
	for sight := range table {
		ourNeighbors := sight / jumpStates / neighborCounts
		theirNeighbors := sight / jumpStates % neighborCounts
		if ourNeighbors+theirNeighbors >= neighborCounts {
			continue
		}
		table[sight].state = state
		state++
		if ourNeighbors > 0 || sight&weCanJump != 0 {
			table[sight].threats |= (1<<theirNeighbors - 1) << ourThreatShift
		}
		if theirNeighbors > 0 || sight&theyCanJump != 0 {
			table[sight].threats |= 1<<ourNeighbors - 1
		}
	}
	return table
}

// phaseByHoles gives the phase for each number of free squares.
var phaseByHoles = makePhaseTable()

func makePhaseTable() [ataxx.Size*ataxx.Size + 1]uint8 {
	// These are the fewest free squares of each phase. Phases are shorter near the end, where each square matters.
	fewestHoles := [Phases]int{0, 1, 2, 4, 6, 8, 13, 18, 23, 28, 33, 38}

	var table [ataxx.Size*ataxx.Size + 1]uint8
	for phase, fewest := range fewestHoles {
		for holes := fewest; holes < len(table); holes++ {
			table[holes] = uint8(phase)
		}
	}
	return table
}
