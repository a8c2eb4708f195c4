package pacman

import (
	"fmt"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/testkit"
)

const wantIntroFormat = `pacman 1
5 7 1 7200 %d
#.#####
.......
#.#####
#.##.##
#.#####
`

const wantPrompt = `turn 8
1 2 0 0 0 300 0 0
1 1 4
0
0
0
0
`

func TestProtocolText(t *testing.T) {
	s := gameWithoutItems(1, 0)
	placeItem(s, Apple, xy(1, 4))
	placeItem(s, Boots, xy(1, 2))
	play(s, MoveTicks, Right)
	wantIntro := fmt.Sprintf(wantIntroFormat, game.SeatSeed(0, 0))

	view := s.View(0, game.Time{})
	if view.Intro() != wantIntro || view.Prompt() != wantPrompt {
		t.Errorf("got\n%s%s", view.Intro(), view.Prompt())
	}

	parsed := testkit.Must(ParseIntro(wantIntro))
	parsed = testkit.Must(parsed.Next(wantPrompt))
	if parsed.Intro() != wantIntro || parsed.Prompt() != wantPrompt {
		t.Errorf("read back as\n%s%s", parsed.Intro(), parsed.Prompt())
	}
}

func FuzzProtocol(f *testing.F) {
	sample := gameWithoutItems(4, 0).View(0, game.Time{})
	f.Add(sample.Intro(), sample.Prompt())
	f.Fuzz(func(t *testing.T, intro, prompt string) {
		view, err := ParseIntro(intro)
		if err != nil {
			return
		}
		view, err = view.Next(prompt)
		if err != nil {
			return
		}
		again, err := view.Next(view.Prompt())
		if err != nil || again.Prompt() != view.Prompt() {
			t.Fatalf("it does not read its own prompt: %v", err)
		}
	})
}
