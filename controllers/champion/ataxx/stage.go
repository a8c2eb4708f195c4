package ataxx

import "github.com/botcade/botcade/game/ataxx"

// stage holds the numbers of the search that depend on how many squares are free. In the opening a move changes
// the score by little, so small margins are safe. Near the end one move can turn a win into a loss.
type stage struct {
	// aheadScale and behindScale stretch the margins of a side that is ahead, and of one that is behind.
	aheadScale  int
	behindScale int
	// rankMargin and reduction are the bases of usualRankMargin and lateMoveReduction.
	rankMargin int
	reduction  int
}

// scaleOne is the scale that leaves a margin as it is.
const scaleOne = 64

// tunedStages has the numbers for a few counts of free squares. Those in between lie on straight lines.
// The first and the last row only carry their neighbours' numbers on to the ends.
var tunedStages = []struct {
	holes int
	stage
}{
	{0, stage{aheadScale: 144, behindScale: 208, rankMargin: 52, reduction: -46}},
	{1, stage{aheadScale: 144, behindScale: 208, rankMargin: 52, reduction: -46}},
	{4, stage{aheadScale: 98, behindScale: 120, rankMargin: 32, reduction: -36}},
	{9, stage{aheadScale: 58, behindScale: 58, rankMargin: 19, reduction: 1}},
	{18, stage{aheadScale: 30, behindScale: 36, rankMargin: 26, reduction: 12}},
	{32, stage{aheadScale: 17, behindScale: 31, rankMargin: 12, reduction: 52}},
	{maxHoles, stage{aheadScale: 17, behindScale: 31, rankMargin: 12, reduction: 52}},
}

const maxHoles = ataxx.Size * ataxx.Size

// stages has an element for each number of free squares.
var stages = makeStages()

func makeStages() [maxHoles + 1]stage {
	var table [maxHoles + 1]stage
	for i, high := range tunedStages[1:] {
		low := tunedStages[i]
		for holes := low.holes; holes <= high.holes; holes++ {
			between := func(from, to int) int {
				return from + (to-from)*(holes-low.holes)/(high.holes-low.holes)
			}
			table[holes] = stage{
				aheadScale:  between(low.aheadScale, high.aheadScale),
				behindScale: between(low.behindScale, high.behindScale),
				rankMargin:  between(low.rankMargin, high.rankMargin),
				reduction:   between(low.reduction, high.reduction),
			}
		}
	}
	return table
}

func stageOf(b board) *stage {
	return &stages[b.empty.Count()]
}

func (s *stage) aheadMargin(margin int) int {
	return margin * s.aheadScale / scaleOne
}

func (s *stage) behindMargin(margin int) int {
	return margin * s.behindScale / scaleOne
}
