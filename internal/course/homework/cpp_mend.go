package homework

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// Code that is right for the course's engine can fail with botcade's headers, which bring in more of the standard
// library and have a Coordinate that is not a plain pair. That must cost no mark, so such code is mended.

// maxMends is how many times a source is mended and built again.
const maxMends = 3

var (
	// clashes are the words of GCC and Clang for a name that is taken already.
	clashes = []*regexp.Regexp{
		regexp.MustCompile(`reference to '(\w+)' is ambiguous`),
		regexp.MustCompile(`(\w+)[^\w' ]*(?:\([^']*\))?(?: (?:\[\d*\])+)?' redeclared as different kind`),
		regexp.MustCompile(`redefinition of '(\w+)' as different kind`),
		// A student's own main function, for trying things out, clashes with botcade's.
		regexp.MustCompile("multiple definition of [`'](main)'|duplicate symbol '?_?(main)\\b"),
	}
	// qualifiedName matches a name, with what shows it to be a member or the standard library's.
	qualifiedName = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include.*|(\.|->|\bstd::)?\b\w+`)

	pairOfInts = regexp.MustCompile(`(\bstd::)?\bpair\s*<\s*int\s*,\s*int\s*>`)
	// ownCoordinate is what a student's own declaration of Coordinate becomes once its pair is replaced.
	ownCoordinate = regexp.MustCompile(`\btypedef +Coordinate +Coordinate\b|\busing +Coordinate *= *Coordinate\b`)

	undeclaredConstant = regexp.MustCompile(`'[A-Z][A-Z0-9_]+' was not declared|undeclared identifier '[A-Z][A-Z0-9_]+'`)
)

// mend returns a source without what a complaint shows to be botcade's doing. It is unchanged if there is none.
func mend(source files.Tree, complaint string) files.Tree {
	var taken []string
	for _, clash := range clashes {
		for _, match := range clash.FindAllStringSubmatch(complaint, -1) {
			taken = append(taken, strings.Join(match[1:], ""))
		}
	}
	mixesPairs := strings.Contains(complaint, "Coordinate") && strings.Contains(complaint, "pair<")

	mended := files.Tree{}
	for name, text := range source {
		text = renameOwn(text, taken)
		if mixesPairs {
			text = pairOfInts.ReplaceAll(text, []byte("Coordinate"))
			text = ownCoordinate.ReplaceAll(text, nil)
		}
		mended[name] = text
	}
	return mended
}

// renameOwn renames each use of some names that is neither a member's nor the standard library's.
func renameOwn(text []byte, names []string) []byte {
	return qualifiedName.ReplaceAllFunc(text, func(found []byte) []byte {
		if slices.Contains(names, string(found)) {
			return append(bytes.Clone(found), "_of_student"...)
		}
		return found
	})
}
