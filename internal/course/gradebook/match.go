package gradebook

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// minIDLength keeps the 2 of "homework_2" from being taken for an ID.
	minIDLength = 4
	// maxWords bounds how much of a long name is searched.
	maxWords = 40
	// nobody is what the teacher types for an ID to keep a row from being matched.
	nobody = "-"
)

var (
	// moodleName is like "First Last_12345_assignsubmission_file_".
	moodleName = regexp.MustCompile(`^(.*?)_(\d+)_assignsubmission(?:_file)?(.*)$`)
	// canvasName is like "lastfirst_LATE_123_456_file": the student's number, and then the file's.
	canvasName = regexp.MustCompile(`^([^_]*)_(?:(?i:late)_)?(\d+)_\d+_(.*)$`)
	// numberedName is what is left of either without the part that changes from one upload to the next.
	numberedName = regexp.MustCompile(`^(.+)_(\d+)$`)
	// participant is how Moodle's grading worksheet names a student: "Participant 12345".
	participant = regexp.MustCompile(`^\D+?(\d+)$`)
)

// fillerWords may stand beside a student's name in the name of a file, and are part of nobody's.
var fillerWords = []string{
	"pacman", "botcade", "game", "ai", "hw", "homework", "assignment", "project", "submission", "handin", "final",
	"late", "copy", "zip", "rar",
}

// words splits a text into its words and numbers, in lower case and without accents.
func words(text string) []string {
	withoutAccent := func(r rune) rune {
		// Only the accents of alphabets: the marks of Indian scripts and of kana tell names apart.
		if r >= '\u0300' && r <= '\u036f' {
			return -1
		}
		return unicode.ToLower(r)
	}
	plain := strings.Map(withoutAccent, norm.NFKD.String(text))
	return strings.FieldsFunc(plain, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
}

// squash runs a text's words together, which is the form in which names and IDs are compared.
func squash(text string) string {
	return strings.Join(words(text), "")
}

// studentIndex finds students by a squashed text.
type studentIndex map[string][]*student

func (index studentIndex) add(text string, s *student) {
	// A spreadsheet drops an ID's leading zeros.
	key := strings.TrimLeft(squash(text), "0")
	if key != "" && !slices.Contains(index[key], s) {
		index[key] = append(index[key], s)
	}
}

func (index studentIndex) find(text string) []*student {
	return index[strings.TrimLeft(squash(text), "0")]
}

// index makes a student findable.
func (r *roster) index(s *student, row []string) {
	full, joined := r.names(row)
	for _, name := range []string{full, joined} {
		// "Lee, Mary Ann" is also "Mary Ann Lee" and "Ann Lee Mary": nothing says where the last name starts.
		parts := words(name)
		for i := range min(len(parts), maxWords) {
			r.byName.add(strings.Join(slices.Concat(parts[i:], parts[:i]), ""), s)
		}
	}
	for i, text := range row {
		if r.kinds[i] != idKind && r.kinds[i] != emailKind {
			continue
		}
		// A script that took the IDs for numbers writes 102 as 102.0.
		text = strings.TrimSuffix(text, ".0")
		r.byID.add(text, s)
		if user, _, isAddress := strings.Cut(text, "@"); isAddress {
			r.byID.add(user, s)
		}
		// These two columns tell Canvas's numbers from a school's own, also after the columns have been moved.
		if strings.EqualFold(r.header[i], "ID") && indexOfColumn(r.header, "Section") >= 0 {
			r.byCanvasID.add(text, s)
		}
		if parts := participant.FindStringSubmatch(text); parts != nil && r.isMoodleWorksheet() && i == 0 {
			r.byMoodleID.add(parts[1], s)
		}
	}
}

// candidates returns the students whose hand-in a name may be. It is a match only if there is exactly one.
func (r *roster) candidates(handIn string) []*student {
	if parts := moodleName.FindStringSubmatch(handIn); parts != nil {
		return r.platformCandidates(parts[1], r.byMoodleID.find(parts[2]), parts[3])
	}
	if parts := canvasName.FindStringSubmatch(handIn); parts != nil {
		if found := r.platformCandidates(parts[1], r.byCanvasID.find(parts[2]), parts[3]); len(found) > 0 {
			return found
		}
		if r.isCanvas() {
			return nil
		}
	}
	identified := r.identifiedIn(handIn)
	if parts := numberedName.FindStringSubmatch(handIn); parts != nil && withoutFillers(parts[1]) != "" {
		identified = combineClues(identified, slices.Concat(r.byMoodleID.find(parts[2]), r.byCanvasID.find(parts[2])))
	}
	return combineClues(r.namedIn(handIn), identified)
}

// platformCandidates trusts what a platform has put in a file's name over the part that the student chose.
func (r *roster) platformCandidates(name string, byNumber []*student, chosenPart string) []*student {
	found := combineClues(r.byName.find(name), byNumber)
	if len(found) == 1 {
		return found
	}
	return combineClues(found, r.identifiedIn(chosenPart))
}

// combineClues returns the students that two clues both point to. If there are none, it returns those of either.
func combineClues(x, y []*student) []*student {
	var both []*student
	either := slices.Clone(x)
	for _, s := range y {
		if slices.Contains(x, s) {
			both = append(both, s)
		} else {
			either = append(either, s)
		}
	}
	if len(both) > 0 {
		return both
	}
	return either
}

// namedIn finds students by their whole names. "mary_ann_lee" is not Ann Lee, but "hw2_ann_lee" is.
func (r *roster) namedIn(handIn string) []*student {
	if found := r.byName.find(handIn); len(found) > 0 {
		return found
	}
	name := withoutFillers(handIn)
	return combineClues(r.byName.find(name), r.byID.find(name))
}

// withoutFillers squashes those words of a text that may be a name or a login of letters.
func withoutFillers(text string) string {
	isFiller := func(word string) bool {
		return slices.Contains(fillerWords, word) || strings.ContainsFunc(word, unicode.IsDigit)
	}
	return strings.Join(slices.DeleteFunc(words(text), isFiller), "")
}

// identifiedIn finds students by an ID or an e-mail address that is a name, or some whole words of it.
func (r *roster) identifiedIn(handIn string) []*student {
	if found := r.byID.find(handIn); len(found) > 0 {
		return found
	}
	var found []*student
	parts := words(handIn)
	parts = parts[:min(len(parts), maxWords)]
	for first := range parts {
		for last := first; last < len(parts); last++ {
			id := strings.Join(parts[first:last+1], "")
			// A login of letters alone may be a part of somebody else's name.
			isPlainWord := !strings.ContainsFunc(id, unicode.IsDigit) && !strings.Contains(handIn, "@")
			if len(strings.TrimLeft(id, "0")) < minIDLength || isPlainWord {
				continue
			}
			for _, s := range r.byID.find(id) {
				if !slices.Contains(found, s) {
					found = append(found, s)
				}
			}
		}
	}
	return found
}

// typedCandidates returns the students that the teacher has named in a row's roster columns. It reports false if
// the teacher has not settled whose the row is.
func (r *roster) typedCandidates(typed cells) ([]*student, bool) {
	var found []*student
	for i, column := range r.columns {
		text := typed[column]
		if r.kinds[i] == otherKind || text == "" {
			continue
		}
		if text == nobody {
			return nil, true
		}
		var named []*student
		for _, s := range r.students {
			if isSame(strings.ToLower(text), strings.ToLower(s.cells[column])) {
				named = append(named, s)
			}
		}
		found = combineClues(found, named)
	}
	return found, len(found) > 0
}
