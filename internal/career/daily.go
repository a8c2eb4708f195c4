package career

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/settings"
)

// maxDraws is far more boards than a day needs.
const maxDraws = 200

// Daily returns the challenge for the date that a time has in its own zone. A bot with a person's weaknesses has
// earned all of its stars.
func Daily(g *gamedef.Game, now time.Time) (*Stage, error) {
	if g.Daily == nil {
		return nil, fmt.Errorf("%s has no daily challenge", g.Title)
	}
	year, month, day := now.Date()
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	const secondsPerDay = 24 * 60 * 60
	// A clock may be set to any year, but a game counts on a number that is not negative.
	dayNumber := max(int(date.Unix()/secondsPerDay), 0)
	// 14 March 2026 has the seed 20260314.
	seed := int64(year*10_000 + int(month)*100 + day)

	rng := game.NewRand(seed)
	for range maxDraws {
		stage := &Stage{
			Game:  g,
			ID:    g.Name + "/daily-" + date.Format(time.DateOnly),
			Day:   date,
			Title: date.Format("Monday 2 January"),
			Seed:  seed,
		}
		reachable, err := stage.setBoard(g.Daily(dayNumber, rng))
		if err != nil {
			return nil, err
		}
		if reachable {
			return stage, nil
		}
	}
	return nil, fmt.Errorf("found no fair board for %s; try again tomorrow", date.Format(time.DateOnly))
}

// setBoard reports whether the board's pacer earns every star.
func (s *Stage) setBoard(board gamedef.DailyBoard) (bool, error) {
	s.Say = board.Say
	s.Map = board.Map
	s.Options = board.Options
	s.Rivals = board.Rivals

	var bots []referee.Bot
	for _, name := range slices.Concat([]string{board.Pacer}, board.Rivals) {
		if !s.Game.Bots.Has(name) {
			return false, fmt.Errorf("the daily challenge needs the bot %s, which this botcade was built without", name)
		}
		bots = append(bots, s.Game.Bots.New(name))
	}
	tracker, err := s.rehearse(bots)
	if err != nil {
		return false, err
	}
	for _, star := range board.Stars(scoreOf(tracker.state, s.Seat)) {
		if err := s.addGoal(star); err != nil {
			return false, err
		}
	}
	return tracker.Stars() == len(s.Goals), nil
}

// ShareLine returns the line that a player copies, such as "botcade Ataxx 2026-03-14 ★★☆ 31:14, 3 days in a row".
func ShareLine(daily *Stage, result settings.DailyResult, streak int) string {
	line := fmt.Sprintf("botcade %s %s %s %s",
		daily.Game.Title, daily.Day.Format(time.DateOnly), starRow(daily, result.Stars), ScoreText(daily, result))
	if streak > 1 {
		line += fmt.Sprintf(", %d days in a row", streak)
	}
	return line
}

func starRow(stage *Stage, stars int) string {
	won := min(stars, len(stage.Goals))
	return strings.Repeat("★", won) + strings.Repeat("☆", len(stage.Goals)-won)
}

// ScoreText has the person's score, the best rival's if there is one, and whether there was help.
func ScoreText(stage *Stage, result settings.DailyResult) string {
	text := strconv.Itoa(result.Score)
	if len(stage.Rivals) > 0 {
		text += fmt.Sprintf(":%d", result.Score-result.Lead)
	}
	if result.Helped {
		text += " with help"
	}
	return text
}
