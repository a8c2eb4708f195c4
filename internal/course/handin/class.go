// Package handin finds the hand-ins of a class, however a platform has packed them, and the game folder in each.
// Nothing is unpacked to the disk, and no name or link in a hand-in can lead out of it.
package handin

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/machine"
)

// maxWrappers is how many lone folders or ZIP files may lie around a class.
const maxWrappers = 3

// Class is all the hand-ins at some path. They can be opened at the same time, until the class is closed.
type Class struct {
	// HandIns are sorted by name.
	HandIns []HandIn
	// Single is set if the path was itself one hand-in.
	Single bool
	// Skipped has a sentence for each thing that was not taken for a hand-in.
	Skipped []string

	inspector
	leaveOut []string
	opened   closers
}

// Find lists a folder or ZIP file that holds a class, or just one hand-in. leaveOut are folders on the disk that
// hold no student's work, such as the one for the marks. A hand-in that cannot be read is listed all the same.
func Find(path string, leaveOut ...string) (*Class, error) {
	class := &Class{}
	findErr := class.find(path, leaveOut)
	if err := cmp.Or(class.failure, findErr); err != nil {
		return nil, errors.Join(err, class.Close())
	}
	return class, nil
}

// Close closes the ZIP files that hold the class.
func (c *Class) Close() error {
	return c.opened.close()
}

func (c *Class) find(path string, leaveOut []string) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	c.leaveOut = leaveOut

	top := diskItem(absolute)
	var items []item
	switch {
	case !top.isContainer():
		return fmt.Errorf("%s is neither a ZIP file nor a folder", path)
	case isFromPlatform(top):
		// It is one student's, whatever it holds.
	case top.isDir:
		items, err = c.listFolder(top)
	default:
		items, err = c.listZip(top)
	}
	if err != nil {
		return err
	}
	if items == nil {
		return c.addSingle(top)
	}
	if err := c.addStudents(items); err != nil {
		return err
	}
	if len(c.HandIns) == 0 {
		return fmt.Errorf("%s holds no ZIP file and no folder", path)
	}
	return nil
}

// addSingle takes a report that lies beside the hand-in too, just as when its whole class is marked.
func (c *Class) addSingle(top item) error {
	h := HandIn{Name: NameOf(top.name), items: []item{top}, leaveOut: c.leaveOut}
	neighbours, err := listDisk(filepath.Dir(top.diskPath))
	// The user may have the right to read the hand-in, but not the folder around it.
	if machine.Failed(err) {
		return err
	}
	for _, it := range neighbours {
		if isDocument(it) && authorOf(it) == h.Name {
			h.items = append(h.items, it)
		}
	}
	c.HandIns = []HandIn{h}
	c.Single = true
	return nil
}

// listFolder returns nil for a folder that is one student's.
func (c *Class) listFolder(folder item) ([]item, error) {
	listed, err := listDisk(folder.diskPath)
	if err != nil {
		return nil, err
	}
	listed = slices.DeleteFunc(listed, func(it item) bool { return isLeftOut(it.diskPath, c.leaveOut) })
	if c.isGameFolder(listed) {
		return nil, nil
	}

	items := []item{}
	for _, it := range listed {
		inside, err := c.listDownload(it)
		switch {
		case err != nil:
			return nil, err
		case inside != nil:
			items = append(items, inside...)
		case c.isMarksFolder(it):
			c.skip(it, "holds marks")
		default:
			items = append(items, it)
		}
	}
	// In "student-a/hw.zip", it is the folder that tells whose work it is. Programs beside it would be others' work.
	containers := containersIn(items)
	hasPrograms := slices.ContainsFunc(items, func(it item) bool { return build.IsSource(it.name) })
	if len(containers) == 1 && isNamedLikeWork(containers[0]) && !hasPrograms {
		return nil, nil
	}
	return items, nil
}

// listDownload lists what a platform has packed for several students, such as one section of a class. For anything
// else it returns nil.
func (c *Class) listDownload(it item) ([]item, error) {
	if !it.isContainer() || isFromPlatform(it) {
		return nil, nil
	}
	var opened closers
	items, err := c.unwrap(it, &opened)
	if err != nil || countPlatformStudents(items) < 2 {
		return nil, errors.Join(err, opened.close())
	}
	c.opened = append(c.opened, opened...)
	return items, nil
}

// listZip returns nil for a ZIP file that is one student's.
func (c *Class) listZip(zip item) ([]item, error) {
	items, err := c.unwrap(zip, &c.opened)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(items, isFromPlatform) {
		return items, nil
	}
	games := 0
	students := map[string]bool{}
	for _, it := range items {
		if !c.mayHoldGame(it) {
			continue
		}
		games++
		if !isNamedLikeWork(it) {
			students[NameOf(it.name)] = true
		}
	}
	if len(students) < 2 && games <= maxUploads {
		return nil, nil
	}
	return items, nil
}

// isGameFolder is not misled by one student's files that have been unpacked among a platform's.
func (c *Class) isGameFolder(contents []item) bool {
	return c.hasGameSigns(contents) && countPlatformStudents(contents) < 2
}

// unwrap lists a container, and looks through lone folders and ZIP files in it. It returns nil if that leads to a
// game folder, or to something that cannot be read: that is reported when it is opened as a hand-in.
func (c *Class) unwrap(container item, opened *closers) ([]item, error) {
	for range maxWrappers + 1 {
		items, err := container.list(opened)
		if err != nil || c.isGameFolder(items) {
			return nil, onlyMachines(err)
		}
		// It may be a student's folder, whose links must not be followed.
		items = slices.DeleteFunc(items, item.isLink)
		containers := containersIn(items)
		if len(containers) != 1 || isFromPlatform(containers[0]) {
			return items, nil
		}
		container = containers[0]
	}
	return nil, nil
}

func (c *Class) skip(it item, because string) {
	c.Skipped = append(c.Skipped, fmt.Sprintf("skipped %q, which %s", it.name, because))
}

func isLeftOut(diskPath string, leaveOut []string) bool {
	info, err := os.Stat(diskPath)
	return err == nil && isOneOf(info, leaveOut)
}

func isOneOf(info os.FileInfo, diskPaths []string) bool {
	for _, diskPath := range diskPaths {
		if other, err := os.Stat(diskPath); err == nil && os.SameFile(info, other) {
			return true
		}
	}
	return false
}
