// Package show writes show.html, which presents a tournament on a projector one slide at a time.
// docs/show.md describes it for users.
//
// Every slide is made here, and holds only what the audience may know by then. The page's scripts move between the
// slides, and play the games in the viewer, which the caller installs in the same folder.
package show

import (
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/viewer"
)

// File is the page's name in a tournament's folder.
const File = "show.html"

//go:embed page
var pageFiles embed.FS

// Contest is what a show is about.
type Contest struct {
	// Title is the game's.
	Title string
	// Played counts the games, and Planned those that a round robin has when it is complete.
	Played, Planned int
	// Places has the ranked entrants, from first to last.
	Places []Place
	// Rounds is nil for a round robin.
	Rounds *store.Rounds
	// RankingAfter returns the ranking of a Swiss after some number of its rounds.
	RankingAfter func(rounds int) []store.Ranked
	// Verify referees a record again, as the viewer will. It may be nil.
	Verify func(*game.Record) error
}

// Place is an entrant's line in the standings.
type Place struct {
	Name string
	Rank int
	// Points is the number as the standings print it.
	Points string
}

func (c Contest) isFinished() bool {
	if c.Rounds != nil {
		return c.Rounds.Finished
	}
	return c.Played >= c.Planned
}

func (c Contest) isKnockout() bool {
	return c.Rounds != nil && c.Rounds.Format == store.Knockout
}

// page is what fills in show.html.
type page struct {
	Title  string
	Slides []slide
	Style  template.CSS
	Script template.JS
}

// Write writes the show into a tournament's folder, with what the viewer needs to play its games from a file.
// A game whose record has been deleted or damaged is left out.
func Write(dir string, contest Contest) error {
	slides, err := makeSlides(dir, contest)
	if err != nil {
		return err
	}
	slides, err = contest.publishGames(dir, slides)
	if err != nil {
		return err
	}
	style, err := joinFiles("page/*.css")
	if err != nil {
		return err
	}
	script, err := joinFiles("page/*.js")
	if err != nil {
		return err
	}
	layout, err := template.ParseFS(pageFiles, "page/"+File)
	if err != nil {
		return err
	}
	content := page{Title: contest.Title, Slides: slides, Style: template.CSS(style), Script: template.JS(script)}
	return files.ReplaceWith(filepath.Join(dir, File), func(out io.Writer) error {
		return layout.Execute(out, content)
	})
}

func joinFiles(pattern string) (string, error) {
	names, err := fs.Glob(pageFiles, pattern)
	if err != nil {
		return "", err
	}
	var joined []byte
	for _, name := range names {
		data, err := pageFiles.ReadFile(name)
		if err != nil {
			return "", err
		}
		joined = append(joined, data...)
	}
	return string(joined), nil
}

// publishGames returns the slides without those whose games cannot be played.
func (c Contest) publishGames(dir string, slides []slide) ([]slide, error) {
	var kept []slide
	for _, s := range slides {
		if s.Kind == gameSlide {
			playable, err := c.publishGame(dir, s.Record)
			if err != nil {
				return nil, fmt.Errorf("preparing a game for the show: %w", err)
			}
			if !playable {
				continue
			}
		}
		kept = append(kept, s)
	}
	return kept, nil
}

func (c Contest) publishGame(dir, recordPath string) (playable bool, err error) {
	// The report has just brought the scripts of its own games up to date, and removed the others.
	if _, err := os.Stat(filepath.Join(dir, viewer.Files(recordPath)[0])); err == nil {
		return true, nil
	}
	data, err := os.ReadFile(filepath.Join(dir, recordPath))
	// People delete records to save space.
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	record, damage := game.ParseRecord(data)
	if damage == nil && c.Verify != nil {
		damage = c.Verify(record)
	}
	if damage == nil {
		return true, viewer.AddGame(dir, recordPath, record)
	}
	return false, nil
}
