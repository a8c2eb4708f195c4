package ladder

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestChart(t *testing.T) {
	versions := []versionHistory{
		{Version: 1, Ratings: []ratingPoint{{Games: 2, Elo: -50, Low: -100, High: 0}}},
		{Version: 2},
		{Version: 3, Ratings: []ratingPoint{{Games: 2, Low: -50, High: 50}, {Games: 8, Elo: 50, Low: 0, High: 90}}},
	}
	got := chartOf(versions)
	wantTicks := []tick{{100, "-100"}, {75, "-50"}, {50, "+0"}, {25, "+50"}, {0, "+100"}}
	wantCurves := []curve{
		{1, "2.50,75.00 47.50,75.00", "2.50,50.00 47.50,50.00 47.50,100.00 2.50,100.00", 25, 47.5, 75},
		{3, "52.50,50.00 97.50,25.00", "52.50,25.00 97.50,5.00 97.50,50.00 52.50,75.00", 75, 97.5, 25},
	}
	if diff := cmp.Diff(wantTicks, got.Ticks) + cmp.Diff(wantCurves, got.Curves); diff != "" {
		t.Error(diff)
	}
	if chartOf(versions[1:2]) != nil {
		t.Error("a version that has not played has a chart")
	}
}
