package replay

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/testkit"
)

var (
	storedGames = []string{"pacman", "ballfight", "ataxx"}
	defaultSkin = testkit.Must(assets.DefaultSkin())
)

func storedRecord(gameName string) []byte {
	path := filepath.Join(testkit.Root(), "internal", "catalog", "testdata", gameName+"-v1.json")
	return testkit.Must(os.ReadFile(path))
}

func openStored(gameName string) *Playback {
	g := testkit.Must(catalog.Find(gameName))
	return testkit.Must(Open(g, storedRecord(gameName)))
}

func TestOpenRefusesWhatIsNoTrueRecord(t *testing.T) {
	g := testkit.Must(catalog.Find("ballfight"))
	forged := bytes.Replace(storedRecord("ballfight"), []byte(`"score":119`), []byte(`"score":120`), 1)
	recordWith := map[string][]byte{
		"not a game record":        []byte("hello"),
		`the record is of "ataxx"`: storedRecord("ataxx"),
		"but its moves give 119":   forged,
	}
	for wantError, data := range recordWith {
		_, err := Open(g, data)
		testkit.WantError(t, err, wantError)
	}
}

func TestStepsAndDecisions(t *testing.T) {
	turns := openStored("ballfight")
	if turns.Steps != 9 || !slices.Equal(turns.StepOf, []int{0, 1, 2, 3, 4, 5, 6, 7, 8}) {
		t.Errorf("BallFight has %d steps, with its decisions in %v", turns.Steps, turns.StepOf)
	}
	ticks := openStored("pacman")
	if len(ticks.StepOf) != len(ticks.Record.Decisions) || !slices.Equal(ticks.StepOf[:3], []int{0, 8, 16}) {
		t.Errorf("Pacman has %d decisions, the first in the steps %v", len(ticks.StepOf), ticks.StepOf[:3])
	}
}

func TestSeekStopsAtBothEnds(t *testing.T) {
	p := openStored("ballfight")
	p.Seek(1000)
	if scores := p.Cursor.State.Scores(); p.Cursor.Steps != 9 || !slices.Equal(scores, []int{119, 4}) {
		t.Errorf("the end is step %d, with the scores %v", p.Cursor.Steps, scores)
	}
	if p.Forward() {
		t.Error("there is a step after the end")
	}
	p.Seek(-1)
	if scores := p.Cursor.State.Scores(); p.Cursor.Steps != 0 || !slices.Equal(scores, []int{0, 0}) {
		t.Errorf("the start is step %d, with the scores %v", p.Cursor.Steps, scores)
	}
}

func TestSeekingBackGivesTheSamePicture(t *testing.T) {
	for _, name := range storedGames {
		p := openStored(name)
		p.Seek(p.Steps / 2)
		want := p.Image(defaultSkin)

		p.Seek(p.Steps)
		if bytes.Equal(p.Image(defaultSkin).Pix, want.Pix) {
			t.Errorf("%s looks the same at its end as in its middle", name)
		}
		p.Seek(p.Steps / 2)
		if !bytes.Equal(p.Image(defaultSkin).Pix, want.Pix) {
			t.Errorf("%s looks different after seeking back", name)
		}
	}
}

func TestInputIsThePositionBeforeADecision(t *testing.T) {
	ballfight := openStored("ballfight")
	ballfight.Seek(ballfight.Steps)
	const board = "5x5\n2 1 2 3 1\n1 3 1 2 3\n1 3 1 1 1\n2 2 1 1 1\n3 2 1 3 1\n"
	if got := ballfight.Input(0); got != board {
		t.Errorf("BallFight's first input is %q, want %q", got, board)
	}

	const afterF1 = "position fen x5o/7/2---2/2---2/2---2/7/o4xx o 0 1\ngo "
	if got := openStored("ataxx").Input(1); !strings.Contains(got, afterF1) {
		t.Errorf("Ataxx's second input is %q, want it to hold %q", got, afterF1)
	}

	// A newly started program needs the maze too, though in the game it was sent only once.
	got := openStored("pacman").Input(1)
	if !strings.HasPrefix(got, "pacman 1\n11 21 1 ") || !strings.Contains(got, "#####\nturn 8\n5 11 ") {
		t.Errorf("Pacman's second input is %q", got)
	}
}

func TestTitleAndDetails(t *testing.T) {
	fault := &game.Fault{Kind: game.Late, Message: "too slow"}
	cases := []struct {
		decision       game.Decision
		title, details string
	}{
		{
			decision: game.Decision{Seat: 1, Move: "l0x0", Took: 12340 * time.Microsecond},
			title:    "1. random: l0x0, 12.3 ms",
		},
		{
			decision: game.Decision{Move: "n1x1", Debug: "thinking\n"},
			title:    "1. greedy: n1x1, 0.0 ms",
			details:  "thinking",
		},
		{
			decision: game.Decision{Fault: fault, Warning: "noisy", Debug: "thinking", Took: 2 * time.Second},
			title:    "1. greedy: fault, 2000.0 ms",
			details:  "too slow\nnoisy\nthinking",
		},
	}
	p := openStored("ballfight")
	for _, c := range cases {
		p.Record.Decisions[0] = c.decision
		if p.Title(0) != c.title || p.Details(0) != c.details {
			t.Errorf("got %q and %q, want %q and %q", p.Title(0), p.Details(0), c.title, c.details)
		}
	}
}

func TestHiddenSeedStaysOutOfThePicture(t *testing.T) {
	// An Ataxx game does not depend on its seed, so two pictures can differ only by showing it.
	pictureWith := func(seed int64, hide bool) []byte {
		p := openStored("ataxx")
		p.Record.Setup.Seed = seed
		if hide {
			p.HideSeed()
		}
		p.Seek(5)
		p.Seek(2)
		return p.Image(defaultSkin).Pix
	}
	if bytes.Equal(pictureWith(1, false), pictureWith(2, false)) {
		t.Error("the picture does not show the seed in the first place")
	}
	if !bytes.Equal(pictureWith(1, true), pictureWith(2, true)) {
		t.Error("the picture shows a hidden seed")
	}
}

func TestStillImage(t *testing.T) {
	p := openStored("ataxx")
	p.Seek(20)
	testkit.Golden(t, "ataxx-step-20", p.Image(defaultSkin))
}
