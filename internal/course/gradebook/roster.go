package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// columnKind is what a roster's column says about a student.
type columnKind int

const (
	otherKind columnKind = iota
	fullNameKind
	firstNameKind
	lastNameKind
	idKind
	emailKind
)

// knownColumns has the platforms' names for their columns, as squash spells them.
var knownColumns = map[columnKind][]string{
	fullNameKind: {
		"name", "student", "fullname", "studentname", "vollstandigername", "nomcomplet", "nombrecompleto", "姓名",
	},
	firstNameKind: {"firstname", "first", "givenname", "forename", "vorname", "prenom", "nombre"},
	lastNameKind:  {"lastname", "last", "surname", "familyname", "nachname", "nom", "apellido", "apellidos"},
	idKind: {
		"sid", "identifier", "idnumber", "studentid", "studentnumber", "studentno", "userid", "username", "login",
		"netid", "matrikelnummer", "學號", "学号",
	},
	emailKind: {"email", "emailaddress", "mail", "emailadresse", "adressedecourriel", "direcciondecorreo"},
}

// pointsPossible starts the row in which Canvas says what each assignment is out of.
const pointsPossible = "Points Possible"

// roster is a list of the class, from a course platform.
type roster struct {
	// header has the file's own names for its columns, and columns has their names in the sheet.
	header, columns []string
	kinds           []columnKind
	students        []*student

	// These find students by the squashed forms of their names, of their IDs and e-mail addresses, and of the
	// numbers that Canvas or Moodle put in the names of their files.
	byName, byID, byCanvasID, byMoodleID studentIndex
}

type student struct {
	name string
	// label has the name and an ID, and differs from every other student's.
	label string
	// cells are by the columns' names in the sheet.
	cells cells
}

func kindOf(column string) columnKind {
	squashed := squash(column)
	for kind, names := range knownColumns {
		if slices.Contains(names, squashed) {
			return kind
		}
	}
	// Such as "ID" and "SIS User ID".
	if parts := words(column); len(parts) > 0 && parts[len(parts)-1] == "id" {
		return idKind
	}
	return otherKind
}

func isRosterHeader(row []string) bool {
	return slices.ContainsFunc(row, func(column string) bool { return kindOf(column) != otherKind })
}

// readRoster returns a roster's rows, from its header on.
func readRoster(path string) ([][]string, error) {
	data, err := readLimited(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the roster: %w", err)
	}
	rows, err := parseRoster(data)
	if err != nil {
		return nil, fmt.Errorf("cannot read the roster %s: %w", path, err)
	}
	return rows, nil
}

func parseRoster(data []byte) ([][]string, error) {
	t, err := parseTable(data, isRosterHeader)
	if errors.Is(err, errNoHeader) {
		return nil, fmt.Errorf(`%w with a column such as "Name", "First name", "Last name", "ID" or "Email"`, err)
	}
	if err != nil {
		return nil, err
	}
	rows := slices.Concat([][]string{t.header}, t.rows)
	if len(newRoster(rows, nil).students) == 0 {
		return nil, errors.New("it lists no students")
	}
	return rows, nil
}

// newRoster takes a header and the rows below it. In the sheet, no column gets one of the reserved names.
func newRoster(rows [][]string, reserved []string) *roster {
	r := &roster{
		header: rows[0],
		byName: studentIndex{}, byID: studentIndex{}, byCanvasID: studentIndex{}, byMoodleID: studentIndex{},
	}
	for _, column := range r.header {
		r.kinds = append(r.kinds, kindOf(column))
		if slices.Contains(reserved, column) {
			column = "roster " + column
		}
		r.columns = append(r.columns, column)
	}
	r.columns = distinctNames(r.columns)

	isLabel := map[string]bool{}
	isListed := map[string]bool{}
	for _, row := range rows[1:] {
		row = padded(row, len(r.header))
		whole := strings.Join(row, "\x00")
		s := r.newStudent(row)
		// Canvas has rows about the assignments, and a list pasted together may have a student or the header twice.
		if s.name == "" || s.name == pointsPossible || isListed[whole] || slices.Equal(row, r.header) {
			continue
		}
		isListed[whole] = true
		for isLabel[s.label] {
			s.label += fmt.Sprintf(" #%d", len(r.students)+1)
		}
		isLabel[s.label] = true
		r.students = append(r.students, s)
		r.index(s, row)
	}
	return r
}

// cellOfKind returns a row's first cell of some kind that is not empty.
func (r *roster) cellOfKind(row []string, kind columnKind) string {
	for i, text := range row {
		if r.kinds[i] == kind && text != "" {
			return text
		}
	}
	return ""
}

// names returns a student's name in one piece, and as put together from its parts. Either may be empty.
func (r *roster) names(row []string) (full, joined string) {
	full = r.cellOfKind(row, fullNameKind)
	first := r.cellOfKind(row, firstNameKind)
	last := r.cellOfKind(row, lastNameKind)
	// With a first name beside it and no last name, a column called "Name" may well be the last name.
	if first != "" && last == "" && !strings.Contains(full, first) {
		return "", strings.TrimSpace(first + " " + full)
	}
	return full, strings.TrimSpace(first + " " + last)
}

func (r *roster) newStudent(row []string) *student {
	full, joined := r.names(row)
	id := cmp.Or(r.cellOfKind(row, idKind), r.cellOfKind(row, emailKind))
	s := &student{name: cmp.Or(full, joined, id), cells: cells{}}
	s.label = s.name
	if id != "" && id != s.name {
		s.label = fmt.Sprintf("%s (%s)", s.name, id)
	}
	for i, text := range row {
		s.cells.set(r.columns[i], text)
	}
	return s
}

// isMoodleWorksheet reports whether the roster is the grading worksheet of a Moodle assignment.
func (r *roster) isMoodleWorksheet() bool {
	return r.header[0] == "Identifier"
}

// isCanvas reports whether the roster is an export of Canvas's gradebook.
func (r *roster) isCanvas() bool {
	startsRight := r.header[0] == "Student" || r.header[0] == "LastName"
	return startsRight && slices.Contains(r.header, "ID") && slices.Contains(r.header, "Section")
}
