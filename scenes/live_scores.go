package scenes

// This file keeps what a person's game leaves behind: a best score and a replay.

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/settings"
)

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
	case forfeited:
		g.remark = "A game with a fault sets no best score."
	case len(g.series.Odds) > 0:
		g.remark = "A game with odds sets no best score."
	default:
		g.enterScores()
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

func (g *liveGame) enterScores() {
	prefs := g.app.prefs
	gameName := g.series.Game.Name
	var scores []settings.Score
	for _, seat := range g.people() {
		score := g.scoreOf(seat)
		if score.Score > 0 {
			scores = append(scores, score)
		}
	}
	// All are compared before any is entered, or one person's score would be the other's old best.
	for _, score := range scores {
		previous, hadOne := prefs.Best(gameName, score.Where)
		switch {
		case hadOne && score.Score > previous.Score:
			g.newBest = true
			g.remark = fmt.Sprintf("A new best score! The old one was %d.", previous.Score)
		case hadOne && len(g.people()) == 1:
			g.remark = fmt.Sprintf("Your best here is %d.", previous.Score)
		}
	}
	for _, score := range scores {
		prefs.AddScore(gameName, score)
	}
	g.app.report(prefs.Save())
}

func (g *liveGame) scoreOf(seat int) settings.Score {
	var rivals []string
	for other := range g.entrants {
		if other != seat {
			rivals = append(rivals, g.fixture.Seated(other).Spec)
		}
	}
	return settings.Score{
		Score: g.cursor.State.Scores()[seat],
		Where: scoreTable(g.series, rivals),
		Name:  g.fixture.Seated(seat).Name,
		Date:  time.Now().Format(time.DateOnly),
	}
}
