package viewer

// This file makes the games that the tests look at.

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

// samplePath returns the path of a game's record in the first version of the format.
func samplePath(g *gamedef.Game) string {
	return filepath.Join(testkit.Root(), "internal", "catalog", "testdata", g.Name+"-v1.json")
}

func readSample(t *testing.T, g *gamedef.Game) *game.Record {
	t.Helper()
	_, record, err := catalog.ReadRecord(testkit.Must(os.ReadFile(samplePath(g))))
	testkit.Check(t, err)
	return record
}

const (
	rudeName = `<img src=x onerror="uncaught.push('a name ran')">`
	rudeText = `<script>uncaught.push("debug text ran")</script>`
)

// playTable plays Pacman for four. Two of the bots explain each decision, and make a fault now and then.
func playTable(t *testing.T) *game.Record {
	t.Helper()
	const turnsBetweenFaults = 300
	withFaults := *pacman.Game
	withFaults.Bots.New = func(name string) referee.Bot {
		bot := pacman.Game.Bots.New(name)
		if name != "random" {
			return bot
		}
		turn := 0
		return func(view game.View) (move, debug string) {
			turn++
			move, _ = bot(view)
			if turn%turnsBetweenFaults == 0 {
				move = "sideways"
			}
			return move, fmt.Sprintf("@mark 1 1\n@say turn %d\n%s\n", turn, rudeText)
		}
	}
	record := gametest.Play(t, gametest.Series(&withFaults, 1), "example", "random", "example", "random")
	names := []string{"student-a", "学生-b", "student-c", rudeName}
	for i := range record.Players {
		record.Players[i].Name = names[record.Players[i].Seat]
	}
	return record
}

// publish puts a record into a folder as the viewer's callers do.
func publish(t *testing.T, dir, recordPath string, record *game.Record) {
	t.Helper()
	testkit.Check(t, files.Tree{recordPath: testkit.Must(record.Encode())}.Write(dir))
	testkit.Check(t, AddGame(dir, recordPath, record))
}

// numbersOf returns the numbers, from 1, of the decisions that pass a test.
func numbersOf(record *game.Record, wanted func(game.Decision) bool) []int {
	var numbers []int
	for i, decision := range record.Decisions {
		if wanted(decision) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func numbersOfSeat(record *game.Record, seat int) []int {
	return numbersOf(record, func(d game.Decision) bool { return d.Seat == seat })
}
