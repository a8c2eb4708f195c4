package main

import "github.com/botcade/botcade/controllers/champion/ataxx/internal/network"

// vector has a number for each channel.
type vector [network.Channels]float32

// addScaled adds another vector, multiplied by a factor.
func (v *vector) addScaled(other *vector, factor float32) {
	for i, x := range other {
		v[i] += x * factor
	}
}

func (v *vector) dot(other *vector) float32 {
	var sum float32
	for i, x := range v {
		sum += x * other[i]
	}
	return sum
}

// table has a vector for each feature.
type table [network.FeatureCount]vector

// hiddenLayer has a vector for each symmetry.
type hiddenLayer [network.Symmetries]vector

// symmetricForms lists what one feature becomes in each symmetry.
type symmetricForms [network.Symmetries]uint16

// Training spends most of its time in these two. Where the processor
// allows it, vector_amd64.go replaces them with faster versions.
var (
	gather  = gatherGo
	scatter = scatterGo
)

// gatherGo adds up the rows of some features in each symmetry, and clips the sums to the range from 0 to 1.
func gatherGo(rows *table, features []symmetricForms, sums *hiddenLayer) {
	*sums = hiddenLayer{}
	for _, forms := range features {
		for symmetry, feature := range forms {
			sums[symmetry].addScaled(&rows[feature], 1)
		}
	}
	for symmetry := range sums {
		for i, sum := range sums[symmetry] {
			sums[symmetry][i] = min(max(sum, 0), 1)
		}
	}
}

// scatterGo adds each symmetry's gradient to the rows that gatherGo would read.
func scatterGo(rows *table, features []symmetricForms, gradients *hiddenLayer) {
	for _, forms := range features {
		for symmetry, feature := range forms {
			rows[feature].addScaled(&gradients[symmetry], 1)
		}
	}
}
