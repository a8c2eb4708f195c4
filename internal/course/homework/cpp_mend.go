package homework

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// Code that is right for the course's engine can fail with botcade's headers. They bring in more of the standard
// library, leave its names in their namespace, and have a Coordinate that is not a plain pair. That must cost no mark,
// so such code is mended and built again.

// maxMends is how many times that is done.
const maxMends = 4

const (
	usingStd = "using namespace std;\n"
	// usualName matches, in a complaint, the standard library's names that controllers use most.
	usualName = `'(vector|pair|tuple|string|queue|make_pair|make_tuple|cout|endl)'`
)

var (
	// clashes are the words of GCC, Clang and their linkers for a name that is taken already.
	clashes = []*regexp.Regexp{
		regexp.MustCompile(`reference to '(\w+)' is ambiguous`),
		regexp.MustCompile(`call (?:of overloaded|to) '(\w+)[^']*' is ambiguous`),
		regexp.MustCompile(`(\w+)(?:\([^']*\))?(?: (?:\[\d*\])+)?' redeclared as different kind`),
		regexp.MustCompile(`ambiguating new declaration of '[^'(]*\b(\w+)\(`),
		regexp.MustCompile(`redefinition of '(\w+)' as different kind`),
		regexp.MustCompile(`(?:redefinition of|conflicting declaration) '[^']*\b(Coordinates)\b`),
		// A student's own main function, for trying things out, clashes with botcade's.
		regexp.MustCompile("(?:multiple definition of|duplicate symbol) [`']?_?(main)\\b"),
	}
	// nameInCode matches a name, with what shows that it is not the student's own. It also matches a whole include.
	nameInCode = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include.*|(\.|->|\bstd::|\bACTION::)?\b\w+`)

	// lacksStd matches a complaint about a name of the standard library that stands without std::.
	lacksStd = regexp.MustCompile(`did you mean 'std::|(undeclared identifier|type name|template named) ` + usualName +
		`|` + usualName + ` (was not|has not been|does not|is not)`)

	// listInAuto matches a variable of type auto that takes one of the helper's lists.
	listInAuto = regexp.MustCompile(`\bauto(\s+\w+\s*=\s*\w+\.get_all_\w+\((?:[^;()]|\([^;()]*\))*\);)`)
	// coordinateMends make code that takes a Coordinate for a plain pair, and its lists for plain vectors, fit ours.
	coordinateMends = []struct {
		old *regexp.Regexp
		new string
	}{
		{regexp.MustCompile(`(\bstd::)?\bpair\s*<\s*int\s*,\s*int\s*>`), "Coordinate"},
		{regexp.MustCompile(`\btypedef +Coordinate +Coordinate\b|\busing +Coordinate *= *Coordinate\b`), ""},
		{regexp.MustCompile(`\bconstexpr(\s+Coordinate\b)`), "const$1"},
		{listInAuto, "std::vector<Coordinate>$1"},
	}

	undeclaredConstant = regexp.MustCompile(`'[A-Z][A-Z\d_]+' was not declared|undeclared identifier '[A-Z][A-Z\d_]+'`)
)

// mend returns a source without what a complaint shows to be botcade's doing. It is unchanged if there is none.
func mend(source files.Tree, complaint string) files.Tree {
	var taken []string
	for _, clash := range clashes {
		for _, match := range clash.FindAllStringSubmatch(complaint, -1) {
			taken = append(taken, match[1])
		}
	}

	mended := files.Tree{}
	for name, text := range source {
		text = renameOwn(text, taken)
		if strings.Contains(complaint, "Coordinate") {
			for _, m := range coordinateMends {
				text = m.old.ReplaceAll(text, []byte(m.new))
			}
		}
		if lacksStd.MatchString(complaint) && !bytes.HasPrefix(text, []byte(usingStd)) && isCPPSource(name) {
			text = append([]byte(usingStd), text...)
		}
		mended[name] = text
	}
	return mended
}

// renameOwn renames each use of some names that is neither a member's nor the standard library's.
func renameOwn(text []byte, names []string) []byte {
	return nameInCode.ReplaceAllFunc(text, func(found []byte) []byte {
		if slices.Contains(names, string(found)) {
			return append(bytes.Clone(found), "_of_student"...)
		}
		return found
	})
}
