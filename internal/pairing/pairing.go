// Package pairing chooses who plays next on a ladder, so that few games are needed to find the right order.
// A game tells most if its outcome is open, so players meet rivals of about their own rating.
package pairing

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/botcade/botcade/internal/rating"
)

const (
	// NewSets is how many different sets a player has to play before it stops going first.
	NewSets = 5
	// spreadElo is the standard deviation of the rating at which a player looks for its rival, around its own.
	// With none, the same neighbours would always meet, and nothing would compare one part of the ladder with the next.
	spreadElo = 100
	// waitingElo is how much closer the player who has waited longest seems than the one who has just played.
	waitingElo = 100
)

// Player is someone who is free to play.
type Player struct {
	// Rating is nil before its first game. It is then taken to be average.
	Rating *rating.Rating
	// Sets counts the different sets that it has played.
	Sets int
	// Waited is the time since its last set.
	Waited time.Duration
	// Asks is set if it wants a set. Without that, it plays only as another's rival.
	Asks bool
}

func (p Player) isNew() bool {
	return p.Sets < NewSets
}

func (p Player) elo() float64 {
	if p.Rating == nil {
		return 0
	}
	return float64(p.Rating.Elo)
}

// Queue returns the indexes of the players that ask for a set: the new ones, and then those that have waited longest.
func Queue(players []Player) []int {
	var queue []int
	for i, player := range players {
		if player.Asks {
			queue = append(queue, i)
		}
	}
	slices.SortStableFunc(queue, func(i, j int) int {
		a, b := players[i], players[j]
		switch {
		case a.isNew() && !b.isNew():
			return -1
		case b.isNew() && !a.isNew():
			return 1
		default:
			return cmp.Compare(b.Waited, a.Waited)
		}
	})
	return queue
}

// Table returns the indexes of a first player and its rivals, or nil if it has too few.
// isStale reports whether two players have nothing new to play. It may be nil.
func Table(players []Player, first, seats int, isStale func(a, b int) bool, random *rand.Rand) []int {
	var rivals []int
	for i := range players {
		if i != first && (isStale == nil || !isStale(first, i)) {
			rivals = append(rivals, i)
		}
	}
	if len(rivals) < seats-1 {
		return nil
	}

	// Shuffling first settles ties by lot.
	random.Shuffle(len(rivals), func(i, j int) { rivals[i], rivals[j] = rivals[j], rivals[i] })
	slices.SortStableFunc(rivals, func(i, j int) int { return cmp.Compare(players[j].Waited, players[i].Waited) })
	target := players[first].elo() + spreadElo*random.NormFloat64()
	distance := make([]float64, len(players))
	for place, i := range rivals {
		distance[i] = math.Abs(players[i].elo()-target) + waitingElo*float64(place)/float64(len(rivals))
	}
	slices.SortStableFunc(rivals, func(i, j int) int { return cmp.Compare(distance[i], distance[j]) })
	return append([]int{first}, rivals[:seats-1]...)
}
