package handin

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/machine"
)

// Limits on the search of one hand-in.
const (
	// maxDepth is how deep in one folder or archive an AI's file may lie.
	maxDepth = 8
	maxItems = 100_000
	// Archives inside others are held in memory.
	maxArchives     = 20
	maxArchiveBytes = 2 * archive.MaxBytes
)

// place is a file or folder that a search has found.
type place struct {
	item
	// shown is its path for people, which leads through the archives around it.
	shown string
	// nesting counts the archives and uploads around it.
	nesting int
}

func (p place) depth() int {
	return strings.Count(p.shown, "/")
}

// child returns the place of something in a folder or archive.
func (p place) child(it item) place {
	return place{item: it, shown: p.shown + "/" + it.name, nesting: p.nesting}
}

// search goes through a hand-in, nearest things first.
type search struct {
	inspector
	leaveOut []string
	opened   *closers

	// withAIs are the game folders that hold AIs, and withoutAIs those that only have other signs of being one.
	withAIs, withoutAIs []place
	// misplaced are files of AIs that are not where they belong in a game folder.
	misplaced []place
	documents []place
	// otherFiles are all the rest, and unopened the archives that have not been looked into.
	otherFiles, unopened []place
	// unread says what could not be read, and why.
	unread []error

	items, archives int
	archiveBytes    int64
}

// addUpload searches a file or folder that a student has handed in. An error is always the machine's.
func (s *search) addUpload(upload item) error {
	p := place{item: upload, shown: upload.name}
	if !upload.isContainer() {
		s.addFile(p)
		return nil
	}
	contents, err := upload.open(s.opened)
	if err != nil {
		return s.fail(err)
	}
	return s.walk(p, contents)
}

// openArchives looks into the archives that have been found so far. An error is always the machine's.
func (s *search) openArchives() error {
	found := s.unopened
	s.unopened = nil
	for _, p := range found {
		contents, err := s.openArchive(p)
		if err != nil {
			err = s.fail(err)
		} else {
			err = s.walk(p, contents)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *search) openArchive(p place) (fs.FS, error) {
	info, err := p.stat()
	if err != nil {
		return nil, err
	}
	s.archives++
	s.archiveBytes += min(info.Size(), archive.MaxBytes)
	switch {
	case p.nesting > archive.MaxNesting:
		return nil, fmt.Errorf("it has more than %d archives one inside the other", archive.MaxNesting)
	case s.archives > maxArchives || s.archiveBytes > maxArchiveBytes:
		return nil, fmt.Errorf("it holds more than %d archives, or %d MB of them; %s",
			maxArchives, maxArchiveBytes>>20, adviceForClass)
	}
	return archive.OpenInside(p.parent, p.path)
}

// fail returns an error that is the machine's. Any other it keeps, since the work may yet be found elsewhere.
func (s *search) fail(err error) error {
	if machine.Failed(err) {
		return err
	}
	s.unread = append(s.unread, err)
	return nil
}

// walk searches a container that has been opened.
func (s *search) walk(container place, contents fs.FS) error {
	top := place{shown: container.shown, nesting: container.nesting + 1}
	top.item = item{name: container.name, isDir: true, parent: contents, path: "."}
	for queue := []place{top}; len(queue) > 0; queue = queue[1:] {
		folder := queue[0]
		items, err := listInside(contents, folder.path)
		if err != nil {
			if err := s.fail(fmt.Errorf("%s cannot be read: %w", folder.shown, err)); err != nil {
				return err
			}
		}
		s.items += len(items)
		if s.items > maxItems {
			return s.fail(fmt.Errorf("it holds more than %d files", maxItems))
		}
		if isVendorFolder(folder, items) {
			continue
		}
		s.addFolder(folder, items)
		for _, it := range items {
			switch {
			case !it.isDir:
				s.addFile(folder.child(it))
			case folder.depth()-top.depth() < maxDepth && !s.isLeftOut(it):
				queue = append(queue, folder.child(it))
			}
		}
	}
	return nil
}

// isVendorFolder reports whether `go mod vendor` has written a folder. It may hold botcade itself, with the solved AIs.
func isVendorFolder(folder place, contents []item) bool {
	isModuleList := func(it item) bool { return it.name == "modules.txt" }
	return folder.name == "vendor" && slices.ContainsFunc(contents, isModuleList)
}

func (s *search) isLeftOut(folder item) bool {
	info, err := folder.stat()
	if err != nil {
		s.failure = cmp.Or(s.failure, onlyMachines(err))
		return false
	}
	return isOneOf(info, s.leaveOut) || s.isMarksFolder(folder)
}

func (s *search) addFolder(folder place, contents []item) {
	// src/ has a folder called controllers too, but it is a part of the game folder above it.
	isSourceFolder := path.Base(folder.path) == path.Dir(cppFolder)
	if isSourceFolder || !s.hasGameSigns(contents) {
		return
	}
	if len(s.aiFilesIn(folder)) > 0 {
		s.withAIs = append(s.withAIs, folder)
	} else {
		s.withoutAIs = append(s.withoutAIs, folder)
	}
}

func (s *search) addFile(file place) {
	switch {
	case file.isArchive():
		s.unopened = append(s.unopened, file)
	case isDocument(file.item):
		s.documents = append(s.documents, file)
	case isMisplacedAI(file):
		s.misplaced = append(s.misplaced, file)
	default:
		s.otherFiles = append(s.otherFiles, file)
	}
}

func isMisplacedAI(file place) bool {
	return folderForAI(strings.ToLower(file.name)) != "" && !isAIFile(file.path)
}

// below returns the item at a path in a folder.
func (p place) below(name string) item {
	return item{name: path.Base(name), parent: p.parent, path: path.Join(p.path, name)}
}
