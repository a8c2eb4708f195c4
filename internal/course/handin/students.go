package handin

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/machine"
)

// maxUploads is how many folders and archives one student may have on a platform. More show that the names only
// look like a platform's, as "cs_2021_1001_a.zip" looks like one of Canvas's.
const maxUploads = 4

// addStudents sorts the things in a class's folder by whose they are.
func (c *Class) addStudents(items []item) error {
	uploads := map[string][]item{}
	plain := map[string][]item{}
	var loose []item
	for _, it := range items {
		if student, found := studentOnPlatform(it.name); found {
			uploads[student] = append(uploads[student], it)
		}
	}
	maps.DeleteFunc(uploads, func(_ string, own []item) bool { return len(containersIn(own)) > maxUploads })
	for _, it := range items {
		student, _ := studentOnPlatform(it.name)
		switch {
		case uploads[student] != nil:
		case it.isContainer():
			name := plainName(it.name)
			plain[name] = append(plain[name], it)
		default:
			loose = append(loose, it)
		}
	}

	for _, student := range slices.Sorted(maps.Keys(uploads)) {
		c.add(student, uploads[student]...)
	}
	for _, name := range slices.Sorted(maps.Keys(plain)) {
		if err := c.addPlain(name, plain[name]); err != nil {
			return err
		}
	}
	for _, it := range loose {
		c.addLoose(it)
	}
	slices.SortFunc(c.HandIns, func(a, b HandIn) int { return strings.Compare(a.Name, b.Name) })
	return nil
}

func (c *Class) add(name string, items ...item) {
	var taken []string
	for _, h := range c.HandIns {
		taken = append(taken, h.Name)
	}
	c.HandIns = append(c.HandIns, HandIn{Name: entry.UniqueName(name, taken), items: items, leaveOut: c.leaveOut})
}

// addPlain adds the folders and archives that share a name. Nothing tells which of them counts, so each is a hand-in.
// But a teacher who has unpacked a RAR file beside itself has solved that problem.
func (c *Class) addPlain(name string, containers []item) error {
	if len(containers) == 1 {
		c.add(name, containers[0])
		return nil
	}
	var readable, unreadable []item
	for _, it := range containers {
		var opened closers
		_, openErr := it.open(&opened)
		if err := opened.close(); err != nil || machine.Failed(openErr) {
			return errors.Join(openErr, err)
		}
		if openErr == nil {
			readable = append(readable, it)
		} else {
			unreadable = append(unreadable, it)
		}
	}
	if len(readable) == 0 {
		c.add(name, unreadable...)
		return nil
	}

	c.add(name, readable[0])
	for _, it := range readable[1:] {
		c.add(it.name, it)
	}
	for _, it := range unreadable {
		c.skip(it, "cannot be read; "+readable[0].name+" is taken instead")
	}
	return nil
}

// addLoose gives a document to the hand-in after which it is named.
func (c *Class) addLoose(file item) {
	author := authorOf(file)
	i := slices.IndexFunc(c.HandIns, func(h HandIn) bool { return h.Name == author })
	if i < 0 || !isDocument(file) {
		c.skip(file, "is neither a ZIP file nor a folder")
		return
	}
	c.HandIns[i].items = append(c.HandIns[i].items, file)
}
