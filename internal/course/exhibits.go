package course

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/game"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/rubric"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/viewer"
)

// Exhibit lets a student see what a citation speaks of.
type Exhibit struct {
	// Record names the game's file, which lies beside the student's page.
	Record string `json:"record"`
	// Picture is a PNG of the board at the cited decision. It is empty if the whole game is cited.
	Picture []byte `json:"picture,omitempty"`
}

// saveExhibits writes the games that a sheet cites, in place of those of the student's earlier sheet, if any.
func (t *Term) saveExhibits(sheet, earlier *Sheet) error {
	dir := t.Path(studentsFolder)
	if err := t.removeGames(sheet.stem, earlier); err != nil {
		return err
	}
	sheet.Exhibits = map[string][]Exhibit{}
	for _, part := range sheet.Parts {
		exhibits, err := saveCitedGames(dir, sheet.stem, part)
		if err != nil {
			return err
		}
		if len(exhibits) > 0 {
			sheet.Exhibits[part.Column] = exhibits
		}
		// The sheets of a whole class stay in memory, and their games would take much of it.
		for i := range part.Citations {
			part.Citations[i].Record = nil
		}
	}
	return nil
}

// earlierRecords includes the names that the first release may have used, as that kept no sheets.
func earlierRecords(stem string, earlier *Sheet) []string {
	var names []string
	for _, part := range rubric.Parts() {
		names = append(names, recordName(stem, part.Column, 1))
		if earlier != nil {
			for _, exhibit := range earlier.Exhibits[part.Column] {
				names = append(names, filepath.Base(exhibit.Record))
			}
		}
	}
	return names
}

// recordName names the nth game that a part cites, counted from 1.
func recordName(stem, column string, n int) string {
	if n == 1 {
		return fmt.Sprintf("%s-%s.json", stem, column)
	}
	return fmt.Sprintf("%s-%s-%d.json", stem, column, n)
}

// removeGames removes those that a student's page has cited. sheet may be nil.
func (t *Term) removeGames(stem string, sheet *Sheet) error {
	for _, name := range earlierRecords(stem, sheet) {
		for _, file := range append(viewer.Files(name), name) {
			if err := removeIfThere(t.Path(studentsFolder + "/" + file)); err != nil {
				return err
			}
		}
	}
	return nil
}

func removeIfThere(file string) error {
	err := os.Remove(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func saveCitedGames(dir, stem string, part rubric.Part) ([]Exhibit, error) {
	var exhibits []Exhibit
	names := map[*game.Record]string{}
	for _, citation := range part.Citations {
		record := citation.Record
		if names[record] == "" {
			names[record] = recordName(stem, part.Column, len(names)+1)
			if err := saveGame(dir, names[record], record); err != nil {
				return nil, err
			}
		}
		exhibit := Exhibit{Record: names[record]}
		if citation.Decision != rubric.NoDecision {
			picture, err := viewer.Picture(pacmandef.Game, record, citation.Decision)
			if err != nil {
				return nil, err
			}
			exhibit.Picture = picture
		}
		exhibits = append(exhibits, exhibit)
	}
	return exhibits, nil
}

func saveGame(dir, name string, record *game.Record) error {
	data, err := record.Encode()
	if err != nil {
		return err
	}
	if err := files.Replace(filepath.Join(dir, name), data); err != nil {
		return err
	}
	return viewer.AddGame(dir, name, record)
}
