package sprites

import (
	"testing"

	"github.com/botcade/botcade/game/pacman"
)

func TestPacmanSoundsAsThePersonSeesIt(t *testing.T) {
	const nobody = -1
	g := newPacmanGame(shippedMaze("sprout.txt"), 4)
	g.View = cameraOn(0)
	for event, want := range map[pacman.Event]Cue{
		{Seat: 0, Item: pacman.Apple, Victim: nobody}: Munch,
		{Seat: 1, Item: pacman.Apple, Victim: nobody}: Silence,
		{Seat: 0, Item: pacman.Boots, Victim: nobody}: Dash,
		{Seat: 1, Item: pacman.Star, Victim: nobody}:  Power,
		{Seat: 0, Item: pacman.Star, Victim: 1}:       Theft,
		{Seat: 1, Item: pacman.Star, Victim: 2}:       Theft,
		{Seat: 1, Item: pacman.Star, Victim: 0}:       Robbed,
	} {
		if got := g.cueFor(event); got != want {
			t.Errorf("%+v has cue %d, want %d", event, got, want)
		}
	}
	for item := range pacman.ItemKinds {
		if cuesOfItems[item] == Silence {
			t.Errorf("%v has no sound", item)
		}
	}
}

func TestPacmanCountsItsLastSecondsAndTellsOfAPowersEnd(t *testing.T) {
	g := newPacmanGame(shippedMaze("sprout.txt"), 1)
	g.View = cameraOn(0)
	heard := map[Cue]int{}
	for !g.state.Over() {
		g.play(1)
		heard[g.Cue()]++
	}
	if heard[Countdown] != countedSeconds || heard[Expire] == 0 {
		t.Errorf("the cues and their counts are %v", heard)
	}
}
func TestACalmPowerDoesNotBlink(t *testing.T) {
	for left := 1; left <= pacman.TicksPerSecond; left++ {
		if opacity := (effect{ticksLeft: left}).opacity(true); opacity != 0.5 {
			t.Fatalf("with %d ticks left the opacity is %v", left, opacity)
		}
	}
}
