package rubric

import (
	"os/exec"
	"path/filepath"
	"testing"

	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

func TestMarksOfCPPPrograms(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "g++")
	program := filepath.Join(t.TempDir(), "answers.exe")
	headers := filepath.Join(testkit.Root(), "internal/catalog/pacman/starters/cpp")
	compile := exec.Command("g++", "-std=c++17", "-O1", "-I", headers, "-o", program, "testdata/answers.cpp")
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	cases := []struct {
		ai        homework.AI
		class     string
		low, high float64
	}{
		{homework.AI11, "Obvious", 20, 20},
		{homework.AI11, "LastOfATie", 20, 20},
		{homework.AI11, "Planner", 20, 20},
		{homework.AI12, "NearestFruit", 20, 20},
		{homework.AI21, "Planner", 20, 20},
		{homework.AI22, "NearestFruit", 20, 20},

		{homework.AI11, "NearestFruit", 8, 12},
		{homework.AI11, "TakesSealedApples", 0, 0},
		{homework.AI12, "Obvious", 0, 0},
		{homework.AI21, "Obvious", 10, 10},
		{homework.AI21, "CrashesWithoutAStar", 0, 0},
	}
	for _, c := range cases {
		t.Run(string(c.ai)+" "+c.class, func(t *testing.T) {
			t.Parallel()
			seater := pacmandef.Game.Programs.Protocol.Connect(protocol.Program{
				Command:   process.Command{Args: []string{program, c.class}},
				StartTime: referee.StartUp,
			})
			part := testkit.Must(rubrics()[0].MarkAI(t.Context(), c.ai, seater))[0]
			if part.Marks < c.low || part.Marks > c.high {
				t.Errorf("got %v marks, want %v to %v. %s", part.Marks, c.low, c.high, part.Reason)
			}
		})
	}
}
