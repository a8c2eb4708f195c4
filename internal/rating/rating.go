package rating

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"
)

// MaxPlayers bounds the memory, which grows with the square of their number.
const MaxPlayers = 4000

const (
	// eloPerStrength makes a lead of 400 Elo mean ten times the weight.
	eloPerStrength = 400 / math.Ln10
	// priorElo is how far a player is taken to lie from the average before any game, as a standard deviation.
	// It keeps the rating of an unbeaten player finite, and a few games outweigh it.
	priorElo      = 600
	priorVariance = (priorElo / eloPerStrength) * (priorElo / eloPerStrength)
	// z95 is how many standard deviations a 95% interval reaches to each side.
	z95 = 1.959964
)

// Rating is a player's lead in Elo over the average player, and the ends of its 95% interval.
type Rating struct {
	Elo, Low, High int
}

// String returns text such as "+120 (+35 to +205)".
func (r Rating) String() string {
	return fmt.Sprintf("%+d (%+d to %+d)", r.Elo, r.Low, r.High)
}

// Ratings are those of all players.
type Ratings struct {
	// ByPlayer has the prior for a player with no games.
	ByPlayer []Rating
	// Groups counts the groups of players that no game links to each other. It is 1 if all can be compared.
	Groups int
}

// Fit returns the ratings of the players with numbers below a count.
func (g *Games) Fit(players int) (Ratings, error) {
	if players == 0 {
		return Ratings{}, nil
	}
	m := newModel(g, players)
	strengths := make([]float64, players)
	if err := m.fit(strengths); err != nil {
		return Ratings{}, err
	}
	if len(g.pairs) > 0 {
		m.gameWorth = 1 / g.dependence(strengths)
		if err := m.fit(strengths); err != nil {
			return Ratings{}, err
		}
	}
	var covariance mat.SymDense
	if err := m.curvature.InverseTo(&covariance); err != nil {
		return Ratings{}, err
	}

	groupSize, groups := g.groups(players)
	ratings := Ratings{Groups: groups}
	for player, strength := range strengths {
		// A rating is measured from the group's average, so the doubt about that average is taken out.
		variance := covariance.At(player, player) - priorVariance/float64(groupSize[player])
		if groups > 1 || groupSize[player] == 1 {
			// Nothing says how this group compares with the others.
			variance += priorVariance
		}
		ratings.ByPlayer = append(ratings.ByPlayer, newRating(strength, variance))
	}
	return ratings, nil
}

// newRating rounds the interval outward, so that it never looks surer than it is.
func newRating(strength, variance float64) Rating {
	elo := strength * eloPerStrength
	margin := z95 * math.Sqrt(variance) * eloPerStrength
	return Rating{
		Elo:  int(math.Round(elo)),
		Low:  int(math.Floor(elo - margin)),
		High: int(math.Ceil(elo + margin)),
	}
}
