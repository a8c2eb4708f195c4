package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/botcade/botcade/game/ataxx"
)

// sample is a position as the side to move sees it, with what the search made of it.
// A self-play file is a series of samples, of 32 bytes each, in little-endian order.
type sample struct {
	Us    ataxx.Bitboard
	Them  ataxx.Bitboard
	Empty ataxx.Bitboard
	// Chance is the chance that the side to move wins.
	Chance float32
	// From and To are the move that the search chose.
	From ataxx.Square
	To   ataxx.Square
	// Followed is set if the next sample is the position after that move.
	Followed bool
	_        byte
}

func (s *sample) position() ataxx.Position {
	return ataxx.Position{
		Stones:  [2]ataxx.Bitboard{s.Us, s.Them},
		Blocked: ataxx.Board &^ (s.Us | s.Them | s.Empty),
	}
}

func (s *sample) move() ataxx.Move {
	return ataxx.Move{
		From: s.From,
		To:   s.To,
	}
}

// readSamples returns the samples of some self-play files, in order.
func readSamples(files []string) ([]sample, error) {
	var all []sample
	for _, file := range files {
		samples, err := readSampleFile(file)
		if err != nil {
			return nil, err
		}
		all = append(all, samples...)
	}
	if len(all) == 0 {
		return nil, errors.New("name some files that selfplay wrote")
	}
	return all, nil
}

func readSampleFile(file string) ([]sample, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if len(data)%binary.Size(sample{}) != 0 {
		return nil, fmt.Errorf("%s is cut off, or was not written by this lab's selfplay", file)
	}
	samples := make([]sample, len(data)/binary.Size(sample{}))
	if _, err := binary.Decode(data, binary.LittleEndian, samples); err != nil {
		return nil, err
	}
	for _, s := range samples {
		offBoard := (s.Us | s.Them | s.Empty) &^ ataxx.Board
		if offBoard != 0 {
			return nil, fmt.Errorf("%s was not written by this lab's selfplay", file)
		}
	}
	return samples, nil
}

func shuffle(rng *rand.Rand, samples []sample) {
	rng.Shuffle(len(samples), func(i, j int) {
		samples[i], samples[j] = samples[j], samples[i]
	})
}
