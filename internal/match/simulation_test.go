package match

import (
	"flag"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/stats"
)

var runs = flag.Int("runs", 200, "how many matches each simulation plays")

// maxGames is where the command gives up a sequential test.
const maxGames = 20_000

// simulation describes two imagined bots.
type simulation struct {
	name string
	// elo is the first bot's true lead.
	elo float64
	// openings is set for deterministic bots, which play each opening in the same way every time.
	openings int
	// hideRepeats gives every game a fingerprint of its own, which shows what repeats would do if they counted.
	hideRepeats bool
	// alike is the chance that a pair's second game has the same winner as its first, beyond luck.
	alike float64
	// forfeits makes all of the first bot's losses look the same, as if it failed at its first move.
	forfeits bool
}

func (sim simulation) share() float64 {
	return 1 / (1 + math.Pow(10, -sim.elo/400))
}

func (sim simulation) play(random *rand.Rand, games int, test *stats.SPRT) *Summary {
	s := summaryOf(2, sim.openings, test)
	var won []bool
	for n := 0; n < games && !s.CanStop(); n++ {
		different := n
		if sim.openings > 0 {
			different = n % (2 * sim.openings)
		}
		if different == len(won) {
			won = append(won, random.Float64() < sim.share())
			if n%2 == 1 && random.Float64() < sim.alike {
				won[n] = won[n-1]
			}
		}
		fingerprint := repeats.Fingerprint(1 + different)
		if sim.hideRepeats {
			fingerprint = repeats.Fingerprint(1 + n)
		}
		if sim.forfeits && !won[different] {
			fingerprint = math.MaxUint32
		}
		if won[different] {
			addScores(s, n, fingerprint, 1, 0)
		} else {
			addScores(s, n, fingerprint, 0, 1)
		}
	}
	return s
}

func percentOfRuns(count int) float64 {
	return 100 * float64(count) / float64(*runs)
}

// luck returns how far, in percent, a true rate of 5% may be missed in this many runs.
func luck() float64 {
	return 3 * 100 * math.Sqrt(0.05*0.95/float64(*runs))
}

func TestSimulatedSequentialTests(t *testing.T) {
	simulations := []simulation{
		{name: "200 openings, repeats counted", openings: 200, hideRepeats: true},
		{name: "200 openings", openings: 200},
		{name: "independent games"},
		{name: "independent games", elo: 10},
	}
	test := &stats.SPRT{Elo0: 0, Elo1: 10}
	for _, sim := range simulations {
		random := game.NewRand(1)
		var wrong, undecided, winners int
		for range *runs {
			duel := sim.play(random, maxGames, test).duel
			acceptsElo1 := test.LLR(duel.evidence.shares) > 0
			if !duel.decided() {
				undecided++
			} else if acceptsElo1 != (sim.elo == test.Elo1) {
				wrong++
			}
			if strings.Contains(duel.conclusion(), "is better") {
				winners++
			}
		}
		t.Logf("%s, %+g Elo: %.1f%% wrong, %.1f%% undecided, %.1f%% name a winner",
			sim.name, sim.elo, percentOfRuns(wrong), percentOfRuns(undecided), percentOfRuns(winners))
		if tooOften := percentOfRuns(wrong) > 5+luck(); tooOften != sim.hideRepeats {
			t.Errorf("%s: wrong in %.1f%% of the runs", sim.name, percentOfRuns(wrong))
		}
	}
}

func TestSimulatedIntervals(t *testing.T) {
	simulations := []simulation{
		{name: "independent games"},
		{name: "independent games", elo: 200},
		{name: "pairs won by one side", alike: 1},
		{name: "20 openings", openings: 20, elo: 50},
		{name: "losses that all look alike", forfeits: true, elo: -100},
	}
	for _, sim := range simulations {
		for _, games := range []int{20, 400} {
			random := game.NewRand(1)
			var scoreHolds, firstHolds int
			for range *runs {
				s := sim.play(random, games, nil)
				low, high := s.duel.evidence.shares.Interval()
				if low <= sim.share() && sim.share() <= high {
					scoreHolds++
				}
				firsts := s.evidenceOf(s.players[0]).firsts
				low, high = stats.Wilson(firsts.Value, stats.Trials(firsts, 2))
				if low <= sim.share() && sim.share() <= high {
					firstHolds++
				}
			}
			t.Logf("%s, %+g Elo, %d games: the score's interval holds in %.1f%%, that of first places in %.1f%%",
				sim.name, sim.elo, games, percentOfRuns(scoreHolds), percentOfRuns(firstHolds))
			if percentOfRuns(min(scoreHolds, firstHolds)) < 95-luck() {
				t.Errorf("%s, %d games: the intervals hold too seldom", sim.name, games)
			}
		}
	}
}

func TestABotThatMostlyForfeitsIsNotTheBetter(t *testing.T) {
	flaky := simulation{elo: -300, forfeits: true}
	for _, test := range []*stats.SPRT{nil, {Elo0: 0, Elo1: 10}} {
		verdict := flaky.play(game.NewRand(1), 2000, test).duel.Verdict()
		if !strings.Contains(verdict, "Verdict: b is better than a") ||
			!strings.Contains(verdict, "count in the means") {
			t.Error(verdict)
		}
	}
}

func TestTheSameLeadOnEverySeedIsALead(t *testing.T) {
	s := summaryOf(1, 1, nil)
	for pair := range 20 {
		addScores(s, 2*pair, repeats.Fingerprint(1+pair), pair+5)
		addScores(s, 2*pair+1, repeats.Fingerprint(101+pair), pair)
	}
	if verdict := s.duel.Verdict(); !strings.Contains(verdict, "Verdict: a is better than b") {
		t.Error(verdict)
	}
}
