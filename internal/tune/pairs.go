package tune

import (
	"context"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/schedule"
)

const (
	// testSeeds is how far the test's seeds lie beyond the first seed. It is more than MaxPairs.
	testSeeds = 1_000_000
	// With mapsToSplit or more, some maps are kept for the test.
	mapsToSplit = 20
)

// pair is what came of two games on one seed, which compare two sets of values.
type pair struct {
	// Number counts from 0. The test's pairs follow those of the search.
	Number int `json:"pair"`
	// Lead is how many more of a contest's points the first side got in a game than the second.
	Lead  float64                `json:"lead"`
	Games [2]repeats.Fingerprint `json:"games"`
	// Faulty counts the games in which each side had a fault, and FaultyRivals those in which a rival had one.
	Faulty       [2]int       `json:"faulty,omitzero"`
	FaultyRivals int          `json:"faulty_rivals,omitempty"`
	Causes       faults.Tally `json:"causes,omitempty"`
}

// wentAlike reports whether both games had the same moves.
func (p *pair) wentAlike() bool {
	return p.Games[0] == p.Games[1]
}

// splitSeries returns the games of the search and those of the test, which share no seed.
func splitSeries(series schedule.Series, testPairs int) (tuning, test schedule.Series) {
	tuning = series
	test = series
	test.Seed += testSeeds
	if series.BotSeed != nil {
		test.BotSeed = new(*series.BotSeed + testSeeds)
	}
	// Where the map is all that varies, a new seed alone would not give a new game.
	if len(series.Maps) >= mapsToSplit {
		kept := min(len(series.Maps)/2, testPairs)
		test.Maps = series.Maps[:kept]
		tuning.Maps = series.Maps[kept:]
	}
	return tuning, test
}

// sidesMeet reports whether the two sides play each other. If not, each has a game of its own.
func (t *Tuning) sidesMeet() bool {
	return len(t.Rivals) == 0 && t.Series.Game.Allows(2)
}

// seats returns the number of players in each game.
func (t *Tuning) seats() int {
	if t.sidesMeet() {
		return 2
	}
	return 1 + len(t.Rivals)
}

// withValues returns the player with these values for its numbers.
func (t *Tuning) withValues(ctx context.Context, values []float64) (*referee.Entrant, error) {
	config := t.Entries
	config.Options = slices.Clone(config.Options)
	for i, p := range t.Params {
		option := entry.Option{Key: t.Player.Name + "." + p.Name, Value: numberText(values[i])}
		config.Options = append(config.Options, option)
	}
	return entry.Resolve(ctx, t.Series.Game, t.Player.Name, t.Player.Spec, config)
}

// playPair plays one set of a series with two sets of values.
func (t *Tuning) playPair(
	ctx context.Context, series schedule.Series, set int, first, second []float64,
) (*pair, error) {
	var sides []*referee.Entrant
	defer func() { referee.Release(sides) }()
	for _, values := range [][]float64{first, second} {
		side, err := t.withValues(ctx, values)
		if err != nil {
			return nil, err
		}
		sides = append(sides, side)
	}

	result := &pair{}
	for n := range 2 {
		record, err := t.sharing.Play(ctx, t.fixture(series, set, n, sides))
		if err != nil {
			return nil, err
		}
		result.Games[n], err = repeats.FingerprintOf(series.Game, record)
		if err != nil {
			return nil, err
		}
		t.count(result, n, record)
	}
	return result, nil
}

// fixture returns game n of a pair.
func (t *Tuning) fixture(series schedule.Series, set, n int, sides []*referee.Entrant) referee.Fixture {
	if t.sidesMeet() {
		return series.Fixture(2*set+n, sides)
	}
	// Both sides get the same seat, and the next pair gets the next one.
	seats := t.seats()
	players := append([]*referee.Entrant{sides[n]}, t.Rivals...)
	return series.Fixture(seats*set+set%seats, players)
}

// count adds game n to its pair.
func (t *Tuning) count(p *pair, n int, record *game.Record) {
	g := t.Series.Game
	result := record.Result()
	if t.sidesMeet() {
		p.Lead += (g.Points(result, 0) - g.Points(result, 1)) / 2
		p.countFaults(0, record, result.Players[0])
		p.countFaults(1, record, result.Players[1])
		return
	}
	if n == 0 {
		p.Lead += g.Points(result, 0)
	} else {
		p.Lead -= g.Points(result, 0)
	}
	p.countFaults(n, record, result.Players[0])
	if slices.ContainsFunc(result.Players[1:], func(rival game.PlayerResult) bool { return rival.Faults > 0 }) {
		p.FaultyRivals++
	}
}

func (p *pair) countFaults(side int, record *game.Record, player game.PlayerResult) {
	if player.Faults > 0 {
		p.Faulty[side]++
		p.Causes.Merge(faults.Of(record, player.Seat))
	}
}

// gamesOfASide returns how many of a pair's games each side plays in.
func (t *Tuning) gamesOfASide() int {
	if t.sidesMeet() {
		return 2
	}
	return 1
}
