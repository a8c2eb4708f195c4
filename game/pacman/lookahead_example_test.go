package pacman_test

import (
	"fmt"
	"log"

	"github.com/botcade/botcade/game/pacman"
)

// This tries out three steps to the left and three to the right.
func ExampleHelper_Simulate() {
	h, err := pacman.ParseDiagram(`
		#########
		#aa.0..p#
		#########`)
	if err != nil {
		log.Fatal(err)
	}

	now := h.Simulate(1)
	for _, direction := range []pacman.Action{pacman.Left, pacman.Right} {
		future := now.Clone()
		for range 3 {
			future.Move(direction, nil)
		}
		fmt.Println(direction, future.Pacman(0).Score)
	}
	// Output:
	// left 10
	// right 50
}

// In a simulation, any bot can stand in for the rivals.
func ExampleState_Move() {
	h, err := pacman.ParseDiagram(`
		###########
		#0..a1#2#3#
		###########`)
	if err != nil {
		log.Fatal(err)
	}

	future := h.Simulate(1)
	rivals := func(seat int) pacman.Action { return decide(future.Helper(seat)) }
	for range 3 {
		future.Move(pacman.Right, rivals)
	}
	fmt.Println(future.Scores())
	// Output: [0 5 0 0]
}
