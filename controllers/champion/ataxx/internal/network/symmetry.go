package network

import "github.com/botcade/botcade/game/ataxx"

// Symmetries is the number of ways to turn and mirror the board. They are numbered from 0, which changes nothing.
const Symmetries = 8

// Each bit of a symmetry's number stands for one reflection.
const (
	mirrorFiles = 1 << iota
	mirrorRanks
	swapFilesAndRanks
)

// Transform returns what a feature becomes when the board is put into one of its symmetries.
func Transform(feature, symmetry int) int {
	switch {
	case feature < firstHole:
		return transformPatch(feature, symmetry)
	case feature < firstThreat:
		return transformHole(feature, symmetry)
	default:
		// Threats and leads have no place on the board.
		return feature
	}
}

// transformPatch moves a patch, and also rearranges the four squares within it.
func transformPatch(feature, symmetry int) int {
	const (
		patchSide = 2
		// A square has one bit for each side. This mask picks those of the patch's first square.
		bothBits = 1<<patchSquares | 1
	)
	place := feature / patchStates
	state := feature % patchStates

	file, rank := transformPoint(place/patchesPerSide, place%patchesPerSide, patchesPerSide, symmetry)
	newState := 0
	for square := range patchSquares {
		x, y := transformPoint(square%patchSide, square/patchSide, patchSide, symmetry)
		newState |= ((state >> square) & bothBits) << (y*patchSide + x)
	}
	return (file*patchesPerSide+rank)*patchStates + newState
}

func transformHole(feature, symmetry int) int {
	place := (feature - firstHole) / holeStates
	state := (feature - firstHole) % holeStates

	file, rank := transformPoint(place%ataxx.Size, place/ataxx.Size, ataxx.Size, symmetry)
	return int(holeFeature(ataxx.SquareAt(file, rank))) + state
}

// transformPoint returns where a symmetry puts a point of a grid that has size points along each side.
func transformPoint(file, rank, size, symmetry int) (newFile, newRank int) {
	if symmetry&mirrorFiles != 0 {
		file = size - 1 - file
	}
	if symmetry&mirrorRanks != 0 {
		rank = size - 1 - rank
	}
	if symmetry&swapFilesAndRanks != 0 {
		return rank, file
	}
	return file, rank
}

// PatternCount is the number of patterns. All threats and leads share the last one.
const PatternCount = patchStates + holeStates + 1

// Pattern returns what a feature shows, wherever it is on the board and however it is turned.
// Training learns the patterns first, because it sees each of them far more often than any one feature.
func Pattern(feature int) int {
	switch {
	case feature < firstHole:
		lowestState := patchStates
		for symmetry := range Symmetries {
			lowestState = min(lowestState, Transform(feature, symmetry)%patchStates)
		}
		return lowestState
	case feature < firstThreat:
		return patchStates + (feature-firstHole)%holeStates
	default:
		return PatternCount - 1
	}
}
