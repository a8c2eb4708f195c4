package build

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// ErrNothingToRun means that a folder or a ZIP file holds no source file and no program.
var ErrNothingToRun = errors.New("it holds no source file and no program")

// rank says how likely a file is to be an entry's start. The lowest wins.
type rank int

const (
	// declared is named by a Cargo.toml or a package.json.
	declared rank = iota
	namedMain
	namedBot
	// hasMain has a main function, or is a script that no other imports.
	hasMain
	// maybeMain could be a start or a part: it is imported, or has its main function behind an #if.
	maybeMain
	// controller gets its main function from the game, and usesController includes such a file's header.
	controller
	usesController
	// An entry's JAR, script or binary is often left over from an earlier build.
	builtJar
	shellScript
	builtBinary
	noStart
)

var (
	testName = regexp.MustCompile(`(^|/)((?i:tests?)([/_.\d-]|$)|Test[A-Z])|` +
		`(?i:[_.-](tests?|spec))\.\w+$|Tests?\.java$`)
	asideFolder = regexp.MustCompile(`(?i)(^|/)(examples?|tools?|scripts|docs?|bench(es|marks?)?|old|backups?)/`)
	// copyMark is what Windows, macOS and browsers add to the name of a copy.
	copyMark = regexp.MustCompile(`(?i)( - copy( \(\d+\))?| copy( \d+)?| ?\(\d+\))(\.\w+)$`)
	// foreignFolder holds other people's code.
	foreignFolder = regexp.MustCompile(`(^|/)(node_modules|vendor|third_party|gradle)/`)
	// usualPlace is where a name such as main.py counts.
	usualPlace = regexp.MustCompile(`^(src/|source/|cmd/([^/]+/)?)?[^/]+$|\.java$|__main__\.py$`)
)

func isTest(name string) bool {
	return testName.MatchString(name)
}

// isAside reports whether a file is by its name a test, an example, a tool or an old copy.
func isAside(name string) bool {
	return isTest(name) || asideFolder.MatchString(name) || name == "setup.py" || name == "conftest.py"
}

// isCopyOfAnother reports whether a file is called as a copy of one beside it would be.
func isCopyOfAnother(source files.Tree, name string) bool {
	original := copyMark.ReplaceAllString(name, "$4")
	_, found := source[original]
	return found && original != name
}

// asideRank sorts the files that are aside after the others.
func asideRank(name string) int {
	if isAside(name) {
		return 1
	}
	return 0
}

// candidate is a file in which an entry might start.
type candidate struct {
	name string
	rank rank
}

// compareCandidates returns 0 if there is no good reason to prefer either.
func compareCandidates(a, b candidate) int {
	order := cmp.Or(asideRank(a.name)-asideRank(b.name), cmp.Compare(a.rank, b.rank))
	if order == 0 && a.rank <= namedBot {
		return depthOf(a.name) - depthOf(b.name)
	}
	return order
}

// findStart returns the file in which an entry starts. It fails rather than guess between equals.
func (j *job) findStart(source files.Tree) (string, error) {
	candidates, err := j.findCandidates(source)
	if err != nil {
		return "", err
	}
	if len(candidates) == 0 {
		return onlySource(source)
	}
	slices.SortStableFunc(candidates, compareCandidates)
	var best []string
	for _, c := range candidates {
		if compareCandidates(c, candidates[0]) == 0 && !slices.Contains(best, c.name) {
			best = append(best, c.name)
		}
	}
	if len(best) > 1 {
		return "", fmt.Errorf("it could start in %s; leave only one of them called main, at the top of the folder, "+
			"or say what to run in a %s", listNames(best, "or"), manifestFile)
	}
	j.note = describeChoice(candidates)
	return best[0], nil
}

