package scenes

import (
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

func TestAFourthGameIsPlayedFromTheTitleToItsReplay(t *testing.T) {
	u := newUser(t)
	u.openMenu()
	u.click("Nim")
	u.click("How to play")
	u.waitFor("Take sticks")
	u.press(input.Back)
	u.waitFor("Easy")
	if u.sees("Edit map") {
		t.Error("a game that has no editor must not offer one")
	}

	u.click("Play")
	u.click("Take 1")
	u.waitFor("13 sticks left")
	if u.sees("Hint") {
		t.Error("a game that gives no hints must not offer one")
	}
	u.click("Undo")
	u.waitFor("15 sticks left")
	for range 4 {
		u.click("Take 3")
	}
	u.waitFor("Player 1 wins!")

	var moves []string
	for _, d := range u.records[0].Decisions {
		moves = append(moves, d.Move)
	}
	if want := []string{"3", "1", "3", "1", "3", "1", "3"}; !slices.Equal(moves, want) {
		t.Errorf("the moves were %q, want %q", moves, want)
	}

	u.click("Replay")
	u.waitFor("2. Easy: 1")
	u.waitFor("7 / 7")
	u.press(input.Back)
	u.waitFor("this was practice")
}

func TestAGameThatLacksAPartIsRefused(t *testing.T) {
	broken := *nim.Game
	broken.Window.Turns = nil
	err := newUser(t).app.openSeries(schedule.NewSeries(&broken, 1), nil)
	testkit.WantError(t, err, "the window cannot show nim: its Window has neither Turns nor RealTime")
}
