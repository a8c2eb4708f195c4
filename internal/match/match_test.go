package match

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/internal/testkit"
)

// summaryOf compares "a" and "b" in a game with one seat or two.
func summaryOf(seats, maps int, test *stats.SPRT) *Summary {
	g := &gamedef.Game{Seats: []int{seats}, Places: map[int][]float64{2: {1}}, HidesFuture: true}
	s := NewSummary(Match{
		Series:   schedule.Series{Game: g, Maps: make([]schedule.Map, maps)},
		Entrants: []*referee.Entrant{{Name: "a"}, {Name: "b"}},
	}, test)
	s.player("a")
	s.player("b")
	return s
}

// addScores adds game n, which has a's score first. With one score, a and b take turns to play alone.
func addScores(s *Summary, n int, fingerprint repeats.Fingerprint, scores ...int) {
	g := repeats.Game{Fingerprint: fingerprint}
	g.Seed = int64(n / 2)
	for i, rank := range game.RankScores(scores) {
		player := game.PlayerResult{Name: s.players[i].name, Seat: (i + n) % len(scores), Score: scores[i], Rank: rank}
		if len(scores) == 1 {
			player.Name = s.players[n%2].name
		}
		g.Players = append(g.Players, player)
	}
	s.addGame(n, g)
}

func wantPrinted(t *testing.T, s *Summary, texts ...string) {
	t.Helper()
	var printed strings.Builder
	testkit.Check(t, s.Print(&printed))
	for _, text := range texts {
		if !strings.Contains(printed.String(), text) {
			t.Errorf("%q is missing from\n%s", text, &printed)
		}
	}
}

func TestInterruptedMatchPairsOnlyGamesOfOneSeed(t *testing.T) {
	s := summaryOf(1, 1, nil)
	// Games 0, 3 and 4 were cut short.
	addScores(s, 1, 1, 1000)
	addScores(s, 2, 2, 2000)
	addScores(s, 5, 3, 3000)
	addScores(s, 6, 4, 50)
	addScores(s, 7, 5, 20)
	wantPrinted(t, s, "1 pair: 1 won, 0 drawn, 0 lost", "same seed: +30.0")
}

func TestSummaryTakesItsIntervalFromWholeSets(t *testing.T) {
	s := summaryOf(2, 1, nil)
	addScores(s, 0, 1, 100, 0) // The other game of this set was cut short.
	for n := 2; n <= 4; n += 2 {
		addScores(s, n, repeats.Fingerprint(n), 10, 0)
		addScores(s, n+1, repeats.Fingerprint(n), 30, 0)
	}
	// Two pairs that were won twice are worth two games.
	wantPrinted(t, s, "36.0 (the same every time)", "100.0% (34–100)")
}

func TestRepeatsCountOnce(t *testing.T) {
	s := summaryOf(2, 3, nil)
	for n := range 120 {
		opening := n / 2 % 3
		addScores(s, n, repeats.Fingerprint(1+opening), opening, 1)
	}
	wantPrinted(t, s, "3 different pairs among 60", "3 pairs: 2 won, 2 drawn, 2 lost", "1.0 ± 2.5",
		"Score 50.0% (95%: 0.0 to 100.0)", "more maps would narrow")
}

func TestSequentialTestGivesUpOnlyAfterManyRepeats(t *testing.T) {
	cases := []struct {
		name string
		maps int
		// newPair is the number of one pair that differs from all others, beyond the first round of the maps.
		newPair, wantPairs int
	}{
		{name: "few maps", maps: 3, wantPairs: 3 + 50},
		{name: "a whole round", maps: 70, wantPairs: 70 + 70},
		{name: "rarely random", maps: 1, newPair: 40, wantPairs: 40 + 1000},
	}
	for _, c := range cases {
		s := summaryOf(2, c.maps, &stats.SPRT{Elo0: -1, Elo1: 1})
		for n := 0; !s.CanStop(); n++ {
			fingerprint := repeats.Fingerprint(1 + n/2%c.maps)
			if n/2+1 == c.newPair {
				fingerprint = 9999
			}
			addScores(s, n, fingerprint, 1, 1)
		}
		if s.Games() != 2*c.wantPairs {
			t.Errorf("%s: it stopped after %d games, want %d", c.name, s.Games(), 2*c.wantPairs)
		}
		wantPrinted(t, s, "undecided", "were all repeats")
	}
}

func TestVerdictAfterATest(t *testing.T) {
	cases := []struct {
		test stats.SPRT
		// Player a wins this many of every ten games.
		wins int
		want string
	}{
		{test: stats.SPRT{Elo1: 10}, wins: 7, want: "Verdict: a is better than b."},
		{test: stats.SPRT{Elo1: 10}, wins: 5, want: "Verdict: a is below +10 Elo against b."},
		{test: stats.SPRT{Elo1: 10}, wins: 0, want: "Verdict: b is better than a."},
		{test: stats.SPRT{Elo0: -10}, wins: 5, want: "Verdict: a is above -10 Elo against b."},
	}
	for _, c := range cases {
		s := summaryOf(2, 1, &c.test)
		for n := 0; !s.CanStop(); n++ {
			addScores(s, n, repeats.Fingerprint(1+n), 2*c.wins, 2*(n%10)+1)
		}
		wantPrinted(t, s, c.want, "optimistic")
	}
}
