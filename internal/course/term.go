package course

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/course/handin"
	"github.com/botcade/botcade/internal/course/rubric"
	"github.com/botcade/botcade/internal/files"
)

// These lie in a term's folder. Students may see all that is in studentsFolder, and nothing else.
const (
	termFile       = "term.json"
	lockFile       = ".lock"
	classPageFile  = "index.html"
	studentsFolder = "students"
	teacherFolder  = "teacher"
)

// The format and the version of termFile, which also stand for the sheets' files.
const (
	termFormat  = "botcade-marks"
	termVersion = 1
)

// Term is the folder that holds a class's marks from one run to the next. Only one program can have it open.
type Term struct {
	dir  string
	lock *flock.Flock
	// settings is nil until something has been marked. The first release did not store them either.
	settings *Settings
	book     *gradebook.Book
	// sheets are by the student's name. A row that the first release wrote has no sheet.
	sheets map[string]*Sheet
}

type storedTerm struct {
	Format   string   `json:"format"`
	Version  int      `json:"version"`
	Settings Settings `json:"settings"`
}

// OpenTerm locks and reads a folder of marks. It makes the folder if there is none.
func OpenTerm(dir string) (*Term, error) {
	if err := refuseOtherContests(dir); err != nil {
		return nil, err
	}
	for _, folder := range []string{studentsFolder, teacherFolder} {
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o755); err != nil {
			return nil, err
		}
	}
	t := &Term{dir: dir, lock: flock.New(filepath.Join(dir, lockFile)), sheets: map[string]*Sheet{}}
	locked, err := t.lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", dir, err)
	}
	if !locked {
		return nil, fmt.Errorf("another botcade is using %s; wait for it, or use another --out", dir)
	}
	if err := t.load(); err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return t, nil
}

// refuseOtherContests keeps the teacher's page from replacing a report, or anyone else's page.
func refuseOtherContests(dir string) error {
	_, pageErr := os.Stat(filepath.Join(dir, classPageFile))
	_, termErr := os.Stat(filepath.Join(dir, teacherFolder))
	if pageErr == nil && errors.Is(termErr, fs.ErrNotExist) {
		return fmt.Errorf("%s has an %s that is not a page of marks; use another --out", dir, classPageFile)
	}
	return nil
}

// Close unlocks the folder.
func (t *Term) Close() error {
	return t.lock.Unlock()
}

// Settings returns those that the class is marked with. It reports false in a term that has none yet.
func (t *Term) Settings() (Settings, bool) {
	if t.settings == nil {
		return Settings{}, false
	}
	return *t.settings, true
}

// RulesVersion returns the version of Pacman's rules that the class is marked under. It reports false in a new term.
func (t *Term) RulesVersion() (int, bool) {
	if t.settings != nil {
		return t.settings.rulesVersion(), true
	}
	// Only the first release wrote marks without settings.
	return firstRules, len(t.book.Rows()) > 0
}

// Path returns the path on the disk of a file in the folder.
func (t *Term) Path(name string) string {
	return filepath.Join(t.dir, filepath.FromSlash(name))
}

// ClassPage returns the path of the teacher's page.
func (t *Term) ClassPage() string {
	return t.Path(classPageFile)
}

func (t *Term) load() error {
	if err := t.loadSettings(); err != nil {
		return err
	}
	var columns []gradebook.Column
	for _, part := range rubric.Parts() {
		columns = append(columns, gradebook.Column{
			Name: part.Column, Max: part.Max, ByPerson: part.ByPerson, Bonus: part.Column == rubric.BonusColumn,
		})
	}
	var err error
	t.book, err = gradebook.Open(t.dir, columns)
	if err != nil {
		return err
	}
	return t.loadSheets()
}

func (t *Term) loadSettings() error {
	file := t.Path(termFile)
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	var stored storedTerm
	err = json.Unmarshal(data, &stored)
	if stored.Version > termVersion || stored.Settings.Rules > pacman.NewestRulesVersion {
		return fmt.Errorf("%s was written by a newer botcade; use that one", file)
	}
	if err == nil && (stored.Format != termFormat || len(stored.Settings.Maps) == 0) {
		err = errors.New("it lacks the settings")
	}
	if err == nil {
		err = stored.Settings.Series().Check()
	}
	if err != nil {
		return fmt.Errorf("%s is damaged: %w; remove it, and give the --seed that the students' pages show", file, err)
	}
	t.settings = &stored.Settings
	return nil
}

func (t *Term) saveSettings(settings Settings) error {
	data, err := json.MarshalIndent(storedTerm{Format: termFormat, Version: termVersion, Settings: settings}, "", " ")
	if err != nil {
		return err
	}
	if err := files.Replace(t.Path(termFile), data); err != nil {
		return err
	}
	t.settings = &settings
	return nil
}

func (t *Term) loadSheets() error {
	listed, err := os.ReadDir(t.Path(teacherFolder))
	if err != nil {
		return err
	}
	for _, item := range listed {
		stem, isSheet := strings.CutSuffix(item.Name(), sheetExtension)
		if !isSheet || numberOf(stem) == 0 {
			continue
		}
		sheet, err := readSheet(t.Path(teacherFolder+"/"+item.Name()), stem)
		if err != nil {
			return err
		}
		t.sheets[sheet.Name] = sheet
	}
	return nil
}

var unsafeInFileNames = regexp.MustCompile(`[^\p{L}\p{N}_-]+`)

// stemsFor returns how the names of each student's files start, such as 007-name. Those who are known keep theirs.
func (t *Term) stemsFor(names []string) map[string]string {
	stems := map[string]string{}
	highest := 0
	note := func(name, stem string) {
		highest = max(highest, numberOf(stem))
		if stems[name] == "" && numberOf(stem) > 0 {
			stems[name] = stem
		}
	}
	for name, sheet := range t.sheets {
		note(name, sheet.stem)
	}
	rows := t.book.Rows()
	for _, row := range rows {
		note(row.Name, stemOfPage(row.Page))
	}
	for name, row := range t.releasedRowsByPresentName(rows) {
		note(name, stemOfPage(row.Page))
	}
	for _, name := range names {
		if stems[name] == "" {
			// Two students may have the same safe name, so the number tells their files apart.
			safeName := unsafeInFileNames.ReplaceAllString(name, "_")
			note(name, fmt.Sprintf("%03d-%.40s", highest+1, safeName))
		}
	}
	return stems
}

// releasedRowsByPresentName is for the first release's rows, whose names hold all that a platform adds to a file's.
// It leaves out rows that would share a name, since nothing tells which of them is that student's.
func (t *Term) releasedRowsByPresentName(rows []gradebook.Row) map[string]gradebook.Row {
	found := map[string]gradebook.Row{}
	counts := map[string]int{}
	for _, row := range rows {
		name := handin.NameOf(row.Name)
		counts[name]++
		if t.sheets[row.Name] == nil {
			found[name] = row
		}
	}
	maps.DeleteFunc(found, func(name string, _ gradebook.Row) bool { return counts[name] > 1 })
	return found
}

var stemPattern = regexp.MustCompile(`^(\d{3,9})-[\p{L}\p{N}_-]*$`)

// numberOf returns 0 for a text that is no stem, such as a path that was typed into the gradebook.
func numberOf(stem string) int {
	found := stemPattern.FindStringSubmatch(stem)
	if found == nil {
		return 0
	}
	number, _ := strconv.Atoi(found[1]) // The pattern lets only a small number through.
	return number
}

func stemOfPage(page string) string {
	return strings.TrimSuffix(path.Base(page), ".html")
}
