package scenes

import (
	"fmt"
	"hash/crc32"
	"image"
	"math"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/scenes/internal/worldmap"
	"github.com/botcade/botcade/sprites"
)

const (
	careerHeaderHeight = ui.RowHeight + 2*ui.RowGap
	// stagesPerPage is for a career that is too long for one map.
	stagesPerPage = 12
)

// careerScene is the map of a career. The player's figure walks along its road to the stage that has the focus.
type careerScene struct {
	app    *app
	title  string
	stages career.Career
	// loose is set for stages that were opened one by one. They have no order, so all are open.
	loose bool

	form ui.Form
	// world shows the stages from first on. It is nil until it has been laid out.
	world *worldmap.Map
	first int
	// chosen is the stage that has the focus, or had it last. If refocus is set, it gets it in the next tick.
	chosen  int
	refocus bool
	// way is where the figure is: 2 at stage 2, and 2.5 halfway to the next.
	way float64
	// briefOnArrival opens the chosen stage when the figure gets there.
	briefOnArrival bool
	// wasOpen tells when a stage opens, and openedAt has the tick in which that was last seen, by stage.
	wasOpen  []bool
	openedAt map[int]int
}

func newCareerScene(a *app, title string, stages career.Career) *careerScene {
	s := &careerScene{app: a, title: title, stages: stages, openedAt: map[int]int{}}
	s.choose(stages.Next(a.prefs))
	s.way = float64(s.chosen)
	return s
}

func (s *careerScene) isOpen(i int) bool {
	return s.loose || s.stages.IsOpen(i, s.app.prefs)
}

// isComplete reports whether the last stage of a career has a star.
func (s *careerScene) isComplete() bool {
	last := len(s.stages) - 1
	return !s.loose && last > 0 && s.app.prefs.Stars(s.stages[last].ID) > 0
}

// page returns the stages of the map on which one of them lies.
func (s *careerScene) page(stage int) (first, end int) {
	if len(s.stages) <= worldmap.MostStops {
		return 0, len(s.stages)
	}
	first = stage - stage%stagesPerPage
	return first, min(first+stagesPerPage, len(s.stages))
}

func (s *careerScene) choose(stage int) {
	s.chosen = stage
	s.refocus = true
}

func (s *careerScene) update(f *ui.Frame) {
	showKeyBar(f, menuKeys, "back")
	// A stage that opens may lie on the next map, so this comes before the layout.
	if !f.Covered {
		s.noticeOpenings(f)
	}
	s.layOut(f)
	s.world.Draw(f.Painter, f.Tick)
	s.form.Begin(f)
	s.showStops(f)
	s.walk(f)
	s.drawFigure(f)
	s.showHeader(f)
	if f.In.Dropped != "" {
		s.app.importPath(f.In.Dropped)
	}
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
	}
}

// layOut paints the world anew if the window or the page has changed.
func (s *careerScene) layOut(f *ui.Frame) {
	first, end := s.page(s.chosen)
	if s.world != nil && s.world.Area == f.Area && s.first == first && len(s.world.Stops) == end-first {
		return
	}
	s.first = first
	seed := int64(crc32.ChecksumIEEE([]byte(s.stages[0].Game.Name))) + int64(first/stagesPerPage)
	s.world = worldmap.New(f.Area, careerHeaderHeight, end-first, seed)
	s.way = min(max(s.way, float64(first)), float64(end-1))
}

func (s *careerScene) noticeOpenings(f *ui.Frame) {
	for i := range s.stages {
		if i == len(s.wasOpen) {
			s.wasOpen = append(s.wasOpen, s.isOpen(i))
		}
		if s.isOpen(i) && !s.wasOpen[i] {
			s.wasOpen[i] = true
			s.openedAt[i] = f.Tick
			s.choose(i)
			f.Sound(sprites.Unlock)
		}
	}
}

