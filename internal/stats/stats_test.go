package stats

import "testing"

func TestMeanIntervals(t *testing.T) {
	for want, samples := range map[string][]float64{
		"± 2.0": {1, 2, 3, 4, 5}, "(too few games for an interval)": {7}, "(the same every time)": {3, 3, 3},
	} {
		var m Mean
		for _, x := range samples {
			m.Add(x)
		}
		if got := m.PlusMinus(); got != want {
			t.Errorf("%v: %q, want %q", samples, got, want)
		}
	}
}

func TestAllWinsStillHaveAnInterval(t *testing.T) {
	if got := Percent(1, 10); got != "100.0% (72–100)" {
		t.Error(got)
	}
}
