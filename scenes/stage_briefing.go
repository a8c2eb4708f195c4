package scenes

import (
	"context"
	"image"
	"strings"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/scenes/internal/worldmap"
	"github.com/botcade/botcade/sprites"
)

// briefingScene tells of a stage or a daily challenge before it is played.
type briefingScene struct {
	app   *app
	stage *career.Stage
	// goOn leads to the next stage. It is nil if there is none.
	goOn       func()
	endsCareer bool

	form ui.Form
	// preview is nil if the game cannot be set up.
	preview sprites.Picture
	// building is nil unless the rivals are being fetched.
	building *playerBuild
	share    shareLine
}

func newBriefingScene(a *app, stage *career.Stage) *briefingScene {
	s := &briefingScene{app: a, stage: stage, share: shareLine{app: a, daily: stage}}
	_, picture, err := startPicture(stage)
	a.report(err)
	s.preview = picture
	return s
}

// startPicture returns a stage's game at its start, with no players.
func startPicture(stage *career.Stage) (*referee.Cursor, sprites.Picture, error) {
	cursor, err := referee.NewCursor(stage.Game.Rules, stage.Setup())
	if err != nil {
		return nil, nil, err
	}
	return cursor, stage.Game.Picture(cursor.State, castOf(stage)), nil
}

func (*briefingScene) dialog() {}

func (s *briefingScene) close() {
	if s.building != nil {
		s.building.cancel()
	}
}

func (s *briefingScene) update(f *ui.Frame) {
	const widest, previewSide, gap = 700, 230, 14
	showKeyBar(f, menuKeys, "back")
	width := f.DialogWidth(widest)
	wordsWidth := width
	previewWidth := min(previewSide, width*3/10)
	if !f.Upright() {
		wordsWidth -= previewWidth + gap
	}
	wordsHeight := s.wordsHeight(wordsWidth)
	height := wordsHeight + gap + previewSide
	if !f.Upright() {
		height = max(wordsHeight, previewWidth)
	}
	shareHeight := s.share.height(width)

	box := stageDialog(f, s.stage.Title, width, height+shareHeight+ui.RowGap+ui.RowHeight)
	buttons := sprites.CutBottom(&box, ui.RowHeight, ui.RowGap)
	s.share.draw(f, sprites.CutBottom(&box, shareHeight, 0))
	if f.Upright() {
		s.drawPreview(f, sprites.CutTop(&box, max(0, box.Dy()-wordsHeight-gap), gap))
	} else {
		s.drawPreview(f, sprites.CutLeft(&box, previewWidth, gap))
	}
	s.drawWords(f, box)
	s.showButtons(f, buttons)
	s.openGameIfBuilt()
}

// stageDialog is a dialog whose title may be too long for large letters.
func stageDialog(f *ui.Frame, title string, width, height int) image.Rectangle {
	box := f.Dialog("", width, height)
	line := sprites.Box(box.Min.X, box.Min.Y-ui.RowGap-ui.TitleHeight, box.Dx(), ui.TitleHeight)
	style := sprites.Style{Color: f.Colors.Accent, Scale: 2, Align: sprites.AlignCentre, Bold: true}
	f.Label(title, line, shrunkToFit(title, line, style))
	return box
}

func (s *briefingScene) drawPreview(f *ui.Frame, box image.Rectangle) {
	const leastHeight = 56
	if s.preview == nil || box.Dy() < leastHeight {
		return
	}
	if style := s.stage.Game.Window.StylePreview; style != nil {
		style(s.preview, s.app.prefs)
	}
	f.Fill(box, f.Colors.Background)
	s.preview.DrawBoard(f.Within(box), box.Inset(4))
	f.Clip(sprites.Everywhere)
}

const rivalRowHeight = iconSize + ui.RowGap

func (s *briefingScene) wordsHeight(width int) int {
	return rivalRowHeight + paragraphHeight(s.lesson(), width) + ui.RowGap + goalsHeight(s.stage, width)
}

