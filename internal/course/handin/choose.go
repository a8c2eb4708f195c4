package handin

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/files"
)

const (
	// maxCheckedBytes is the largest file that is tried for damage. Marking refuses a larger one anyway.
	maxCheckedBytes = 16 << 20
	// maxGameFolders is how many game folders of one hand-in are compared.
	maxGameFolders = 20

	adviceForClass = "if this is a whole class, give its own path"
)

// ErrNoGameFolder means that a hand-in could be read, but holds nothing of the homework.
var ErrNoGameFolder = errors.New("it has no src/controllers/ or controllers/ folder")

var blanks = sync.OnceValues(homework.Blanks)

// version is one of the game folders in a hand-in.
type version struct {
	place
	// hash identifies the student's own work in it.
	hash string
	// isBlank is set if every AI is still as it was handed out.
	isBlank bool
}

// readVersion fails if some of the student's own work cannot be read, which must not cost marks.
func (s *search) readVersion(folder place) (version, error) {
	work := files.Tree{}
	names := []string{customMapFile}
	for _, dir := range workFolders {
		for _, file := range s.peek(folder.below(dir)) {
			names = append(names, dir+"/"+file.name)
		}
	}
	for _, name := range names {
		data, err := readPlainFile(folder.below(name))
		if err != nil {
			return version{}, fmt.Errorf("%s/%s cannot be read: %w", folder.shown, name, err)
		}
		// Only the hashes are kept, since the files may be large.
		work[name] = []byte(files.Tree{name: data}.Hash())
	}

	handedOut, err := blanks()
	if err != nil {
		return version{}, err
	}
	v := version{place: folder, hash: work.Hash(), isBlank: true}
	for _, name := range s.aiFilesIn(folder) {
		data, err := readPlainFile(folder.below(name))
		if err != nil {
			return version{}, err
		}
		fileName := path.Base(name)
		blank := handedOut[path.Join(folderForAI(fileName), fileName)]
		if !slices.EqualFunc(bytes.Fields(data), bytes.Fields(blank), bytes.Equal) {
			v.isBlank = false
		}
	}
	return v, nil
}

// readPlainFile returns nothing for a file that is missing, or is refused with its own reason when it is marked.
func readPlainFile(file item) ([]byte, error) {
	info, err := file.stat()
	if err != nil {
		return nil, onlyMachines(err)
	}
	if !info.Mode().IsRegular() || info.Size() > maxCheckedBytes {
		return nil, nil
	}
	data, err := file.read()
	if err != nil && !errors.Is(err, fs.ErrPermission) && onlyMachines(err) == nil {
		return nil, fmt.Errorf("the ZIP is damaged (%w)", err)
	}
	return data, err
}

// findVersions returns the different game folders that have AIs, nearest first. It opens archives only while it has
// found no work, and it leaves out an untouched hand-out that lies beside work.
func (s *search) findVersions() ([]version, error) {
	var versions []version
	isWork := func(v version) bool { return !v.isBlank }
	for read := 0; ; {
		if len(s.withAIs) > maxGameFolders {
			return nil, fmt.Errorf("it holds more than %d game folders; %s", maxGameFolders, adviceForClass)
		}
		for _, folder := range s.withAIs[read:] {
			v, err := s.readVersion(folder)
			if err != nil {
				return nil, err
			}
			versions = append(versions, v)
		}
		read = len(s.withAIs)
		if slices.ContainsFunc(versions, isWork) || len(s.unopened) == 0 {
			break
		}
		if err := s.openArchives(); err != nil {
			return nil, err
		}
	}

	hasWork := slices.ContainsFunc(versions, isWork)
	slices.SortStableFunc(versions, func(a, b version) int { return cmp.Compare(a.depth(), b.depth()) })
	var different []version
	for _, v := range versions {
		isRepeat := slices.ContainsFunc(different, func(other version) bool { return other.hash == v.hash })
		if !isRepeat && isWork(v) == hasWork {
			different = append(different, v)
		}
	}
	return different, nil
}

// chooseGameFolder returns the folder to mark, and what the teacher should know about that choice.
func (s *search) chooseGameFolder() (folder place, notes []string, err error) {
	versions, err := s.findVersions()
	switch {
	case err != nil:
		return place{}, nil, err
	case len(s.unread) > 0 && (len(versions) == 0 || versions[0].isBlank):
		return place{}, nil, s.unread[0]
	case len(versions) == 0:
		folder, err = s.chooseWithoutAIs()
		return folder, nil, err
	case len(versions) > 1 && versions[0].depth() == versions[1].depth():
		return place{}, nil, fmt.Errorf("it holds game folders that differ, such as %s and %s; "+
			"leave only the one to mark, or, %s", versions[0].shown, versions[1].shown, adviceForClass)
	}

	folder = versions[0].place
	if len(versions) > 1 {
		notes = append(notes, fmt.Sprintf("%s was marked, but %s holds other work", folder.shown, versions[1].shown))
	}
	if versions[0].isBlank && len(s.misplaced) > 0 {
		notes = append(notes, fmt.Sprintf("%s is not in its place, so it was not marked", s.misplaced[0].shown))
	}
	for _, p := range s.unopened {
		if !p.isIn(folder) {
			notes = append(notes, fmt.Sprintf("%s was marked, and %s was not opened", folder.shown, p.shown))
			break
		}
	}
	if len(s.unread) > 0 {
		notes = append(notes, fmt.Sprintf("a part of it was not marked: %v", s.unread[0]))
	}
	return folder, notes, nil
}

// chooseWithoutAIs takes a folder with only a map or a skin, or else says what the hand-in holds instead.
func (s *search) chooseWithoutAIs() (place, error) {
	if len(s.misplaced) > 0 {
		file := s.misplaced[0]
		return place{}, fmt.Errorf("%s is not in a folder %s/; hand in the whole game folder",
			file.shown, folderForAI(strings.ToLower(file.name)))
	}
	if len(s.withoutAIs) > 0 {
		v, err := s.readVersion(s.withoutAIs[0])
		return v.place, err
	}

	var names []string
	for _, file := range slices.Concat(s.documents, s.otherFiles) {
		names = append(names, path.Base(file.shown))
	}
	const namesShown = 3
	holds := "only " + strings.Join(names, ", ")
	switch {
	case len(names) == 0:
		holds = "as it is empty"
	case len(names) > namesShown:
		holds = "only files such as " + strings.Join(names[:namesShown], ", ")
	}
	return place{}, fmt.Errorf("%w, %s; hand in the whole game folder", ErrNoGameFolder, holds)
}

func (p place) isIn(folder place) bool {
	return strings.HasPrefix(p.shown, folder.shown+"/")
}
