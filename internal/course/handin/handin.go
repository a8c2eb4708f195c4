package handin

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"

	"github.com/botcade/botcade/internal/machine"
)

// HandIn is all that one student has handed in.
type HandIn struct {
	// Name is unique in the class, and stays the same when the student hands in again.
	Name string

	items    []item
	leaveOut []string
}

// Work is a hand-in that has been opened.
type Work struct {
	// Folder is the game folder, in the layout for Go or for C++.
	Folder fs.FS
	// Notes tell the teacher of anything that was chosen on the student's behalf, and of a late upload.
	Notes []string

	report *place
	opened closers
}

// Paths returns where the hand-in lies on the disk. It returns nothing for one that is inside a class's ZIP file.
func (h HandIn) Paths() []string {
	var paths []string
	for _, it := range h.items {
		if it.diskPath != "" {
			paths = append(paths, it.diskPath)
		}
	}
	return paths
}

// Open finds the game folder. machine.Failed tells whose fault an error is. If it is not the machine's, it gives the
// cause for which the hand-in cannot be marked.
func (h HandIn) Open() (*Work, error) {
	work := &Work{}
	if err := h.find(work); err != nil {
		return nil, errors.Join(err, work.Close())
	}
	return work, nil
}

func (h HandIn) find(work *Work) error {
	s := &search{leaveOut: h.leaveOut, opened: &work.opened}
	for _, upload := range h.items {
		if err := s.addUpload(upload); err != nil {
			return err
		}
	}
	folder, folderNotes, err := s.chooseGameFolder()
	if err := cmp.Or(s.failure, err); err != nil {
		return err
	}
	work.Folder, err = fs.Sub(folder.parent, folder.path)
	if err != nil {
		return err
	}

	report, reportNotes := chooseReport(s.documents, folder)
	work.report = report
	work.Notes = slices.Concat(folderNotes, reportNotes)
	if slices.ContainsFunc(h.items, isLate) {
		work.Notes = append(work.Notes, "Canvas says that it came late")
	}
	return nil
}

// Close closes the hand-in's files.
func (w *Work) Close() error {
	return w.opened.close()
}

// onlyMachines returns an error if it is the machine's, and otherwise nil.
func onlyMachines(err error) error {
	if machine.Failed(err) {
		return err
	}
	return nil
}