// describeChoice names the files that lost to the first of some sorted candidates, though they start programs too.
func describeChoice(candidates []candidate) string {
	start := candidates[0]
	var others []string
	for _, c := range candidates {
		if c.rank <= hasMain && c.name != start.name && !isTest(c.name) && !slices.Contains(others, c.name) {
			others = append(others, c.name)
		}
	}
	if start.rank == declared || len(others) == 0 {
		return ""
	}
	return fmt.Sprintf("starts in %s, not in %s", start.name, listNames(others, "or"))
}

// onlySource is the start of an entry in which nothing looks like one. Its compiler will best say what is wrong.
func onlySource(source files.Tree) (string, error) {
	names := slices.DeleteFunc(source.Names(), func(name string) bool {
		return !IsSource(name) || foreignFolder.MatchString(name)
	})
	switch len(names) {
	case 0:
		return "", ErrNothingToRun
	case 1:
		return names[0], nil
	default:
		return "", fmt.Errorf("none of %s starts a program; add a main function, or say what to run in a %s",
			listNames(names, "and"), manifestFile)
	}
}

func (j *job) findCandidates(source files.Tree) ([]candidate, error) {
	names := slices.DeleteFunc(source.Names(), foreignFolder.MatchString)
	imported := map[string]bool{}
	for _, name := range names {
		for _, module := range importsOf(name, source[name]) {
			// A test imports the start too.
			imported[module] = imported[module] || (!isAside(name) && module != stemOf(name))
		}
	}

	var candidates []candidate
	for _, name := range names {
		c := candidate{name: name, rank: rankByContent(name, source[name], imported[stemOf(name)])}
		if path.Base(name) == "package.json" && packageMain(source, name) != "" {
			c = candidate{name: packageMain(source, name), rank: declared}
		}
		if c.rank == noStart && isCpp(name) {
			var err error
			if c.rank, err = j.rankAsCompleted(source, name); err != nil {
				return nil, err
			}
		}
		if c.rank == hasMain || c.rank == maybeMain {
			c.rank = rankByName(c, source[name])
		}
		if c.rank != noStart {
			candidates = append(candidates, c)
		}
	}
	return candidates, nil
}

func rankByContent(name string, text []byte, isImported bool) rank {
	extension := extensionOf(name)
	isScriptStart := isJavaScript(name) || (extension == ".py" && pythonAction.MatchString(withoutMark(text)))
	switch {
	case path.Base(name) == cargoFile && strings.Contains(string(text), "[package]"):
		return declared
	case isScriptStart && isImported:
		return maybeMain
	case isScriptStart,
		extension == ".py" && strings.EqualFold(strings.Trim(stemOf(name), "_"), "main"),
		isCOrCpp(name) && alwaysHasMain(text),
		extension == ".go" && hasGoMain(text) && !goIgnored.Match(text),
		extension == ".java" && javaMain.MatchString(codeOf(text)),
		extension == ".rs" && rustMain.MatchString(codeOf(text)):
		return hasMain
	case isCOrCpp(name) && cMain.MatchString(codeOf(text)):
		return maybeMain
	case extension == ".jar" && hasMainClass(text):
		return builtJar
	case IsSource(name):
		return noStart
	case isScript(text):
		return shellScript
	case isBinary(text) && slices.Contains([]string{"", ".exe", ".out", ".bin"}, extension):
		return builtBinary
	default:
		return noStart
	}
}

func rankByName(c candidate, text []byte) rank {
	stem := strings.ToLower(stemOf(c.name))
	if extensionOf(c.name) == ".java" {
		stem = strings.ToLower(readJava(c.name, text).mainClass)
	}
	switch {
	case !usualPlace.MatchString(c.name):
		return c.rank
	case stem == "main", stem == "__main__":
		return namedMain
	case c.rank == hasMain && (stem == "bot" || stem == "index"):
		return namedBot
	default:
		return c.rank
	}
}

// listNames writes the first few of some names as a sentence would.
func listNames(names []string, conjunction string) string {
	const most = 6
	if len(names) > most {
		names = append(names[:most-1:most-1], fmt.Sprintf("%d more", len(names)-most+1))
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
