package career_test

import (
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

// rowPuzzle is one move on a row of balls.
func rowPuzzle(row, star string) string {
	width := strconv.Itoa(len(strings.Fields(row)))
	return "botcade stage 1\ngame: ballfight\ntitle: Row\nrivals: perfect\nmoves: 1\nstar: " + star +
		"\nmap:\n" + width + " 1\n2\n255 0 0\n0 0 255\n" + row + "\n"
}

func TestReviewAcceptsAWinThatTheRivalAllows(t *testing.T) {
	t.Parallel()
	// The rival could pass and keep the game going, but it pops the last ball.
	stage := testkit.Must(parse(rowPuzzle("1 1 1 2", "won >= 1")))
	var out strings.Builder
	testkit.Check(t, stage.Review(t.Context(), &out))
	if !strings.Contains(out.String(), "level1 earns") || strings.Contains(out.String(), "note") {
		t.Errorf("the review is\n%s", out.String())
	}
}

func TestReviewRefusesADrawInALostPuzzle(t *testing.T) {
	t.Parallel()
	// The rival moves first, and pops the three.
	text := strings.Replace(rowPuzzle("1 1 1 2", "lead >= 0"), "moves:", "seat: 2\nmoves:", 1)
	err := testkit.Must(parse(text)).Review(t.Context(), io.Discard)
	testkit.WantError(t, err, "star 1 cannot be earned")
}

func TestReviewWithoutLevelsSaysThatNothingWasTried(t *testing.T) {
	t.Parallel()
	stage := testkit.Must(parse(rowStage("star: score >= 1")))
	g := *stage.Game
	g.Bots.Names = func() []string { return []string{"greedy"} }
	stage.Game = &g
	var out strings.Builder
	testkit.Check(t, stage.Review(t.Context(), &out))
	if !strings.Contains(out.String(), "not tried") || strings.Contains(out.String(), "no try earned") {
		t.Errorf("the review is\n%s", out.String())
	}
}
