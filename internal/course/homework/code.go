package homework

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
)

// Language is a language in which the course is taught.
type Language string

// The course's languages.
const (
	Go  Language = "go"
	CPP Language = "cpp"
)

// The folders in which the AIs lie, by language.
const (
	goFolder  = "controllers"
	cppFolder = "src/controllers"
)

// cppAIName matches the name of an AI's source or header. Case is free, as it is on most students' computers.
var cppAIName = regexp.MustCompile(`(?i)^ai_controller_([12])_([12])\.(cpp|cc|cxx|hpp|h|hh)$`)

// Code is what a student has written.
type Code struct {
	// Files are the AIs' files and those that the student has added for them, by their paths in the game folder.
	// Their text is UTF-8 with plain line ends, however it was saved.
	Files files.Tree
	// Notes are sentences for the teacher, such as which files were left unread.
	Notes []string

	// unread says, by path, why a file is not among Files.
	unread map[string]error
}

// FilesOf returns an AI's own files: one in Go, or a source and a header in C++. It is empty if the AI is missing.
func (c *Code) FilesOf(ai AI) files.Tree {
	own := files.Tree{}
	for _, name := range c.namesOf(ai, c.LanguageOf(ai)) {
		if text, found := c.Files[name]; found {
			own[name] = text
		}
	}
	return own
}

// LanguageOf returns the language in which an AI is written. If it is there in both, Go counts unless that file is
// still blank. A missing AI has the language of the others.
func (c *Code) LanguageOf(ai AI) Language {
	switch {
	case c.isWrittenInGo(ai):
		return Go
	case len(c.namesOf(ai, CPP)) > 0:
		return CPP
	case len(c.namesOf(ai, Go)) > 0:
		return Go
	case slices.ContainsFunc(c.Files.Names(), isCPPFile):
		return CPP
	default:
		return Go
	}
}

func (c *Code) isWrittenInGo(ai AI) bool {
	text, found := c.Files[ai.inGo().File]
	return found && !bytes.Equal(text, ai.inGo().Blank())
}

// namesOf returns the paths of an AI's own files in one language, those that could not be read too.
func (c *Code) namesOf(ai AI, language Language) []string {
	names := c.Files.Names()
	for name := range c.unread {
		names = append(names, name)
	}
	slices.Sort(names)
	names = slices.DeleteFunc(names, func(name string) bool {
		return ownerOf(name) != ai || isCPPFile(name) != (language == CPP)
	})
	// The course's own folder counts before a copy elsewhere.
	if slices.ContainsFunc(names, isInCPPFolder) {
		return slices.DeleteFunc(names, func(name string) bool { return !isInCPPFolder(name) })
	}
	return names
}

func isInCPPFolder(name string) bool {
	return path.Dir(name) == cppFolder
}

// Hash changes whenever a build of the code may.
func (c *Code) Hash() string {
	all := files.Tree{"files": []byte(c.Files.Hash())}
	for name, cause := range c.unread {
		all["unread/"+name] = []byte(cause.Error())
	}
	all["notes"] = []byte(strings.Join(c.Notes, "\n"))
	return all.Hash()
}

// IsBlank reports whether an AI's files are still those that were handed out.
func (c *Code) IsBlank(ai AI) (bool, error) {
	blanks, err := Blanks()
	if err != nil {
		return false, err
	}
	names := c.namesOf(ai, c.LanguageOf(ai))
	for _, name := range names {
		text, found := c.Files[name]
		if !found || blanks[name] == nil || !bytes.Equal(text, blanks[name]) {
			return false, nil
		}
	}
	// A blank header alone says nothing, as the source may have been given another name.
	return slices.Contains(names, ai.cppSource()) || slices.Contains(names, ai.inGo().File), nil
}

// Blanks returns the AIs' files as they are handed out, in both languages.
func Blanks() (files.Tree, error) {
	blanks, err := handout.CPPFiles()
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(blanks, func(name string, _ []byte) bool { return ownerOf(name) == "" })
	for _, homework := range handout.Homeworks {
		blanks[homework.File] = homework.Blank()
	}
	return blanks, nil
}

// ownerOf returns the AI whose own file has some path, or "" for any other file.
func ownerOf(name string) AI {
	for _, ai := range AIs {
		if name == ai.inGo().File {
			return ai
		}
	}
	// A student who packs only src/ has the C++ files where the Go files would be.
	isInPlace := isInCPPFolder(name) || path.Dir(name) == goFolder
	match := cppAIName.FindStringSubmatch(path.Base(name))
	if !isInPlace || match == nil {
		return ""
	}
	return AI("ai" + match[1] + "-" + match[2])
}

// inGo returns the AI as the Go hand-out has it.
func (ai AI) inGo() handout.Homework {
	return handout.Homeworks[slices.Index(AIs, ai)]
}

// cppSource returns the path that the AI's source has in the course's folder.
func (ai AI) cppSource() string {
	numbers := strings.TrimPrefix(string(ai), "ai")
	return cppFolder + "/ai_controller_" + strings.ReplaceAll(numbers, "-", "_") + ".cpp"
}

func extensionOf(name string) string {
	return strings.ToLower(path.Ext(name))
}

// stemOf returns a file's name in lower case, without its folder and extension.
func stemOf(name string) string {
	return strings.TrimSuffix(strings.ToLower(path.Base(name)), extensionOf(name))
}

func isGoFile(name string) bool {
	return path.Ext(name) == ".go"
}

// isCPPFile reports whether a file of a Code is for C++. That may include a file of any name, such as a table.
func isCPPFile(name string) bool {
	return !isGoFile(name)
}

func isCPPSource(name string) bool {
	return slices.Contains([]string{".cpp", ".cc", ".cxx", ".c"}, extensionOf(name))
}

func isCPPHeader(name string) bool {
	return slices.Contains([]string{".hpp", ".h", ".hh", ".hxx", ".inc", ".inl", ".tpp"}, extensionOf(name))
}

// unreadHint returns lines to add to a compiler's complaint, which may come of a file that could not be read.
func (c *Code) unreadHint() string {
	var hint strings.Builder
	for _, name := range slices.Sorted(maps.Keys(c.unread)) {
		if ownerOf(name) == "" {
			hint.WriteString("\n" + c.unread[name].Error())
		}
	}
	return hint.String()
}
