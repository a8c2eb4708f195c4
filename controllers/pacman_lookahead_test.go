package controllers

import (
	"fmt"
	"strings"
	"testing"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/testkit"
)

func TestLookaheadSeesWhatAWayBrings(t *testing.T) {
	tests := []struct {
		name, diagram string
		want          pacman.Action
	}{
		{"the richer end", "#a0......p#\nlength=60", pacman.Right},
		{"no time for the richer end", "#a0......p#\nlength=40", pacman.Left},
		{"boots before an apple", "#a0b#\nlength=8", pacman.Right},
		{"a theft", "#1.0a#2#3#\npacman=0 star=20\npacman=1 score=500", pacman.Left},
		{"walled in", "#0#\ntick=0", pacman.Stay},
	}
	for _, test := range tests {
		// Without a row of walls, each cell would lead to itself across the border.
		width := strings.Index(test.diagram, "\n")
		diagram := strings.Repeat("#", width) + "\n" + test.diagram
		for seed := range 10 {
			h := testkit.Must(pacman.ParseDiagram(fmt.Sprintf("%s\nseed=%d", diagram, seed)))
			bot := &lookahead{}
			bot.Initialize(h)
			if got := bot.Decide(h); got != test.want {
				t.Errorf("%s, seed %d: it goes %v, want %v", test.name, seed, got, test.want)
			}
		}
	}
}
