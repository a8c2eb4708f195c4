package gradebook

import (
	"slices"
	"strings"
)

// noHandIn is the problem of a row that is only in the roster.
const noHandIn = "no hand-in"

// matchRoster returns each row's student, and gives a row to each student who has none.
func (b *Book) matchRoster() map[*entry]*student {
	if b.roster == nil {
		return nil
	}
	studentOf := map[*entry]*student{}
	entriesOf := map[*student][]*entry{}
	absentRows := map[string]*entry{}
	for _, e := range b.state.Entries {
		if e.Absent != "" {
			absentRows[e.Absent] = e
		} else if s := b.matchEntry(e); s != nil {
			studentOf[e] = s
			entriesOf[s] = append(entriesOf[s], e)
		}
	}

	var missing []string
	for _, s := range b.roster.students {
		absentRow := absentRows[s.label]
		delete(absentRows, s.label)
		entries := entriesOf[s]
		if len(entries) == 0 {
			missing = append(missing, s.label)
			studentOf[b.keepAbsentRow(absentRow, s)] = s
			continue
		}
		if absentRow != nil {
			b.replaceAbsentRow(absentRow, entries[0])
		}
		if len(entries) > 1 {
			b.remarkOnRepeats(s, entries)
		}
	}
	for _, e := range absentRows {
		b.releaseAbsentRow(e)
	}
	if len(missing) > 0 {
		b.addRemark("No hand-in was found for %d of the roster's %d: %s.",
			len(missing), len(b.roster.students), strings.Join(missing, "; "))
	}
	return studentOf
}

// matchEntry returns nil unless a row can be only one student's.
func (b *Book) matchEntry(e *entry) *student {
	candidates, isSettled := b.roster.typedCandidates(e.Typed)
	if !isSettled {
		candidates = b.roster.candidates(e.Row.Name)
	}
	advice := "Type the student's " + b.roster.keyColumn() + " in its row."
	switch {
	case len(candidates) == 1:
		return candidates[0]
	case len(candidates) > 1:
		var labels []string
		for _, s := range candidates {
			labels = append(labels, s.label)
		}
		b.addRemark("%s could be %s. %s", e.Row.Name, strings.Join(labels, " or "), advice)
	case !isSettled && !e.isAdded():
		b.addRemark("%s matches nobody in the roster. %s", e.Row.Name, advice)
	}
	return nil
}

// keyColumn returns the column that best tells students apart.
func (r *roster) keyColumn() string {
	for _, kind := range []columnKind{idKind, emailKind, fullNameKind, lastNameKind} {
		if index := slices.Index(r.kinds, kind); index >= 0 {
			return r.columns[index]
		}
	}
	return r.columns[0]
}

func (b *Book) remarkOnRepeats(s *student, entries []*entry) {
	var names []string
	for _, e := range entries {
		names = append(names, e.Row.Name)
	}
	b.addRemark("%s has %d rows, and so no mark in %s: %s. Type %q as the %s of each that does not count.",
		s.label, len(entries), ImportFile, strings.Join(names, "; "), nobody, b.roster.keyColumn())
}

// keepAbsentRow returns the row of a student without a hand-in, and makes it if it is nil.
func (b *Book) keepAbsentRow(e *entry, s *student) *entry {
	if e != nil {
		return e
	}
	// A row without a page is known by its name, which must therefore differ from every other student's.
	name := s.name
	if len(b.roster.byName.find(name)) > 1 {
		name = s.label
	}
	e = newEntry(Row{Name: name, Problem: noHandIn})
	e.Absent = s.label
	b.state.Entries = append(b.state.Entries, e)
	return e
}

// replaceAbsentRow moves what the teacher typed for a missing student to the row of the hand-in that has come.
func (b *Book) replaceAbsentRow(absent, handIn *entry) {
	delete(absent.Typed, pageColumn)
	for _, column := range b.header() {
		text := absent.Typed[column]
		kept := handIn.Typed[column]
		if text != "" && kept != "" && kept != text {
			b.addEvent("%s: %s was typed in two rows. It is now %q, and not %q as in the row that had no hand-in.",
				handIn.Row.Name, column, kept, text)
		}
		if kept == "" {
			handIn.Typed.set(column, text)
		}
	}
	for file, versions := range absent.Versions {
		handIn.Versions[file] = slices.Concat(versions, handIn.Versions[file])
	}
	b.removeEntry(absent)
}

// releaseAbsentRow drops the row of a student who has left the roster. If the teacher typed in it, it becomes theirs.
func (b *Book) releaseAbsentRow(e *entry) {
	if len(e.Typed) == 0 {
		b.removeEntry(e)
	}
	e.Absent = ""
}

func (b *Book) removeEntry(e *entry) {
	b.state.Entries = slices.DeleteFunc(b.state.Entries, func(other *entry) bool { return other == e })
}
