package homework

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

var (
	// commentOrText matches a comment, a string or a character.
	commentOrText = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`)
	definesDecide = regexp.MustCompile(`\bdecide\s*\(\s*(const\s+)?Helper\b`)
	word          = regexp.MustCompile(`\w+`)

	// These find the ways to name a class that stems from another. Each has the groups "name" and "bases".
	derivations = []*regexp.Regexp{
		regexp.MustCompile(`\b(?:class|struct)\s+(?P<name>\w+)(?:\s+final)?\s*:(?P<bases>[^{};]+)\{`),
		regexp.MustCompile(`\busing\s+(?P<name>\w+)\s*=(?P<bases>[^{};*&]+);`),
		regexp.MustCompile(`\btypedef\s+(?P<bases>[^{};*&]+)\s(?P<name>\w+)\s*;`),
	}
	// scopeMark matches a brace, with the name of the namespace if it opens one.
	scopeMark = regexp.MustCompile(`\bnamespace\s*([\w:]*)\s*\{|[{}]`)
)

// withoutComments keeps the strings, and the line breaks around each comment.
func withoutComments(text []byte) []byte {
	return commentOrText.ReplaceAllFunc(text, func(found []byte) []byte {
		if bytes.HasPrefix(found, []byte("/")) {
			return []byte(" ")
		}
		return found
	})
}

// codeOf returns a C++ text without its comments and strings.
func codeOf(text []byte) string {
	return commentOrText.ReplaceAllString(string(text), " ")
}

// class is a C++ class that stems from others, or another name for one.
type class struct {
	name string
	// fullName has the namespaces too.
	fullName string
	bases    []string
	file     string
}

// controllerOf returns the full name of the controller that an AI's own files declare, or "" if they declare none.
// source holds those files, and what they include.
func controllerOf(ai AI, source files.Tree) string {
	var all []class
	for _, file := range source.Names() {
		all = append(all, classesIn(file, codeOf(source[file]))...)
	}
	controllers := controllersAmong(all)
	own := classesOf(ai, controllers)
	if len(own) == 0 {
		// The AI's files may only include the class, from a file that the student has added.
		own = classesOf("", controllers)
	}
	// A class from which another stems is only that one's groundwork.
	finished := slices.DeleteFunc(slices.Clone(own), func(c class) bool {
		return slices.ContainsFunc(own, func(other class) bool {
			return other.name != c.name && slices.Contains(other.bases, c.name)
		})
	})
	if len(finished) == 0 {
		return ""
	}

	// Of several, the course's engine would know one from the header, most likely by the AI's number.
	inHeader := func(c class) bool { return isCPPHeader(c.file) }
	hasNumber := func(c class) bool { return digitsOf(c.name) == digitsOf(string(ai)) }
	for _, isLikely := range []func(class) bool{inHeader, hasNumber} {
		if slices.ContainsFunc(finished, isLikely) {
			finished = slices.DeleteFunc(finished, func(c class) bool { return !isLikely(c) })
		}
	}
	return finished[len(finished)-1].fullName
}

// classesOf returns the classes whose file has some owner.
func classesOf(owner AI, classes []class) []class {
	return slices.DeleteFunc(slices.Clone(classes), func(c class) bool { return ownerOf(c.file) != owner })
}

func digitsOf(name string) string {
	var digits strings.Builder
	for _, r := range name {
		if r >= '0' && r <= '9' {
			digits.WriteRune(r)
		}
	}
	return digits.String()
}

// controllersAmong returns the classes that stem from Controller, directly or through others.
func controllersAmong(classes []class) []class {
	isController := map[string]bool{"Controller": true}
	for known := 0; known < len(isController); {
		known = len(isController)
		for _, c := range classes {
			if slices.ContainsFunc(c.bases, func(base string) bool { return isController[base] }) {
				isController[c.name] = true
			}
		}
	}
	return slices.DeleteFunc(classes, func(c class) bool { return !isController[c.name] })
}

func classesIn(file, code string) []class {
	var classes []class
	for _, pattern := range derivations {
		for _, match := range pattern.FindAllStringSubmatchIndex(code, maxClasses) {
			name := string(pattern.ExpandString(nil, "$name", code, match))
			bases := string(pattern.ExpandString(nil, "$bases", code, match))
			namespaces, isInner := scopeAt(code[:match[0]])
			if isInner {
				continue
			}
			fullName := strings.Join(append(namespaces, name), "::")
			classes = append(classes, class{name: name, fullName: fullName, bases: baseNames(bases), file: file})
		}
	}
	return classes
}

// maxClasses bounds the work on one file, since the scope of each is sought from the file's start.
const maxClasses = 100

// templateArguments matches what stands between the angle brackets of a type.
var templateArguments = regexp.MustCompile(`(?s)<.*>`)

// baseNames leaves out the arguments of templates, since a list of controllers is not itself a controller.
func baseNames(bases string) []string {
	return word.FindAllString(templateArguments.ReplaceAllString(bases, " "), -1)
}

// scopeAt returns the namespaces that are open at the end of some code. isInner is set inside any other braces.
func scopeAt(code string) (namespaces []string, isInner bool) {
	var open [][]string
	for _, mark := range scopeMark.FindAllStringSubmatch(code, -1) {
		if mark[0] != "}" {
			open = append(open, mark)
		} else if len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	for _, mark := range open {
		if mark[0] == "{" {
			return nil, true
		}
		if mark[1] != "" {
			namespaces = append(namespaces, mark[1])
		}
	}
	return namespaces, false
}
