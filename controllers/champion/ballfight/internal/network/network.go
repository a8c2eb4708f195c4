// Package network is the small neural network with which the BallFight champion guesses the value of a position.
//
// A feature is one fact about a position, such as the size of its second largest group (features.go).
// Each feature has a row of learned weights. The rows of a position's features are added up to give the
// hidden layer, whose negative units count as zero. Two weighted sums of those units are the outputs.
package network

const (
	// Hidden is the number of hidden units.
	Hidden = 16
	// One stands for 1 in a weight. The network uses integers, so that it gives the same result on every processor.
	One = 128
	// Whole stands for 1 in an output.
	Whole = One * One
)

// The file weights.bin has one signed byte for each weight: a row for each feature, and then these two rows.
const (
	ShareRow = FeatureCount + iota
	DoubtRow
	// RowCount is the number of rows in the file.
	RowCount
)

// Guess returns what share of the largest group's points the side to move will gain on its rival,
// and by how much that guess is usually wrong. Both are from 0 to Whole.
func Guess(features *Features) (share, doubt int) {
	var hidden [Hidden]int32
	for _, feature := range features {
		weights := row(int(feature))
		for i := range hidden {
			hidden[i] += int32(int8(weights[i]))
		}
	}
	shareWeights := row(ShareRow)
	doubtWeights := row(DoubtRow)
	for i, sum := range hidden {
		unit := int(max(sum, 0))
		share += unit * int(int8(shareWeights[i]))
		doubt += unit * int(int8(doubtWeights[i]))
	}
	return min(max(share, 0), Whole), min(max(doubt, 0), Whole)
}

func row(index int) string {
	return weightsFile[index*Hidden:][:Hidden]
}
