package show

// This file makes the contests that the tests present.

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/rounds"
	"github.com/botcade/botcade/internal/store"
)

func students(count int) []string {
	var names []string
	for i := range count {
		names = append(names, fmt.Sprintf("student-%04d", i+1))
	}
	return names
}

// roundRobin ranks some names in their order.
func roundRobin(names []string) Contest {
	c := Contest{Title: "Ataxx"}
	for i, name := range names {
		c.Places = append(c.Places, Place{Name: name, Rank: i + 1, Points: fmt.Sprint(len(names) - i)})
	}
	return c
}

// inRounds holds a contest under the real rules, with one game at each table and scores drawn from a seed.
func inRounds(t *testing.T, g *gamedef.Game, format string, names []string, seed uint64) Contest {
	t.Helper()
	seats := g.Seats[len(g.Seats)-1]
	random := rand.New(rand.NewPCG(seed, 0))
	contest := rounds.New(g, rounds.NewShape(format, len(names), seats), names, []string{"r1", "r2", "r3"})
	played := 0
	for !contest.Finished() {
		pairing := contest.Next()
		var games [][]*store.Result
		for _, players := range pairing.Tables {
			played++
			games = append(games, []*store.Result{resultOf(played, players, random.Perm(len(players)))})
		}
		contest.Add(pairing, games)
	}
	state := contest.State()
	c := Contest{Title: g.Title, Played: played, Rounds: &state}
	c.RankingAfter = func(count int) []store.Ranked { return rounds.RankingAfter(g, seats, &state, count) }
	for _, ranked := range state.Ranking {
		c.Places = append(c.Places, Place{Name: ranked.Name, Rank: ranked.Rank})
	}
	return c
}

func resultOf(number int, names []string, scores []int) *store.Result {
	result := &store.Result{ID: fmt.Sprintf("%08d", number)}
	for seat, rank := range game.RankScores(scores) {
		player := game.PlayerResult{Name: names[seat], Seat: seat, Score: scores[seat], Rank: rank}
		result.Players = append(result.Players, player)
	}
	return result
}
