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

func TestCheckFiles(t *testing.T) {
	if err := CheckFiles([]string{"a.data"}, "weights.bin"); err != nil {
		t.Error(err)
	}
	if CheckFiles([]string{"a.data", "-out", "b.bin"}, "weights.bin") == nil {
		t.Error("a flag after the files is taken for a file")
	}
	if CheckFiles([]string{"a.data"}, "missing/weights.bin") == nil {
		t.Error("the folder for the weights is not checked")
	}
}
