package sheet

import (
	"os"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

func TestPictures(t *testing.T) {
	skin := testkit.Must(assets.DefaultSkin())
	for _, name := range []string{"ataxx", "ballfight", "pacman"} {
		t.Run(name, func(t *testing.T) {
			g, record, err := catalog.ReadRecord(testkit.Must(os.ReadFile("testdata/" + name + ".json")))
			testkit.Check(t, err)
			s := Sheet{Game: g, Record: record, Seat: analysis.AnySeat, Worst: 3}
			steps := 0
			testkit.Check(t, s.Fill(t.Context(), func() { steps++ }))
			if steps != s.Steps() {
				t.Errorf("progress was reported %d times of %d", steps, s.Steps())
			}
			testkit.Golden(t, name, s.Image(skin))
		})
	}
}

func TestTheTitleTellsAResultThatTheScoresDoNot(t *testing.T) {
	cases := []struct {
		scores, ranks [2]int
		want          string
	}{
		{[2]int{1, 5}, [2]int{2, 1}, "Ataxx, seed 0: x 1, o 5"},
		{[2]int{3, 3}, [2]int{1, 1}, "Ataxx, seed 0: x 3, o 3"},
		{[2]int{5, 1}, [2]int{1, 1}, "Ataxx, seed 0: x 5, o 1 (a draw)"},
		{[2]int{5, 1}, [2]int{2, 1}, "Ataxx, seed 0: x 5, o 1 (o won)"},
		{[2]int{2, 2}, [2]int{1, 2}, "Ataxx, seed 0: x 2, o 2 (x won)"},
	}
	for _, c := range cases {
		record := &game.Record{Setup: game.Setup{Seats: 2}}
		for seat, name := range []string{"x", "o"} {
			result := game.PlayerResult{Name: name, Seat: seat, Score: c.scores[seat], Rank: c.ranks[seat]}
			record.Players = append(record.Players, game.Participant{PlayerResult: result})
		}
		s := Sheet{Game: &gamedef.Game{Title: "Ataxx"}, Record: record}
		if got := s.title(); got != c.want {
			t.Errorf("%q, want %q", got, c.want)
		}
	}
}
