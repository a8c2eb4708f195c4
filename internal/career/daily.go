package career

import (
	"fmt"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/settings"
)

// Daily returns the challenge for the date that a time has in its own zone. The game's Daily must not be nil.
func Daily(g *gamedef.Game, now time.Time) (*Stage, error) {
	year, month, day := now.Date()
	stage := &Stage{
		Game: g,
		Day:  time.Date(year, month, day, 0, 0, 0, 0, time.UTC),
		// 14 March 2026 has the seed 20260314.
		Seed: int64(year*10_000 + int(month)*100 + day),
	}
	stage.ID = g.Name + "/daily-" + stage.Day.Format(time.DateOnly)
	stage.Title = stage.Day.Format("Monday 2 January")

	board := g.Daily(stage.Seed)
	stage.Say = board.Say
	stage.Map = board.Map
	stage.Options = board.Options
	if err := stage.setRivals(strings.Join(board.Rivals, " ")); err != nil {
		return nil, err
	}
	for _, star := range board.Stars {
		if err := stage.addGoal(star); err != nil {
			return nil, err
		}
	}
	return stage, nil
}

// ShareLine returns the line that a player copies, such as "botcade Ataxx 2026-03-14 ★★☆ 31:14, 3 days in a row".
func ShareLine(daily *Stage, result settings.DailyResult, streak int) string {
	won := min(result.Stars, len(daily.Goals))
	stars := strings.Repeat("★", won) + strings.Repeat("☆", len(daily.Goals)-won)
	line := fmt.Sprintf("botcade %s %s %s %d", daily.Game.Title, daily.Day.Format(time.DateOnly), stars, result.Score)
	if len(daily.Rivals) > 0 {
		line += fmt.Sprintf(":%d", result.Score-result.Lead)
	}
	if result.Helped {
		line += " with help"
	}
	if streak > 1 {
		line += fmt.Sprintf(", %d days in a row", streak)
	}
	return line
}
