// Package course marks what students hand in for the Pacman course, and keeps a term's marks.
package course

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/botcade/botcade/internal/course/copies"
	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/course/handin"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/viewer"
)

// Run is one batch of hand-ins to mark.
type Run struct {
	Class *handin.Class
	// Settings are what they are marked with. Staff are the bots that Settings names.
	Settings Settings
	Staff    []*referee.Entrant
	// Override changes some settings as the teacher has asked in this run. An unchanged hand-in is marked again only
	// if that alters the settings that it was marked with.
	Override    func(Settings) Settings
	Confinement process.Confinement
	// Roster is the path of a class list. It may be empty.
	Roster string
	// Forget names students whose rows and pages are removed first.
	Forget []string
	// Jobs is how many hand-ins are marked at once.
	Jobs int
	// Done is called for each hand-in, in order. kept is set if its earlier marks still hold.
	Done func(sheet *Sheet, kept bool)
}

// Outcome is what the teacher should hear at the end of a run.
type Outcome struct {
	// CopyFlags are by the student's name.
	CopyFlags map[string][]string
	Remarks   []string
}

// Grade adds a batch of hand-ins to the term, and writes the gradebook and the pages.
// Each student's marks are stored as soon as they are known, so a run that is stopped can be resumed.
func (t *Term) Grade(ctx context.Context, run Run) (Outcome, error) {
	defer referee.Release(run.Staff)
	if err := t.prepare(run); err != nil {
		return Outcome{}, err
	}
	remarks, err := t.markAll(ctx, run)
	outcome, finishErr := t.finish(run)
	outcome.Remarks = append(outcome.Remarks, remarks...)
	return outcome, errors.Join(err, finishErr)
}

// prepare meets whatever is wrong with the folder or the roster before any time is spent on games.
func (t *Term) prepare(run Run) error {
	if err := t.refuseUnnamed(run.Class); err != nil {
		return err
	}
	if run.Roster != "" {
		if err := t.book.UseRoster(run.Roster); err != nil {
			return err
		}
	}
	if err := t.forget(run.Forget); err != nil {
		return err
	}
	if t.settings == nil {
		if err := t.saveSettings(run.Settings); err != nil {
			return err
		}
	}
	return viewer.Install(t.Path(studentsFolder))
}

// refuseUnnamed keeps one student's "hw.zip" from taking the row of another's.
func (t *Term) refuseUnnamed(class *handin.Class) error {
	if !class.Single {
		return nil
	}
	h := class.HandIns[0]
	isOther := func(row gradebook.Row) bool { return row.Name != h.Name }
	if h.IsUnnamed() && slices.ContainsFunc(t.book.Rows(), isOther) {
		return fmt.Errorf("the name %q does not tell whose hand-in this is; name it after the student", h.Name)
	}
	return nil
}

func (t *Term) markAll(ctx context.Context, run Run) (remarks []string, err error) {
	onSeenSeed := 0
	handIns := run.Class.HandIns
	var names []string
	for _, h := range handIns {
		names = append(names, h.Name)
	}
	stems := t.stemsFor(names)
	earlierSheets := maps.Clone(t.sheets)
	m := newMarker(ctx, run)

	markOne := func(ctx context.Context, n int) (*marking, error) {
		name := names[n]
		result, err := m.mark(ctx, handIns[n], stems[name], earlierSheets[name])
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			return nil, fmt.Errorf("cannot mark %q, through no fault of theirs: %w\n"+
				"The marks so far are kept; run the same command to go on", name, err)
		}
		return result, nil
	}
	keepOne := func(n int, result *marking) error {
		sheet := result.sheet
		earlier := earlierSheets[names[n]]
		if err := t.keep(result, earlier); err != nil {
			return err
		}
		if t.mayHaveSeenSeed(sheet, earlier) {
			onSeenSeed++
		}
		if result.isOlder {
			remarks = append(remarks, fmt.Sprintf("%q has since handed in newer work, whose marks stay; "+
				"to go back to this one, mark it by itself", sheet.Name))
		}
		run.Done(sheet, result.kept)
		return nil
	}
	err = jobs.InOrder(ctx, len(handIns), run.Jobs, markOne, keepOne)
	if onSeenSeed > 0 {
		remarks = append(remarks, fmt.Sprintf("changed hand-ins (%d) were marked on a seed that earlier pages show; "+
			"if students have seen those, see --new-seed", onSeenSeed))
	}
	return remarks, err
}

// mayHaveSeenSeed reports whether changed work was marked on a seed that a page has shown. earlier may be nil.
func (t *Term) mayHaveSeenSeed(sheet, earlier *Sheet) bool {
	if earlier == nil || earlier.Problem != "" || earlier.Hash == sheet.Hash {
		return false
	}
	return sheet.Settings.Seed == earlier.Settings.Seed || sheet.Settings.Seed == t.settings.Seed
}

// finish compares the whole class, and brings the gradebook and every page up to date with each other.
func (t *Term) finish(run Run) (Outcome, error) {
	sheets := t.sortedSheets()
	if len(sheets) == 0 && len(t.book.Rows()) == 0 {
		return Outcome{}, nil
	}
	var students []copies.Student
	for _, sheet := range sheets {
		if sheet.Problem == "" {
			students = append(students, copies.Student{Name: sheet.Name, Code: &homework.Code{Files: sheet.Sources}})
		}
	}
	findings, err := copies.Find(students)
	if err != nil {
		return Outcome{}, err
	}
	for _, sheet := range sheets {
		t.book.Put(sheet.row(findings.Flags[sheet.Name]))
	}
	if err := t.book.Save(); err != nil {
		return Outcome{}, err
	}
	if err := t.adoptIfShared(run.Settings); err != nil {
		return Outcome{}, err
	}

	lines := t.linesByPage()
	for _, sheet := range sheets {
		if err := t.writeStudentPage(sheet, lines[sheet.Page()]); err != nil {
			return Outcome{}, err
		}
	}
	if err := t.writePairPages(findings.Pairs); err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{CopyFlags: findings.Flags, Remarks: t.book.Remarks()}
	if awaiting := t.countAwaiting(); awaiting > 0 && t.hasImportFile() {
		outcome.Remarks = append(outcome.Remarks, fmt.Sprintf("%s is not final: in %d of its rows, a mark that "+
			"you give is still empty.", gradebook.ImportFile, awaiting))
	}
	return outcome, t.writeClassPage(findings.Pairs, slices.Concat(run.Class.Skipped, outcome.Remarks))
}

// adoptIfShared makes some settings the term's once the whole class has been marked with them, so late work is too.
func (t *Term) adoptIfShared(settings Settings) error {
	marked := 0
	for _, sheet := range t.sheets {
		if sheet.Problem != "" {
			continue
		}
		if !sheet.Settings.equal(settings) {
			return nil
		}
		marked++
	}
	if marked == 0 || t.settings.equal(settings) {
		return nil
	}
	return t.saveSettings(settings)
}

func (t *Term) sortedSheets() []*Sheet {
	return slices.SortedFunc(maps.Values(t.sheets), func(a, b *Sheet) int {
		return numberOf(a.stem) - numberOf(b.stem)
	})
}
