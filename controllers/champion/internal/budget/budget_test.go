package budget

import (
	"testing"
	"time"
)

func TestSoftLimitIsStretchedOnlyBelowTheHardOne(t *testing.T) {
	cases := []struct {
		soft, hard time.Duration
		percent    int
		want       bool
	}{
		{12 * time.Minute, time.Hour, 100, false},
		{12 * time.Minute, time.Hour, 50, true},
		{8 * time.Minute, time.Hour, 200, false},
		{8 * time.Minute, 9 * time.Minute, 200, true},
		{12 * time.Minute, 12 * time.Minute, 50, false},
	}
	for _, c := range cases {
		b := New(c.soft, c.hard)
		b.start = b.start.Add(-10 * time.Minute)
		if got := b.PastSoftLimit(c.percent); got != c.want {
			t.Errorf("after ten minutes, %+v gives %v", c, got)
		}
	}
}
