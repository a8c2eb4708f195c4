package schedule

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

func TestOddsChangeOnlyWhatTheyName(t *testing.T) {
	const s = time.Second
	cases := []struct{ shared, own, want game.Limits }{
		{game.Limits{Clock: 9 * s, Increment: s}, game.Limits{Clock: 3 * s}, game.Limits{Clock: 3 * s}},
		{game.Limits{Clock: 9 * s, Increment: s}, game.Limits{MoveTime: s}, game.Limits{MoveTime: s}},
		{game.Limits{MoveTime: s, Margin: s}, game.Limits{Clock: 3 * s}, game.Limits{Clock: 3 * s, Margin: s}},
		{game.Limits{MoveTime: s, Clock: 9 * s}, game.Limits{Clock: 3 * s}, game.Limits{MoveTime: s, Clock: 3 * s}},
		{game.Limits{Clock: s, Nodes: 5, Depth: 2}, game.Limits{Nodes: 7}, game.Limits{Clock: s, Nodes: 7, Depth: 2}},
	}
	for _, c := range cases {
		if got := withOdds(c.shared, c.own); got != c.want {
			t.Errorf("%+v with %+v gives %+v, want %+v", c.shared, c.own, got, c.want)
		}
	}
}

func TestOddsFollowThePlayerRoundTheSeats(t *testing.T) {
	series := NewSeries(&gamedef.Game{Limits: game.Limits{Depth: 1}}, 1)
	series.Odds = Odds{"b": {Depth: 5}}
	entrants := []*referee.Entrant{{Name: "a"}, {Name: "b"}, {Name: "c"}, {Name: "d"}}
	for n := range 8 {
		fixture := series.Fixture(n, entrants)
		for seat, name := range fixture.Names() {
			if depth := fixture.Setup.LimitsOf(seat).Depth; (depth == 5) != (name == "b") {
				t.Errorf("in game %d, %s has depth %d", n, name, depth)
			}
		}
	}
	if limits := series.Fixture(0, entrants[2:]).Setup.SeatLimits; limits != nil {
		t.Errorf("a game without odds has %v", limits)
	}
}

func TestTheSeedAloneDrawsTheMaps(t *testing.T) {
	var series Series
	for n := range 8 {
		series.loaded = append(series.loaded, Map{Text: strconv.Itoa(n)})
	}
	draw := func(seed int64) string {
		series.Seed = seed
		series.DrawMaps()
		order := ""
		for _, m := range series.Maps {
			order += m.Text
		}
		return order
	}

	// Stored tournaments rely on this order, so it must never change.
	const want = "10643752"
	series.Shuffle = true
	if got := []string{draw(1), draw(2), draw(1)}; got[0] != want || got[1] == want || got[2] != want {
		t.Errorf("seeds 1, 2 and 1 give %v", got)
	}
	if sorted := slices.Sorted(slices.Values([]byte(draw(3)))); string(sorted) != "01234567" {
		t.Errorf("shuffling leaves the maps %s", sorted)
	}
	series.Openings = 3
	if got := draw(1); got != want[:3] {
		t.Errorf("three openings are %s", got)
	}
}
