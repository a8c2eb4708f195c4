package scenes

// This file lets the levels appear in a game as the characters of the set-up screen.

import (
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// nameCharacters gives the levels that play against people their characters' names. A name stays if the user has
// chosen it, or if odds refer to it.
func nameCharacters(series schedule.Series, entrants []*referee.Entrant) {
	if !slices.ContainsFunc(entrants, (*referee.Entrant).IsHuman) {
		return
	}
	for _, entrant := range entrants {
		level, isLevel := series.Game.Window.LevelOf(entrant.Spec)
		withoutNumber, _, _ := strings.Cut(entrant.Name, "#")
		_, hasOdds := series.Odds[entrant.Name]
		if isLevel && withoutNumber == level.Bot && !hasOdds {
			var taken []string
			for _, other := range entrants {
				taken = append(taken, other.Name)
			}
			entrant.Name = characterName(level.Name, taken)
		}
	}
}

// characterName tells apart the players who are the same character.
func characterName(name string, taken []string) string {
	for _, suffix := range []string{"", " II", " III"} {
		if !slices.Contains(taken, name+suffix) {
			return name + suffix
		}
	}
	return entry.UniqueName(name, taken)
}

// portraits returns the image of each seat's character, or "" where another player sits.
func (g *liveGame) portraits(fixture referee.Fixture) []string {
	images := make([]string, len(g.entrants))
	for seat := range images {
		if level, found := g.series.Game.Window.LevelOf(fixture.Seated(seat).Spec); found {
			images[seat] = level.Image
		}
	}
	return images
}
