package ataxx_test

import (
	"fmt"
	"log"

	"github.com/botcade/botcade/game/ataxx"
)

// A greedy bot tries every move, and keeps the one after which it leads by most.
func Example() {
	position, err := ataxx.ParseFEN("7/7/7/2oo3/2o4/7/x6 x")
	if err != nil {
		log.Fatal(err)
	}
	me := position.Turn
	moves := position.Moves(nil)

	best := moves[0]
	for _, move := range moves {
		if position.Play(move).Lead(me) > position.Play(best).Lead(me) {
			best = move
		}
	}
	fmt.Println(best, "flips", position.Flips(best).Count(), "stones")
	// Output: a1b3 flips 2 stones
}

// A copy is written as its target, and a jump as its source and target.
func ExamplePosition_Moves() {
	fmt.Println(ataxx.Start().Moves(nil))
	// Output: [f1 f2 g2 a6 b6 b7 g1e1 g1e2 g1e3 g1f3 g1g3 a7a5 a7b5 a7c5 a7c6 a7c7]
}

// Play leaves the old position as it was, so a bot can look ahead freely.
func ExamplePosition_Play() {
	before := ataxx.Start()
	move, err := before.ParseMove("f2")
	if err != nil {
		log.Fatal(err)
	}
	after := before.Play(move)
	fmt.Println(before)
	fmt.Println(after)
	// Output:
	// x5o/7/7/7/7/7/o5x x 0 1
	// x5o/7/7/7/7/5x1/o5x o 0 1
}

// This finds the free squares that are next to a stone of o.
func ExampleBitboard() {
	position := ataxx.Start()
	targets := position.Stones[ataxx.O].Grow() & position.Empty()
	for square := range targets.Squares() {
		fmt.Println(square)
	}
	// Output:
	// b1
	// a2
	// b2
	// f6
	// g6
	// f7
}
