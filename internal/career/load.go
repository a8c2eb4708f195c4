package career

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/careers"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/settings"
)

// maxStages is the most that a folder may hold.
const maxStages = 99

// Career is some stages in the order in which they open.
type Career []*Stage

// Builtin reads a game's own career, which is empty if it has none. It leaves out a stage whose rival is not
// compiled in, as the champion is not in the course's hand-out.
func Builtin(g *gamedef.Game) (Career, error) {
	names, err := fs.Glob(careers.Files, g.Name+"/*"+Extension)
	if err != nil {
		return nil, err
	}
	var career Career
	for _, name := range names {
		data, err := careers.Files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		stage, err := Parse([]*gamedef.Game{g}, data)
		if errors.Is(err, errNoSuchBot) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("careers/%s: %w", name, err)
		}
		_, unnumbered, _ := strings.Cut(path.Base(name), "-")
		stage.ID = g.Name + "/" + strings.TrimSuffix(unnumbered, Extension)
		career = append(career, stage)
	}
	return career, nil
}

// IsStageFile reports whether a file's name is that of a stage. Notepad adds ".txt" to it, unseen.
func IsStageFile(name string) bool {
	name = strings.TrimSuffix(strings.ToLower(name), ".txt")
	return filepath.Ext(name) == Extension
}

// IsStagePath reports whether a path names a stage's file, or a folder that holds one.
func IsStagePath(name string) bool {
	if !isFolder(name) {
		return IsStageFile(name)
	}
	return IsStageFolder(name)
}

// IsStageFolder reports whether a path names a folder that can be read, and that holds a stage.
func IsStageFolder(name string) bool {
	entries, err := os.ReadDir(name)
	return err == nil && slices.ContainsFunc(entries, isStageEntry)
}

func isStageEntry(entry fs.DirEntry) bool {
	// macOS leaves a hidden twin beside each file on some disks.
	return IsStageFile(entry.Name()) && !strings.HasPrefix(entry.Name(), ".")
}

// ReadFile reads a stage of one of some games. An error names the file.
func ReadFile(games []*gamedef.Game, file string) (*Stage, error) {
	data, err := assets.Read(file, MaxFile)
	if err != nil {
		return nil, err
	}
	stage, err := Parse(games, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return stage, nil
}

// Load reads a stage's file, or all the stages in a folder. An error names the file.
func Load(g *gamedef.Game, name string) (Career, error) {
	return LoadAny([]*gamedef.Game{g}, name)
}

// LoadAny is like Load, but the first stage chooses among some games.
func LoadAny(games []*gamedef.Game, name string) (Career, error) {
	files, err := Files(name)
	if err != nil {
		return nil, err
	}
	var career Career
	for _, file := range files {
		stage, err := ReadFile(games, file)
		if err != nil {
			return nil, err
		}
		games = []*gamedef.Game{stage.Game}
		career = append(career, stage)
	}
	return career, nil
}

// Files returns a folder's stages in their order, or else the name itself.
func Files(name string) ([]string, error) {
	if !isFolder(name) {
		return []string{name}, nil
	}
	entries, err := os.ReadDir(name)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if isStageEntry(entry) {
			names = append(names, filepath.Join(name, entry.Name()))
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s holds no stage; their names end in %s", name, Extension)
	}
	if len(names) > maxStages {
		return nil, fmt.Errorf("%s holds %d stages, and the limit is %d; split it", name, len(names), maxStages)
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(numberOf(a), numberOf(b)) })
	return names, nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

var numberPattern = regexp.MustCompile(`[0-9]{1,9}`)

// numberOf returns the first number in a file's name, or 0. By it, stage 10 comes after stage 9.
func numberOf(file string) int {
	number, err := strconv.Atoi(numberPattern.FindString(filepath.Base(file)))
	if err != nil {
		return 0
	}
	return number
}

// IsOpen reports whether stage i may be played. A star opens the stage after its own.
func (c Career) IsOpen(i int, prefs *settings.Settings) bool {
	return i == 0 || prefs.Stars(c[i-1].ID) > 0 || prefs.Stars(c[i].ID) > 0
}

// Next returns the number, from 0, of the stage to offer: the first with no star, or else the first that lacks one.
func (c Career) Next(prefs *settings.Settings) int {
	if i := slices.IndexFunc(c, func(s *Stage) bool { return prefs.Stars(s.ID) == 0 }); i >= 0 {
		return i
	}
	return max(0, slices.IndexFunc(c, func(s *Stage) bool { return prefs.Stars(s.ID) < len(s.Goals) }))
}

// Stars returns how many stars the player has won, and how many there are.
func (c Career) Stars(prefs *settings.Settings) (won, all int) {
	for _, stage := range c {
		won += min(prefs.Stars(stage.ID), len(stage.Goals))
		all += len(stage.Goals)
	}
	return won, all
}
