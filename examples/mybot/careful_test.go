package main

import (
	"testing"

	"github.com/botcade/botcade/arcade"
)

func TestCarefulBeatsGreedy(t *testing.T) {
	results, err := arcade.Play(t.Context(), arcade.Match{
		Game:    "ataxx",
		Players: []string{"careful", "greedy"},
		Games:   20,
		Maps:    []string{"maps/openings.fen"},
	})
	if err != nil {
		t.Fatal(err)
	}
	wins := 0
	for _, result := range results {
		careful := result.Players[0]
		greedy := result.Players[1]
		if careful.Faults > 0 {
			t.Errorf("it made a fault at seed %d", result.Seed)
		}
		if careful.Rank < greedy.Rank {
			wins++
		}
	}
	if wins <= len(results)/2 {
		t.Errorf("it won only %d of %d games", wins, len(results))
	}
}
