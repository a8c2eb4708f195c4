// Package copies finds students whose code is alike, and students who hand in one of botcade's own bots.
//
// It compares fingerprints of tokens, chosen by winnowing, which survive changes of names, comments, layout, constants
// and the order of functions. What it finds is for a teacher to look at, and changes no mark.
package copies

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/course/homework"
)

// Student is one hand-in. Its Code is nil if the hand-in could not be read.
type Student struct {
	Name string
	Code *homework.Code
}

// Findings are what a teacher should look at.
type Findings struct {
	// Flags has sentences for the teacher, by Student.Name.
	Flags map[string][]string
	// Pairs are the closest pairs of students, closest first. There are at most 110.
	Pairs []Pair
}

// Pair is two students whose code is alike. It is not Flagged if that may well be chance.
type Pair struct {
	A, B    Side
	Flagged bool
	Summary string
}

// Side is one student of a pair. Each of its Passages matches the other side's passage of the same index.
type Side struct {
	Student string
	// Share runs from 0 to 1. It is how much of the student's compared code is also in the other's.
	Share    float64
	Passages []Passage
}

// Passage is some lines of a file in a student's Code.Files. They count from 1, as in a listing.
type Passage struct {
	File                string
	FirstLine, LastLine int
}

// Find compares a class. The order of the students makes no difference.
func Find(students []Student) (*Findings, error) {
	known, err := readKnownCode()
	if err != nil {
		return nil, err
	}
	students = slices.Clone(students)
	slices.SortFunc(students, func(a, b Student) int { return cmp.Compare(a.Name, b.Name) })

	flags := map[string][]string{}
	var class []*work
	for _, student := range students {
		if student.Code == nil {
			continue
		}
		w, err := readWork(student, known)
		if err != nil {
			return nil, fmt.Errorf("comparing the code of %s: %w", student.Name, err)
		}
		class = append(class, w)
		if ours := slices.Concat(known.flagShipped(w), flagCalls(student.Code.Files)); len(ours) > 0 {
			flags[student.Name] = ours
		}
	}

	common := commonCode(class)
	for _, w := range class {
		for _, p := range w.pieces {
			p.leaveOut(common)
		}
		w.leaveOutObvious()
	}
	twins := findTwins(class)
	matches := findMatches(class)
	flagTwins(flags, class, twins)
	flagMatches(flags, class, matches)
	return &Findings{Flags: flags, Pairs: closestPairs(class, twins, matches)}, nil
}
