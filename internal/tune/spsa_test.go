package tune

import (
	"fmt"
	"math"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

func parseParams(texts ...string) []Param {
	var params []Param
	for _, text := range texts {
		params = append(params, testkit.Must(ParseParam(text)))
	}
	return params
}

// simulated is a bot whose strength falls with the square of each number's distance from its best value.
type simulated struct {
	params []Param
	best   []float64
	// eloAtFullRange is what one number costs if it is off by its whole range.
	eloAtFullRange float64
}

func (b simulated) eloLost(values []float64) float64 {
	lost := 0.0
	for i, p := range b.params {
		distance := (values[i] - b.best[i]) / (p.High - p.Low)
		lost += b.eloAtFullRange * distance * distance
	}
	return lost
}

// tune draws each game's winner by the Elo formula. A win counts as unit.
func (b simulated) tune(seed int64, pairs int, unit float64) []float64 {
	const batch = 4
	luck := game.NewRand(seed)
	s := newSearch(b.params, seed<<32, pairs)
	for first := 0; first < pairs; first += batch {
		leads := make([]float64, batch)
		for k := range leads {
			one, other := s.sides(first + k)
			chance := 1 / (1 + math.Pow(10, (b.eloLost(one)-b.eloLost(other))/400))
			for range 2 {
				if luck.Float64() < chance {
					leads[k] += unit / 2
				} else {
					leads[k] -= unit / 2
				}
			}
		}
		s.step(leads)
	}
	return s.best()
}

var fourNumbers = simulated{
	params:         parseParams("a=0.0:1.0:0.9", "b=-500:500:-400", "c=0.001:0.002", "d=1:9:2"),
	best:           []float64{0.3, 200, 0.0012, 7},
	eloAtFullRange: 400,
}

func TestTheSearchFindsAPlantedOptimum(t *testing.T) {
	t.Parallel()
	const runs = 20
	atStart := fourNumbers.eloLost(startValues(fourNumbers.params))
	lost := 0.0
	worst := 0.0
	for seed := range int64(runs) {
		left := fourNumbers.eloLost(fourNumbers.tune(seed, 1000, 1))
		lost += left / runs
		worst = max(worst, left)
	}
	t.Logf("%.0f Elo below the optimum at first; then %.1f on average, and %.1f at worst", atStart, lost, worst)
	if lost > atStart/25 || worst > atStart/10 {
		t.Error("that is too far from the optimum")
	}
}

func TestTheUnitOfTheScoreDoesNotMatter(t *testing.T) {
	t.Parallel()
	small := fmt.Sprint(fourNumbers.tune(1, 200, 1))
	large := fmt.Sprint(fourNumbers.tune(1, 200, 4096))
	if small != large {
		t.Errorf("got %s and %s", small, large)
	}
}

func TestSidesStayInRangeAndWholeNumbersDiffer(t *testing.T) {
	t.Parallel()
	params := parseParams("edge=0.0004:1:0.0004", "few=1:3", "far=-1e15:1e15")
	s := newSearch(params, 1, 100)
	for pair := range 100 {
		first, second := s.sides(pair)
		for i, p := range params {
			if min(first[i], second[i]) < p.Low || max(first[i], second[i]) > p.High {
				t.Fatalf("%s is %v and %v", p.Name, first[i], second[i])
			}
		}
		if first[1] == second[1] || !isWhole(first[1]) || !isWhole(second[1]) {
			t.Fatalf("few is %v and %v", first[1], second[1])
		}
	}
}

func TestDrawsMoveNothing(t *testing.T) {
	t.Parallel()
	s := newSearch(parseParams("a=0.0:1.0:0.25"), 1, 10)
	s.step(make([]float64, 10))
	if best := s.best()[0]; best != 0.25 {
		t.Errorf("got %v", best)
	}
}