// lesson adds a limit on the moves to what the stage says. A puzzle has its limit in its heading.
func (s *briefingScene) lesson() string {
	if s.stage.Moves == 0 || s.stage.IsPuzzle() {
		return s.stage.Say
	}
	return strings.TrimSpace(s.stage.Say + " You have " + sprites.Count(s.stage.Moves, "move") + ".")
}

func paragraphHeight(text string, width int) int {
	return len(sprites.Wrap(text, width)) * sprites.LineHeight
}

func (s *briefingScene) drawWords(f *ui.Frame, box image.Rectangle) {
	won := s.app.bestStars(s.stage)
	// In a low window the rival gives way to the goals.
	if box.Dy() >= s.wordsHeight(box.Dx()) {
		rival := rivalOf(s.stage)
		row := sprites.CutTop(&box, iconSize, ui.RowGap)
		rival.icon(f.Painter, sprites.CutLeft(&row, iconSize, 10))
		row.Min.Y += max(0, iconSize-sprites.LineHeight-paragraphHeight(rival.about, row.Dx())) / 2
		name := sprites.CutTop(&row, sprites.LineHeight, 0)
		if won > 0 {
			best := sprites.CutRight(&name, len(s.stage.Goals)*worldmap.Star.Rect.Dx(), ui.RowGap)
			drawStarRow(f, won, len(s.stage.Goals), sprites.Centre(best), 1)
		}
		f.Label(rival.name, name, sprites.Style{Color: f.Colors.Accent, Bold: true})
		f.Paragraph(rival.about, row, sprites.Style{Color: f.Colors.Dim})
	}
	drawGoals(f, s.app.bestGoals(s.stage), sprites.CutBottom(&box, goalsHeight(s.stage, box.Dx()), ui.RowGap))
	box.Min.Y += max(0, box.Dy()-paragraphHeight(s.lesson(), box.Dx())) / 2
	f.Paragraph(s.lesson(), box, sprites.Style{})
}

func (a *app) bestStars(stage *career.Stage) int {
	if stage.IsDaily() {
		result, _ := a.prefs.Daily(stage.Game.Name, stage.Day)
		return result.Stars
	}
	return a.prefs.Stars(stage.ID)
}

func (s *briefingScene) showButtons(f *ui.Frame, row image.Rectangle) {
	const buttons = 3
	s.form.Begin(f)
	label := "Play"
	if s.building != nil {
		label = "Loading"
	}
	if s.form.MainButton(label, sprites.Column(row, 1, buttons, ui.RowGap)) && s.building == nil {
		s.building = startStageBuild(s.stage)
	}
	if s.form.Button("Back", sprites.Column(row, 0, buttons, ui.RowGap)) || f.Pressed(input.Back) {
		s.app.scenes.close(s)
		// The game must not open after all.
		s.close()
		s.building = nil
	}
	last := sprites.Column(row, 2, buttons, ui.RowGap)
	if s.share.text() != "" {
		s.share.showButton(f, &s.form, last)
	} else if s.form.Button("How to play", last) {
		s.app.scenes.open(&helpScene{app: s.app, game: s.stage.Game})
	}
}

// startStageBuild does not wait, because a browser may have to download the champion first.
func startStageBuild(stage *career.Stage) *playerBuild {
	ctx, cancel := context.WithCancel(context.Background())
	build := &playerBuild{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(build.done)
		defer cancel()
		build.entrants, build.err = stage.Entrants(ctx, personInStage)
	}()
	return build
}

func (s *briefingScene) openGameIfBuilt() {
	build := s.building
	if build == nil || !build.finished() {
		return
	}
	s.building = nil
	if build.err != nil {
		s.app.report(build.err)
		return
	}
	for seat, name := range namesIn(s.stage) {
		build.entrants[seat].Name = name
	}
	try := &stageTry{stage: s.stage, goOn: s.goOn, endsCareer: s.endsCareer}
	live := &liveGame{app: s.app, series: s.stage.Series(), entrants: build.entrants, try: try}
	if err := live.restart(nil); err != nil {
		s.app.report(err)
		return
	}
	s.app.scenes.close(s)
	s.app.showGame(live)
}
