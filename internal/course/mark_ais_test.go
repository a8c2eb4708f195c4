package course

import (
	"testing"

	"github.com/botcade/botcade/internal/handout"
)

func TestEveryHomeworkIsMarkedInItsOwnColumn(t *testing.T) {
	var g grader
	parts := blankParts()
	for _, homework := range handout.Homeworks {
		tests := g.tests()[homework.Name]
		if len(tests) == 0 || parts[tests[0].part].Column != homework.Name {
			t.Errorf("%s has no test, or that of another column", homework.Name)
		}
	}
}

func TestMarksForFollowingAStrategy(t *testing.T) {
	marksOf := map[float64]float64{0: 0, 0.5: 0, 0.6: 4.5, 0.725: 10, 0.94: 19.5, 0.95: 20, 1: 20}
	for share, want := range marksOf {
		if got := marksForShare(share, 20); got != want {
			t.Errorf("a share of %v earns %v, want %v", share, got, want)
		}
	}
}
