package training

import (
	"math"
	"testing"
)

func TestCheckSettings(t *testing.T) {
	cases := []struct {
		epochs          int
		rate, hindsight float64
		ok              bool
	}{
		{1, 0.1, 0, true},
		{4, 0.003, 1, true},
		{0, 0.003, 0.5, false},
		{1, 0, 0.5, false},
		{1, 3, 0.5, false},
		{1, math.NaN(), 0.5, false},
		{1, 0.003, 85, false},
	}
	for _, c := range cases {
		if err := CheckSettings(c.epochs, c.rate, c.hindsight); (err == nil) != c.ok {
			t.Errorf("%+v: %v", c, err)
		}
	}
}
