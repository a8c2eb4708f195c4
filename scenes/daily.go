package scenes

import (
	"fmt"
	"image"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/scenes/internal/worldmap"
	"github.com/botcade/botcade/sprites"
)

// openDaily opens the briefing of today's challenge.
func (a *app) openDaily(g *gamedef.Game) error {
	stage, err := career.Daily(g, a.now())
	if err != nil {
		return err
	}
	a.scenes.open(newBriefingScene(a, stage))
	return nil
}

// hasDaily is false also in a build that lacks the challenge's bots, such as the course's hand-out.
func hasDaily(g *gamedef.Game) bool {
	return g.Daily != nil && g.Bots.Has(g.Daily(0, game.NewRand(1)).Pacer)
}

const (
	sharePadding = 6
	weekHeight   = 28
	daysOfAWeek  = 7
)

// shareLine shows the last week of a daily challenge and the day's best result, and copies that.
// For any other stage it takes no room.
type shareLine struct {
	app   *app
	daily *career.Stage
	// copying is nil unless the clipboard has yet to answer.
	copying <-chan error
}

func (s *shareLine) streak() int {
	return s.app.prefs.Streak(s.daily.Game.Name, s.daily.Day)
}

// text is empty until the challenge has been played.
func (s *shareLine) text() string {
	if !s.daily.IsDaily() {
		return ""
	}
	result, played := s.app.prefs.Daily(s.daily.Game.Name, s.daily.Day)
	if !played {
		return ""
	}
	return career.ShareLine(s.daily, result, s.streak())
}

// summary has the stars in words, because the font's empty star looks like its full one.
func (s *shareLine) summary() string {
	result, played := s.app.prefs.Daily(s.daily.Game.Name, s.daily.Day)
	if !played {
		return ""
	}
	all := sprites.Count(len(s.daily.Goals), "star")
	return fmt.Sprintf("Your best: %d of %s, %s", result.Stars, all, career.ScoreText(s.daily, result))
}

func (s *shareLine) height(width int) int {
	if !s.daily.IsDaily() {
		return 0
	}
	return weekHeight + paragraphHeight(s.summary(), width)
}

func (s *shareLine) draw(f *ui.Frame, box image.Rectangle) {
	if !s.daily.IsDaily() {
		return
	}
	s.drawWeek(f, sprites.CutTop(&box, weekHeight, 0))
	f.Paragraph(s.summary(), box, sprites.Style{Color: f.Colors.Good, Align: sprites.AlignCentre})
}

// drawWeek draws a box for each of the last days, with a flame on those that earned a star.
func (s *shareLine) drawWeek(f *ui.Frame, row image.Rectangle) {
	const side, gap = 20, 2
	words := "Start a streak!"
	if s.streak() > 0 {
		words = "Streak: " + sprites.Count(s.streak(), "day")
	}
	row = ui.Narrowed(row, daysOfAWeek*(side+gap)+sharePadding+sprites.TextWidth(words))
	for ago := daysOfAWeek - 1; ago >= 0; ago-- {
		day := s.daily.Day.AddDate(0, 0, -ago)
		box := sprites.Around(sprites.Centre(sprites.CutLeft(&row, side, gap)), side, side)
		f.Fill(box, f.Colors.Background)
		if ago == 0 {
			f.Frame(box, 1, f.Colors.Accent)
		}
		if result, _ := s.app.prefs.Daily(s.daily.Game.Name, day); result.Stars > 0 {
			drawPicture(f, worldmap.Flame, sprites.Centre(box), 1)
		} else {
			f.Label(day.Weekday().String()[:1], box, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
		}
	}
	f.Label(words, row, sprites.Style{Align: sprites.AlignRight})
}

func (s *shareLine) showButton(f *ui.Frame, form *ui.Form, box image.Rectangle) {
	if form.Button("Copy result", box) {
		s.copying = s.app.copyText(s.text())
	}
	select {
	case err := <-s.copying:
		s.copying = nil
		s.reportCopy(f, err)
	default:
	}
}

// reportCopy offers the line in another way if the clipboard has failed.
func (s *shareLine) reportCopy(f *ui.Frame, err error) {
	switch {
	case err == nil:
		s.app.notify("Copied. Paste it to a friend!")
	case f.AskText != nil:
		// A browser's own dialog has text that can be selected. What the user types there is of no use.
		f.AskText("Copy this line:", s.text())
	default:
		fmt.Fprintln(s.app.log, s.text())
		s.app.ask("Not copied", fmt.Sprintf("%s\n\nThe line to share is on the terminal; %v.", s.summary(), err),
			answer{label: "OK"})
	}
}
