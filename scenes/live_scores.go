package scenes

// This file keeps what a person's game leaves behind: a best score and a replay.

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/settings"
)

// whereOf names the rivals and the map, by which best scores are kept. rivals are PLAYER arguments.
func whereOf(series schedule.Series, rivals []string) string {
	g := series.Game
	setup := series.Setup(0, 1+len(rivals))
	where := g.Window.NoMap
	if len(series.Maps) > 0 {
		where = setup.MapName
		// A map of one's own may be changed, and then its old scores say nothing.
		if !slices.Contains(assets.Maps(g.Maps.Extension), series.Maps[0].File) {
			where += fmt.Sprintf(" (version %04x)", uint16(crc32.ChecksumIEEE([]byte(setup.Map))))
		}
	}
	if g.Window.Variant != nil && g.Window.Variant(setup) != "" {
		where += ", " + g.Window.Variant(setup)
	}
	if len(rivals) == 0 {
		return where
	}

	var names []string
	for _, rival := range rivals {
		_, spec := entry.SplitPlayer(rival)
		name, _ := entry.SplitPlayer(spec)
		if spec == entry.Human {
			name = "a friend"
		}
		names = append(names, name)
	}
	slices.Sort(names)
	return "against " + strings.Join(slices.Compact(names), " and ") + ", " + where
}

// keepResult stores the replay and the scores of a game that people have finished, and sets the remark on them.
func (g *liveGame) keepResult() {
	if len(g.people()) == 0 {
		return
	}
	if g.trial {
		g.remark = "This was a trial of your map, so it sets no best score."
		return
	}
	g.app.report(g.keepReplay())
	forfeited := g.series.Game.Window.Turns != nil && slices.ContainsFunc(g.record.Players, hasFaults)
	switch {
	case g.practice:
		g.remark = "With a hint, an undo or a slower speed, this was practice. It sets no best score."
	case !forfeited:
		for _, seat := range g.people() {
			g.enterScore(seat)
		}
		g.app.report(g.app.prefs.Save())
	}
}

func hasFaults(player game.Participant) bool {
	return player.Faults > 0
}

func (g *liveGame) keepReplay() error {
	data, err := g.record.Encode()
	if err != nil {
		return err
	}
	names := g.record.Names()
	title := g.series.Game.Title + ", " + strings.Join(names[:min(2, len(names))], " v ")
	_, err = g.app.saves.Add(saves.Recent, title+recordExtension, data)
	return err
}

func (g *liveGame) enterScore(seat int) {
	state := g.cursor.State
	points := state.Scores()[seat]
	if points <= 0 {
		return
	}
	var rivals []string
	for other := range g.entrants {
		if other != seat {
			rivals = append(rivals, g.fixture.Seated(other).Spec)
		}
	}
	previous, hadOne := g.app.prefs.AddScore(g.series.Game.Name, settings.Score{
		Score: points,
		Where: whereOf(g.series, rivals),
		Name:  g.fixture.Seated(seat).Name,
		Date:  time.Now().Format(time.DateOnly),
	})
	switch {
	case g.newBest:
		// Another person's new best is the better news.
	case hadOne && points > previous:
		g.newBest = true
		g.remark = fmt.Sprintf("A new best score! The old one was %d.", previous)
	case hadOne && len(g.people()) == 1:
		g.remark = fmt.Sprintf("Your best here is %d.", previous)
	}
}
