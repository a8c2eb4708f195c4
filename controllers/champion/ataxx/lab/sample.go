package main

import (
	"encoding/binary"
	"errors"
	"math"
	"os"

	"github.com/botcade/botcade/game/ataxx"
)

// sample is a position from the side to move, with what the search made of it.
type sample struct {
	Us, Them, Empty ataxx.Bitboard
	// Chance is the chance of winning.
	Chance   float32
	From, To ataxx.Square
	// Followed is set if the next sample is the position after that move.
	Followed bool
	_        byte
}

func readSamples(files []string) ([]sample, error) {
	var samples []sample
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		more := make([]sample, len(data)/binary.Size(sample{}))
		if _, err := binary.Decode(data, binary.LittleEndian, more); err != nil {
			return nil, err
		}
		for _, s := range more {
			if (s.Us|s.Them|s.Empty)&^ataxx.Board != 0 {
				return nil, errors.New(file + " was not written by selfplay")
			}
		}
		samples = append(samples, more...)
	}
	if len(samples) == 0 {
		return nil, errors.New("name some files that selfplay wrote")
	}
	return samples, nil
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
