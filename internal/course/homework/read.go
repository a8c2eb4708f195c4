package homework

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/machine"
)

const (
	megabyte     = 1 << 20
	maxFileBytes = 1 * megabyte
	// These bound what is read besides the AIs' own files.
	maxAddedFiles = 200
	maxAddedBytes = 16 * megabyte
	// maxDepth is how many folders deep a file may lie in the game folder.
	maxDepth = 5
)

// searchedFolders are where a student's code may lie.
var searchedFolders = []string{goFolder, "src", "include"}

// reader reads the code of one game folder.
type reader struct {
	folder fs.FS
	// listed are the paths of all files in searchedFolders.
	listed []string
	code   *Code
	// addedFiles and addedBytes count what has been read besides the AIs' own files.
	addedFiles, addedBytes int
	isFull                 bool
}

// Read reads the AIs of a game folder, and what the student has added for them. It leaves out the engine, and all else
// that came with the hand-out. An error is always the machine's.
func Read(gameFolder fs.FS) (*Code, error) {
	r := &reader{folder: gameFolder, code: &Code{Files: files.Tree{}, unread: map[string]error{}}}
	for _, folder := range searchedFolders {
		if err := r.list(folder); err != nil {
			return nil, err
		}
	}
	for _, step := range []func() error{r.readAIs, r.readAddedCPP, r.readAddedGo} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	r.addNotes()
	return r.code, nil
}

