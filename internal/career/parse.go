package career

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/lines"
)

const (
	// Extension ends the name of a stage's file.
	Extension = ".stage"
	// MaxFile is the size above which a stage is refused.
	MaxFile = 1 << 20

	formatName    = "botcade stage"
	formatVersion = 1
)

// field is one "key: value" line.
type field struct {
	key, value string
	line       int
}

// stageFile is a file that has been cut up, but not yet understood.
type stageFile struct {
	fields []field
	// mapText is empty if there is no map. Otherwise its lines have the numbers that they have in the file.
	mapText string
}

// Parse reads a stage of one of some games. Its ID comes from what it asks of the player, so the stars stay with a
// stage that is moved or reworded.
func Parse(games []*gamedef.Game, data []byte) (*Stage, error) {
	file, err := splitFile(data)
	if err != nil {
		return nil, err
	}
	g, err := file.game(games)
	if err != nil {
		return nil, err
	}
	stage := &Stage{Game: g, Seed: 1}
	for _, f := range file.fields {
		if err := stage.set(f.key, f.value); err != nil {
			return nil, fmt.Errorf("line %d: %w", f.line, err)
		}
	}
	if err := stage.setMap(file.mapText); err != nil {
		return nil, err
	}
	if err := stage.check(file); err != nil {
		return nil, err
	}
	stage.nameHelp()
	stage.ID = stage.contentID()
	return stage, nil
}

func splitFile(data []byte) (stageFile, error) {
	if len(data) > MaxFile {
		return stageFile{}, fmt.Errorf("it is too large for a stage; the limit is %d MB", MaxFile>>20)
	}
	reader, err := lines.New(data)
	if err != nil {
		return stageFile{}, err
	}
	if err := readVersion(reader); err != nil {
		return stageFile{}, err
	}
	var file stageFile
	for {
		line, ok := nextLine(reader)
		if !ok {
			return file, nil
		}
		key, value, found := strings.Cut(line, ":")
		if !found {
			return stageFile{}, reader.Errorf(`expected "key: value", but found %.40q; a map needs "map:" before it, `+
				"and any other value must stay on one line", line)
		}
		f := field{key: strings.ToLower(strings.TrimSpace(key)), value: strings.TrimSpace(value), line: reader.Line()}
		if f.key == "map" {
			return file.withMap(f, reader)
		}
		if err := file.add(f); err != nil {
			return stageFile{}, reader.Errorf("%w", err)
		}
	}
}

// nextLine skips comments.
func nextLine(reader *lines.Reader) (string, bool) {
	for {
		line, ok := reader.Next()
		if !strings.HasPrefix(line, "#") {
			return line, ok
		}
	}
}

func readVersion(reader *lines.Reader) error {
	line, _ := nextLine(reader)
	words := strings.Join(strings.Fields(strings.ToLower(line)), " ")
	number, found := strings.CutPrefix(words, formatName+" ")
	version, err := strconv.Atoi(number)
	if !found || err != nil || version < 1 {
		return fmt.Errorf(`it is not a stage; a stage starts with the line "%s %d"`, formatName, formatVersion)
	}
	if version > formatVersion {
		return reader.Errorf("the stage has version %d, and this botcade reads version %d; get a newer botcade",
			version, formatVersion)
	}
	return nil
}

func (file *stageFile) add(f field) error {
	if !slices.Contains(keys, f.key) {
		return fmt.Errorf("%.40q is no key of a stage; the keys are %s and map", f.key, strings.Join(keys, ", "))
	}
	if slices.Contains(repeatableKeys, f.key) {
		file.fields = append(file.fields, f)
		return nil
	}
	if earlier, found := file.find(f.key); found {
		return fmt.Errorf("%s is given in line %d already; remove one of the two", f.key, earlier.line)
	}
	file.fields = append(file.fields, f)
	return nil
}

func (file *stageFile) withMap(f field, reader *lines.Reader) (stageFile, error) {
	if f.value != "" {
		return stageFile{}, reader.Errorf(`a stage holds its map; paste the map's text on the lines below "map:"`)
	}
	file.mapText = reader.Rest()
	if strings.TrimSpace(file.mapText) == "" {
		return stageFile{}, reader.Errorf(`the file ends here; paste the map's text below "map:"`)
	}
	for i, line := range strings.Split(file.mapText, "\n") {
		key, _, found := strings.Cut(strings.ToLower(strings.TrimSpace(line)), ":")
		if found && slices.Contains(keys, key) {
			return stageFile{}, fmt.Errorf(`line %d: the map comes last; move this line above "map:"`, i+1)
		}
	}
	return *file, nil
}

func (file *stageFile) find(key string) (field, bool) {
	for _, f := range file.fields {
		if f.key == key {
			return f, true
		}
	}
	return field{}, false
}

// errorAt names the line of a key, if the file has that key.
func (file *stageFile) errorAt(key string, cause error) error {
	if f, found := file.find(key); found {
		return fmt.Errorf("line %d: %w", f.line, cause)
	}
	return cause
}

func (file *stageFile) game(games []*gamedef.Game) (*gamedef.Game, error) {
	f, found := file.find("game")
	var names []string
	for _, g := range games {
		if strings.EqualFold(g.Name, f.value) {
			return g, nil
		}
		names = append(names, g.Name)
	}
	if !found {
		return nil, errors.New(`it names no game; add a line such as "game: ` + names[0] + `"`)
	}
	return nil, fmt.Errorf("line %d: the stage is for %.40q, not for %s", f.line, f.value, strings.Join(names, " or "))
}

func (s *Stage) contentID() string {
	hash := sha256.New()
	fmt.Fprintln(hash, s.Rivals, s.Seat, s.Seed, s.Options, s.Nodes, s.Moves, s.Map)
	for _, goal := range s.Goals {
		for _, condition := range goal.Conditions {
			fmt.Fprintln(hash, condition.Measure.Name, condition.AtMost, condition.Number)
		}
		fmt.Fprintln(hash)
	}
	return fmt.Sprintf("%s/own-%.8x", s.Game.Name, hash.Sum(nil))
}
