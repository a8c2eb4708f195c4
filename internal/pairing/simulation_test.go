package pairing

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/stat"

	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/testkit"
)

var (
	figureSeeds = flag.Int("seeds", 0, "how many ladders to simulate for the figure of the pairing")
	firstSeed   = flag.Uint64("first-seed", 1000, "the first of their seeds; the pairing was tuned on those below 100")
	figureSeats = flag.Int("seats", 2, "the players in each of their games")
)

const (
	entrants          = 100
	eloRange          = 2400
	wantedCorrelation = 0.99
	// gamesPerFit is how far the ratings may be behind, as on a ladder that plays many games at once.
	gamesPerFit = 100
)

// simulation is a ladder whose games are drawn from known ratings.
type simulation struct {
	random  *rand.Rand
	seats   int
	trueElo []float64
	players []Player
	games   *rating.Games
}

// chooser returns the players of the next set.
type chooser func(s *simulation) []int

func byRating(s *simulation) []int {
	return Table(s.players, Queue(s.players)[0], s.seats, nil, s.random)
}

// atRandom gives everyone equally many games, which is the best that a draw can do.
func atRandom(s *simulation) []int {
	first := Queue(s.players)[0]
	rivals := slices.DeleteFunc(s.random.Perm(entrants), func(i int) bool { return i == first })
	return append([]int{first}, rivals[:s.seats-1]...)
}

// gamesNeeded returns the number of games at the first fit that reaches the wanted correlation.
func gamesNeeded(seed uint64, seats int, choose chooser) float64 {
	s := &simulation{random: rand.New(rand.NewPCG(seed, 0)), seats: seats, games: rating.NewGames()}
	for _, place := range s.random.Perm(entrants) {
		s.trueElo = append(s.trueElo, eloRange*float64(place)/(entrants-1))
		s.players = append(s.players, Player{Asks: true})
	}
	for played := gamesPerFit; ; played += gamesPerFit {
		for range gamesPerFit / seats {
			s.playSet(choose(s))
		}
		if s.refit() >= wantedCorrelation {
			return float64(played)
		}
	}
}

func (s *simulation) playSet(table []int) {
	var set [][]rating.Place
	for range s.seats {
		set = append(set, s.playGame(table))
	}
	s.games.AddSet(set)
	for i := range s.players {
		s.players[i].Waited += time.Second
	}
	for _, i := range table {
		s.players[i].Sets++
		s.players[i].Waited = 0
	}
}

// playGame gives each player luck from Gumbel's distribution, with which 400 Elo mean odds of ten to one.
func (s *simulation) playGame(table []int) []rating.Place {
	var performances []float64
	for _, i := range table {
		luck := -math.Log(s.random.ExpFloat64())
		performances = append(performances, -(s.trueElo[i]*math.Ln10/400 + luck))
	}
	var places []rating.Place
	for seat, rank := range ranksOf(performances) {
		places = append(places, rating.Place{Player: table[seat], Rank: int(rank)})
	}
	return places
}

// refit returns Spearman's correlation between the new ratings and the true ones.
func (s *simulation) refit() float64 {
	fitted := testkit.Must(s.games.Fit(entrants)).ByPlayer
	var elo []float64
	for i := range s.players {
		s.players[i].Rating = &fitted[i]
		elo = append(elo, float64(fitted[i].Elo))
	}
	return stat.Correlation(ranksOf(elo), ranksOf(s.trueElo), nil)
}

// ranksOf ranks the lowest value 1. Equal values share the mean of their ranks.
func ranksOf(values []float64) []float64 {
	ranks := make([]float64, len(values))
	for i, value := range values {
		ranks[i] = 0.5
		for _, other := range values {
			if other < value {
				ranks[i]++
			} else if other == value {
				ranks[i] += 0.5
			}
		}
	}
	return ranks
}

// compare returns the ratio of the mean numbers of games, and how far its 95% interval reaches to each side.
func compare(t *testing.T, first uint64, seeds, seats int) (ratio, margin float64) {
	var paired, drawn []float64
	for i := range uint64(seeds) {
		paired = append(paired, gamesNeeded(first+i, seats, byRating))
		drawn = append(drawn, gamesNeeded(first+i, seats, atRandom))
	}
	pairedMean, pairedSpread := stat.MeanStdDev(paired, nil)
	drawnMean, drawnSpread := stat.MeanStdDev(drawn, nil)
	ratio = pairedMean / drawnMean
	relativeError := math.Hypot(pairedSpread/pairedMean, drawnSpread/drawnMean) / math.Sqrt(float64(seeds))
	margin = 1.96 * ratio * relativeError
	t.Logf("%d seeds: %.0f games by rating, %.0f at random; ratio %.3f (%.3f to %.3f)",
		seeds, pairedMean, drawnMean, ratio, ratio-margin, ratio+margin)
	return ratio, margin
}

func TestPairingByRatingSavesGames(t *testing.T) {
	// Four ladders are too few to show a half, which is the figure's job.
	if ratio, _ := compare(t, 500, 4, 2); ratio > 0.65 {
		t.Errorf("pairing by rating needs %.2f of the games of a draw", ratio)
	}
}

func TestFigure(t *testing.T) {
	if *figureSeeds == 0 {
		t.Skip("give -seeds 200 to measure")
	}
	if ratio, margin := compare(t, *firstSeed, *figureSeeds, *figureSeats); *figureSeats == 2 && ratio+margin > 0.5 {
		t.Error("the interval reaches above a half")
	}
}
