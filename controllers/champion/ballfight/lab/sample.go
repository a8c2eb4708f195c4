package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/botcade/botcade/controllers/champion/ballfight/internal/board"
	"github.com/botcade/botcade/controllers/champion/ballfight/internal/network"
	"github.com/botcade/botcade/controllers/champion/ballfight/internal/search"
	"github.com/botcade/botcade/game/ballfight"
)

// sample is what the network sees of a position, and what it should say.
type sample struct {
	features network.Features
	// share is the position's value, divided by the points of its largest group.
	share float32
}

// readSamples returns the samples of a file that selfplay wrote.
func readSamples(file string, hindsight float32) ([]sample, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var samples []sample
	for line := range bytes.Lines(data) {
		more, err := parseGame(line, hindsight)
		if err != nil {
			return nil, fmt.Errorf("%s is cut off, or was not written by this lab's selfplay: %w", file, err)
		}
		samples = append(samples, more...)
	}
	return samples, nil
}

func parseGame(line []byte, hindsight float32) ([]sample, error) {
	var played playedGame
	if err := json.Unmarshal(line, &played); err != nil {
		return nil, err
	}
	o := played.Options
	if min(o.Width, o.Height, o.Types, o.MinGroup) < 1 || max(o.Width, o.Height) > ballfight.MaxSide {
		return nil, fmt.Errorf("no board has the options %+v", o)
	}
	return samplesOf(&played, hindsight)
}

// samplesOf replays a game. Each value is moved some share of the way toward what the
// next search made of the same move, because that one has looked further ahead.
func samplesOf(played *playedGame, hindsight float32) ([]sample, error) {
	samples := make([]sample, len(played.Steps))
	largestPoints := make([]float32, len(played.Steps))
	points := make([]float32, len(played.Steps))

	position := played.firstBoard()
	var n board.Node
	for i, step := range played.Steps {
		n.Set(&position)
		moves := search.UsualMoves(&n, played.Options.MinGroup)
		largest := board.Largest(moves)
		if largest == board.Pass {
			return nil, errors.New("a game goes on after its end")
		}
		samples[i].features = network.FeaturesOf(&n, moves, largest)
		largestPoints[i] = float32(largest.Points())

		next, scored := position.After(step.Move)
		position = next
		points[i] = float32(scored)
	}

	var laterValue float32
	for i := len(samples) - 1; i >= 0; i-- {
		value := played.Steps[i].Value
		if !played.Steps[i].Random {
			value += hindsight * (points[i] - laterValue - value)
		}
		samples[i].share = value / largestPoints[i]
		laterValue = value
	}
	return samples, nil
}
