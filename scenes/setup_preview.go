package scenes

import (
	"image"
	"maps"
	"strings"

	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// preview is the set-up screen's picture of the board.
type preview struct {
	// picture is nil if no game can be started. The map's field then says why.
	picture  sprites.Picture
	madeFrom previewInputs
	// fresh is cleared to have the preview made again, even from the same inputs.
	fresh bool
}

// previewInputs are all the choices that the board depends on.
type previewInputs struct {
	mapPath string
	options map[string]string
	seed    int64
	seats   int
}

func (p previewInputs) equal(other previewInputs) bool {
	return p.mapPath == other.mapPath &&
		maps.Equal(p.options, other.options) &&
		p.seed == other.seed &&
		p.seats == other.seats
}

// updatePreview reads the map again if a choice has changed.
func (s *setupScene) updatePreview() {
	inputs := previewInputs{mapPath: s.mapPath(), options: s.series.Options, seed: s.series.Seed, seats: s.seats}
	if s.preview.fresh && inputs.equal(s.preview.madeFrom) {
		return
	}
	picture, err := s.loadBoard()
	s.preview = preview{picture: picture, madeFrom: inputs, fresh: true}
	s.mapField.Problem = ""
	if err != nil {
		s.mapField.Problem = err.Error()
	}
}

// loadBoard reads the chosen map into the series, and returns the picture of a game that is about to start on it.
func (s *setupScene) loadBoard() (sprites.Picture, error) {
	if err := loadMap(&s.series, s.mapPath()); err != nil {
		return nil, err
	}
	setup := s.series.Setup(0, s.seats)
	state, err := s.game.Rules.New(setup)
	if err != nil {
		return nil, err
	}
	return s.game.Picture(state, sprites.Cast{Setup: setup, Names: make([]string, s.seats)}), nil
}

// loadMap reads one map file into a series. An empty path means the game's default.
func loadMap(series *schedule.Series, path string) error {
	var paths []string
	if path != "" {
		paths = []string{path}
	}
	// The warnings are left out, because a map that has some can still be played.
	_, err := series.LoadMaps(paths)
	return err
}

// showPreview draws the board, unless its room is needed to show a problem.
func (s *setupScene) showPreview(f *ui.Frame, area image.Rectangle, noteWidth int) {
	if problem := s.problemToShowInFull(noteWidth); problem != "" {
		f.Panel(area, f.Colors.Bad)
		f.Paragraph(problem, area.Inset(12), sprites.Style{Color: f.Colors.Bad})
		return
	}
	if style := s.game.Window.StylePreview; style != nil {
		style(s.preview.picture, s.app.prefs)
	}
	s.preview.picture.DrawBoard(f.Painter, area)
}

// problemToShowInFull returns the map's problem, or else the first one that does not fit under its player's field.
func (s *setupScene) problemToShowInFull(noteWidth int) string {
	if s.mapField.Problem != "" {
		return s.mapField.Problem
	}
	for seat := range s.seats {
		problem := s.players[seat].Problem
		if strings.Contains(problem, "\n") || sprites.TextWidth(problem) > noteWidth {
			return problem
		}
	}
	return ""
}