func (r *reader) list(folder string) error {
	if info, err := fs.Stat(r.folder, folder); errors.Is(err, fs.ErrNotExist) || (err == nil && !info.IsDir()) {
		return nil
	}
	// With an error, this still returns what it could list.
	contents, err := fs.ReadDir(r.folder, folder)
	if err != nil {
		if err := r.noteUnread(folder, fmt.Errorf("%s cannot be read: %w", folder, err)); err != nil {
			return err
		}
	}
	for _, item := range contents {
		name := path.Join(folder, item.Name())
		switch {
		// On Windows a backslash could lead out of a build's folder.
		case archive.IsJunk(name), strings.ContainsAny(name, "\\\"\n"):
		case !item.IsDir():
			r.listed = append(r.listed, name)
		case strings.Count(name, "/") < maxDepth:
			if err := r.list(name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) readAIs() error {
	for _, name := range r.listed {
		if ownerOf(name) == "" {
			continue
		}
		if err := r.read(name); err != nil {
			return err
		}
	}
	return nil
}

// readAddedGo reads the other files of the controllers' package, and the student's own packages below it.
func (r *reader) readAddedGo() error {
	if !slices.ContainsFunc(r.code.Files.Names(), isGoFile) {
		return nil
	}
	for _, name := range r.listed {
		isCode := strings.HasPrefix(name, goFolder+"/") && isGoFile(name) && !strings.HasSuffix(name, "_test.go")
		if !isCode || isOurGoFile(name) {
			continue
		}
		if err := r.read(name); err != nil {
			return err
		}
	}
	return nil
}

// withheldBots are the files of Pacman's champion and levels. The hand-out lacks them, but a student has them who
// works in a copy of botcade's repository.
var withheldBots = []string{
	goFolder + "/pacman_champion.go", goFolder + "/pacman_level_play.go", goFolder + "/pacman_level_table.go",
	goFolder + "/pacman_level_targets.go",
}

func isOurGoFile(name string) bool {
	isWithheld := slices.Contains(withheldBots, name) || strings.HasPrefix(name, goFolder+"/champion/")
	return isWithheld || handout.IsListedController(name)
}

// readAddedCPP reads all that the AIs use, wherever it lies, and then the sources beside them that no header names.
func (r *reader) readAddedCPP() error {
	ais := slices.DeleteFunc(r.code.Files.Names(), isGoFile)
	if len(ais) == 0 {
		return nil
	}
	if err := r.readWithUsed(ais); err != nil {
		return err
	}
	for _, name := range r.listed {
		_, known := r.code.Files[name]
		isBeside := slices.ContainsFunc(ais, func(ai string) bool { return path.Dir(ai) == path.Dir(name) })
		if known || !isBeside || !isCPPSource(name) || isSupplied(name) {
			continue
		}
		if err := r.readIfHelper(name); err != nil {
			return err
		}
	}
	return nil
}

// readIfHelper reads a source that no AI names, unless it is one of the course's other controllers, or an old copy of
// an AI. Those decide, and a helper does not.
func (r *reader) readIfHelper(name string) error {
	if err := r.read(name); err != nil {
		return err
	}
	if definesDecide.MatchString(codeOf(r.code.Files[name])) && !r.completesAnAI(name) {
		delete(r.code.Files, name)
		return nil
	}
	return r.readWithUsed([]string{name})
}

// completesAnAI reports whether a source includes the header of an AI whose own source does not decide.
func (r *reader) completesAnAI(name string) bool {
	decides := func(source string) bool { return definesDecide.MatchString(codeOf(r.code.Files[source])) }
	for _, header := range includedBy(name, r.code.Files[name], r.listed) {
		if ownerOf(header) != "" && !slices.ContainsFunc(sourcesOf(header, r.listed), decides) {
			return true
		}
	}
	return false
}

// readWithUsed reads some C++ files, what they include, and the source of each header among those.
func (r *reader) readWithUsed(names []string) error {
	queue := slices.Clone(names)
	for i := 0; i < len(queue); i++ {
		name := queue[i]
		if err := r.read(name); err != nil {
			return err
		}
		for _, used := range slices.Concat(includedBy(name, r.code.Files[name], r.listed), sourcesOf(name, r.listed)) {
			if !slices.Contains(queue, used) {
				queue = append(queue, used)
			}
		}
	}
	return nil
}

// read adds a file to the code, or notes why it cannot. An error is always the machine's.
func (r *reader) read(name string) error {
	_, isRead := r.code.Files[name]
	_, isUnread := r.code.unread[name]
	if isRead || isUnread {
		return nil
	}
	isAdded := ownerOf(name) == ""
	if isAdded && (r.addedFiles >= maxAddedFiles || r.addedBytes >= maxAddedBytes) {
		r.isFull = true
		return nil
	}
	text, err := readText(r.folder, name)
	if isAdded {
		r.addedFiles++
		r.addedBytes += len(text)
	}
	if err != nil {
		return r.noteUnread(name, err)
	}
	r.code.Files[name] = text
	return nil
}

// noteUnread returns the cause if the machine is to blame for it.
func (r *reader) noteUnread(name string, cause error) error {
	// Who may read a file is set on the teacher's disk, and is no part of the student's work.
	if machine.Failed(cause) || errors.Is(cause, fs.ErrPermission) {
		return machine.Errorf("%w", cause)
	}
	r.code.unread[name] = cause
	return nil
}

func readText(folder fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	if info.Size() > maxFileBytes || !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", name, maxFileBytes/megabyte)
	}
	data, err := fs.ReadFile(folder, name)
	if err == nil {
		data, err = cleanText(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	return data, nil
}

func (r *reader) addNotes() {
	code := r.code
	for _, name := range slices.Sorted(maps.Keys(code.unread)) {
		code.Notes = append(code.Notes, code.unread[name].Error())
	}
	if r.isFull {
		code.Notes = append(code.Notes, fmt.Sprintf("of the files added beside the AIs, only the first %d, or %d MB, "+
			"were read", maxAddedFiles, maxAddedBytes/megabyte))
	}
	for _, ai := range AIs {
		if code.isWrittenInGo(ai) && len(code.namesOf(ai, CPP)) > 0 {
			code.Notes = append(code.Notes, ai.Title()+" is there both in Go and in C++; the one in Go counts")
		}
	}
}
