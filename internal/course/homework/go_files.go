package homework

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// addedGoFile is botcade's own file in a student's package.
const addedGoFile = goFolder + "/botcade_added.go"

// handedOutConstants are what the hand-outs' controllers/ folders have declared besides bots. The bots are out of a
// student's reach, but code that uses one of these is right.
var handedOutConstants = map[string]string{
	"wipeOut":              "1000",
	"unbounded":            "1<<31 - 1",
	"ataxxWinValue":        "1000",
	"ataxxInfinity":        "2000",
	"ataxxMaxDepth":        "50",
	"ballFightInfinity":    "1<<31 - 1",
	"ballFightDepths":      "32",
	"ballFightGroupsTried": "10",
}

var (
	undefinedName = regexp.MustCompile(`undefined: (\w+)|has no field or method (\w+)|missing method (\w+)`)
	// ourBot matches a complaint that comes of using one of the hand-outs' Pacman bots.
	ourBot = regexp.MustCompile(`undefined: (example|randomPacman|casualPacman|grazer)\b`)
	// missingPackage matches a complaint that comes of importing what is not there.
	missingPackage = regexp.MustCompile(`no required module provides|cannot find module providing`)
)

// parseGo returns as much of a file as can be parsed. What is wrong with the rest is for the compiler to say.
func parseGo(text []byte) *ast.File {
	file, _ := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution|parser.AllErrors)
	return file
}

// declaredIn returns the names that a Go file declares at its top level. methods says whether those count too.
func declaredIn(text []byte, methods bool) []string {
	var names []string
	for _, declaration := range parseGo(text).Decls {
		switch declaration := declaration.(type) {
		case *ast.FuncDecl:
			if methods || declaration.Recv == nil {
				names = append(names, declaration.Name.Name)
			}
		case *ast.GenDecl:
			for _, spec := range declaration.Specs {
				names = append(names, namesInSpec(spec)...)
			}
		}
	}
	return names
}

func namesInSpec(spec ast.Spec) []string {
	var names []string
	switch spec := spec.(type) {
	case *ast.TypeSpec:
		names = append(names, spec.Name.Name)
	case *ast.ValueSpec:
		for _, name := range spec.Names {
			names = append(names, name.Name)
		}
	}
	return names
}

// goFilesFor returns the files with which an AI is built first. It leaves out any program that lies among them.
func goFilesFor(code *Code, own string) files.Tree {
	student := files.Tree{}
	for name, text := range code.Files {
		if !isGoFile(name) {
			continue
		}
		isStray := path.Dir(name) == goFolder && name != own && parseGo(text).Name.Name == "main"
		if !isStray {
			student[name] = text
		}
	}
	return student
}

// addedGoCode returns the text of addedGoFile for some of a student's files.
func addedGoCode(student files.Tree) []byte {
	constants := maps.Clone(handedOutConstants)
	for name, text := range student {
		if path.Dir(name) == goFolder {
			for _, declared := range declaredIn(text, false) {
				delete(constants, declared)
			}
		}
	}
	code := fmt.Appendf(nil, "package controllers\n\nimport _ %q\n\n", module+"/"+studentPackage+"/answers")
	for _, name := range slices.Sorted(maps.Keys(constants)) {
		code = fmt.Appendf(code, "const %s = %s\n", name, constants[name])
	}
	return code
}

// suspectsOf returns the files to leave out after a complaint. It is empty if only the AI's own file is to blame.
func suspectsOf(complaint string, student files.Tree, own string) []string {
	others := slices.DeleteFunc(student.Names(), func(name string) bool { return name == own })
	named := slices.DeleteFunc(slices.Clone(others), func(name string) bool { return !namesFile(complaint, name) })
	// Where two files clash, or one calls another that panics, leaving out one is enough.
	slices.SortStableFunc(named, func(a, b string) int {
		// Of two helpers, an old copy most often has the longer name.
		return cmp.Or(kindOf(a, student[a])-kindOf(b, student[b]), len(b)-len(a))
	})
	if len(named) > 0 {
		return named[:1]
	}
	if namesFile(complaint, own) {
		return nil
	}
	// A program that hangs or exits as it starts names no file. The other AIs are the least likely to be needed.
	otherAIs := slices.DeleteFunc(slices.Clone(others), func(name string) bool { return ownerOf(name) == "" })
	if len(otherAIs) > 0 {
		return otherAIs
	}
	return others
}

// The kinds of file, from the least likely to be needed by an AI to the most.
const (
	oldCopyOfAI = iota
	otherAI
	helper
)

func kindOf(name string, text []byte) int {
	switch {
	case ownerOf(name) != "":
		return otherAI
	case bytes.Contains(text, []byte("PacmanBots.Register(")):
		return oldCopyOfAI
	default:
		return helper
	}
}

// namesFile knows a file's name from the compiler, from a stack trace, and from a complaint about its package clause.
func namesFile(complaint, name string) bool {
	return strings.Contains(complaint, name+":") || strings.Contains(complaint, "("+path.Base(name)+")")
}

// explainGo words the last complaint about a build for the student. leftOut has the complaint about each file that the
// build lacked.
func explainGo(complaint string, code *Code, leftOut map[string]string) string {
	var undefined []string
	for _, match := range undefinedName.FindAllStringSubmatch(complaint, -1) {
		undefined = append(undefined, strings.Join(match[1:], ""))
	}
	for _, name := range slices.Sorted(maps.Keys(leftOut)) {
		isNeeded := slices.ContainsFunc(declaredIn(code.Files[name], true), func(declared string) bool {
			return slices.Contains(undefined, declared)
		})
		isImported := path.Dir(name) != goFolder && strings.Contains(complaint, module+"/"+path.Dir(name))
		if isNeeded || isImported {
			// The real mistake is in that file. What then goes missing would only mislead.
			rest := maps.Clone(leftOut)
			delete(rest, name)
			return "it needs " + name + ", and " + explainGo(leftOut[name], code, rest)
		}
	}

	message := complaint
	switch {
	case ourBot.MatchString(message):
		message += "\nThe hand-out's own bots are left out when your AI is marked. Write what you need yourself."
	case missingPackage.MatchString(message):
		// Go's advice to fetch it would not help.
		message, _, _ = strings.Cut(message, "; to add it:")
		message += "\nAn AI may import the standard library, botcade's game packages, and your own below controllers/."
	case len(undefined) > 0:
		message += "\nOnly the AIs' files, and new files in controllers/, are taken from your hand-in."
	}
	return tidyGo(message) + code.unreadHint()
}

// tidyGo takes the module's name out of a complaint, so that the paths of files are as the student sees them.
func tidyGo(complaint string) string {
	complaint = strings.ReplaceAll(complaint, "# "+module+"/"+goFolder+"\n", "")
	return strings.ReplaceAll(complaint, "\t"+module+"/", "\t")
}