func (s *careerScene) showStops(f *ui.Frame) {
	wanted := s.chosen
	for i, stop := range s.world.Stops {
		stage := s.first + i
		if s.refocus && stage == wanted {
			s.form.Focus()
		}
		pressed, focused := s.form.Area(stopBox(s.world, stop))
		if focused && !s.refocus && stage != s.chosen {
			s.chosen = stage
			s.briefOnArrival = false
		}
		if pressed {
			s.enter(f, stage)
		}
	}
	s.refocus = false
	for i, stop := range s.world.Stops {
		s.drawStop(f, s.first+i, stop)
	}
}

func (s *careerScene) enter(f *ui.Frame, stage int) {
	if s.isOpen(stage) {
		s.brief(stage)
		return
	}
	f.Sound(sprites.Refuse)
	s.app.notify(fmt.Sprintf("Win a star in stage %d to open this one.", stage))
}

func (s *careerScene) brief(stage int) {
	s.briefOnArrival = false
	briefing := newBriefingScene(s.app, s.stages[stage])
	briefing.endsCareer = !s.loose && len(s.stages) > 1 && stage == len(s.stages)-1
	if stage+1 < len(s.stages) {
		briefing.goOn = func() {
			s.choose(stage + 1)
			s.briefOnArrival = true
		}
	}
	s.app.scenes.open(briefing)
}

// walk brings the figure nearer to the chosen stage, as far as the road is open.
func (s *careerScene) walk(f *ui.Frame) {
	// It hurries over a long way.
	const leastStep, shareOfTheRest = 1.0 / 36, 1.0 / 16
	stage := s.chosen
	for stage > s.first && !s.isOpen(stage) {
		stage--
	}
	rest := float64(stage) - s.way
	step := max(leastStep, shareOfTheRest*math.Abs(rest))
	if math.Abs(rest) > step && !f.Calm {
		s.way += math.Copysign(step, rest)
		return
	}
	s.way = float64(stage)
	if s.briefOnArrival && stage == s.chosen && !f.Covered {
		s.brief(stage)
	}
}

func (s *careerScene) showHeader(f *ui.Frame) {
	const starsWidth = 96
	area := f.Area
	bar := sprites.CutTop(&area, careerHeaderHeight, 0)
	f.Fill(bar, sprites.Fade(f.Colors.Background, 0.75))
	row := bar.Inset(ui.RowGap)
	if f.SymbolButton(ui.BackSymbol, sprites.CutLeft(&row, ui.RowHeight, 12)) {
		f.In.Pressed |= input.Back
	}
	s.showPageButton(&row)
	won, all := s.stages.Stars(s.app.prefs)
	stars := sprites.CutRight(&row, starsWidth, ui.RowGap)
	drawCounted(f, worldmap.Star, fmt.Sprintf("%d/%d", won, all), stars, sprites.Style{Scale: 2})
	if s.isComplete() {
		drawPicture(f, worldmap.Trophy, sprites.Centre(sprites.CutRight(&row, ui.RowHeight, ui.RowGap)), 2)
	}
	style := sprites.Style{Color: f.Colors.Accent, Scale: 2, Bold: true}
	f.Label(s.title, row, shrunkToFit(s.title, row, style))
}

// shrunkToFit returns a style with small letters if the large ones are too wide.
func shrunkToFit(text string, box image.Rectangle, style sprites.Style) sprites.Style {
	if sprites.TextWidth(text)*style.Scale > box.Dx() {
		style.Scale = 1
	}
	return style
}

// showPageButton takes its room off the right of a row, if the career has several maps.
func (s *careerScene) showPageButton(row *image.Rectangle) {
	if len(s.world.Stops) == len(s.stages) {
		return
	}
	if s.form.Button("More", sprites.CutRight(row, ui.RowHeight+16, ui.RowGap)) {
		_, end := s.page(s.chosen)
		s.choose(end % len(s.stages))
	}
}
