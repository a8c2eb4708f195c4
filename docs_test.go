package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"

	"github.com/botcade/botcade/internal/testkit"
)

var (
	// A codeBlock lies between two lines of ```. Its groups are the language and the text.
	codeBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	// An example is an sh block, and the text block that directly follows it, if there is one.
	// Its groups are the commands and their output.
	example = regexp.MustCompile("(?ms)^```sh\n(.*?)^```$(?:\n+```text\n(.*?)^```$)?")

	linkTarget  = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
	flagName    = regexp.MustCompile(`\B--[a-z][a-z0-9-]*`)
	// A listedCommand is a line in the list of commands that `botcade --help` prints.
	listedCommand = regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`)
)

// otherProgramsFlags are named in the docs, but are not botcade's.
var otherProgramsFlags = []string{
	"--user",  // pip
	"--array", // Slurm's sbatch
	"--deep",  // a bot in the example of exec:
}

// docPages returns the paths of all pages of the manual.
func docPages(t *testing.T) []string {
	t.Helper()
	pages, err := filepath.Glob("docs/*.md")
	testkit.Check(t, err)
	return append(pages, "README.md", "maps/README.md")
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	testkit.Check(t, err)
	return string(text)
}

// TestExamplesInTheDocs runs the examples of each page from top to bottom, in a new folder.
// Every command must succeed, and must print what the page says.
func TestExamplesInTheDocs(t *testing.T) {
	testkit.Need(t, "python3")
	if runtime.GOOS != "linux" {
		testkit.Skip(t, "only on Linux can a display be withheld")
	}
	for _, page := range docPages(t) {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			checkExamples(t, page)
		})
	}
}

func checkExamples(t *testing.T, page string) {
	text := readText(t, page)
	dir := t.TempDir()

	// Two pages compile a bot of their own, so they need a Go module to work in.
	hasModule := false
	switch filepath.Base(page) {
	case "bots.md":
		run(t, exec.Command("botcade", "new", "course", dir))
		hasModule = true
	case "library.md":
		writeLibraryModule(t, dir, text)
		hasModule = true
	case "career.md":
		for _, folder := range []string{dir, filepath.Join(dir, "lesson1")} {
			testkit.Check(t, os.CopyFS(folder, os.DirFS("careers/example")))
		}
	}

	for _, match := range example.FindAllStringSubmatch(text, -1) {
		commands := match[1]
		wanted := match[2]
		printed := ""
		for line := range strings.Lines(commands) {
			args := argumentsToRun(t, line, hasModule)
			if args != nil {
				printed += runWithoutDisplay(t, dir, args)
			}
		}
		missing := firstMissingLine(wanted, printed)
		if missing != "" {
			t.Errorf("the commands\n%sdid not print, in its place, the line\n%s\nThey printed:\n%s",
				commands, missing, printed)
		}
	}
}

// writeLibraryModule saves the two Go files that library.md shows. The page's `go mod tidy` may need the network,
// so go.mod and go.sum are taken from examples/mybot.
func writeLibraryModule(t *testing.T, dir, page string) {
	t.Helper()
	files := map[string]string{
		"go.mod": readText(t, "examples/mybot/go.mod"),
		"go.sum": readText(t, "examples/mybot/go.sum"),
	}
	for _, match := range codeBlock.FindAllStringSubmatch(page, -1) {
		language := match[1]
		code := match[2]
		if language != "go" {
			continue
		}
		if strings.Contains(code, "func Test") {
			files["main_test.go"] = code
		} else {
			files["main.go"] = code
		}
	}
	for name, text := range files {
		err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)
		testkit.Check(t, err)
	}
	run(t, exec.Command("go", "-C", dir, "mod", "edit", "-replace", module+"="+testkit.Root()))
}

// argumentsToRun splits a line of an example into a command and its arguments. It returns nil for a line that is not
// to be run here, such as `go install .`, or the README's `go test ./...`, which would start this test again.
func argumentsToRun(t *testing.T, line string, hasModule bool) []string {
	t.Helper()
	// The space at the end lets "botcade " match a line that has no arguments.
	line = strings.TrimSpace(line) + " "
	if !hasModule {
		// This is the same program, and it needs no compiling.
		line = strings.Replace(line, "go run . ", "botcade ", 1)
	}
	runsBotcade := strings.HasPrefix(line, "botcade ") || strings.HasPrefix(line, "go run . ")
	runsOwnTests := hasModule && strings.HasPrefix(line, "go test ")
	if !runsBotcade && !runsOwnTests {
		return nil
	}

	args, err := shell.Fields(line, nil)
	testkit.Check(t, err)
	if hasDefaultMoveTime(args) {
		// A busy machine must not cause faults, which would change the output.
		args = append(args, "--move-time", "30s")
	}
	if slices.Contains(args, "check") && !slices.Contains(args, "--level-time") {
		// One round against the levels shows the form of the verdict, and saves ten seconds.
		args = append(args, "--level-time", "1ns")
	}
	return args
}

// hasDefaultMoveTime reports whether a command plays Pacman or BallFight under the game's own short limit for a move.
// Ataxx has a clock of minutes instead.
func hasDefaultMoveTime(args []string) bool {
	plays := slices.Contains(args, "match") || slices.Contains(args, "check") || slices.Contains(args, "tournament")
	hasShortLimit := slices.Contains(args, "pacman") || slices.Contains(args, "ballfight")
	return plays && hasShortLimit && !slices.Contains(args, "--move-time")
}

// runWithoutDisplay returns all that a command prints.
// A command that wants a window passes if it gets as far as asking for one.
func runWithoutDisplay(t *testing.T, dir string, args []string) string {
	t.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = dir
	// With -trimpath, Go can reuse what it compiled in another folder.
	cmd.Env = append(os.Environ(), "DISPLAY=", "XDG_CONFIG_HOME="+t.TempDir(), "GOFLAGS=-trimpath")
	output, err := cmd.CombinedOutput()
	printed := string(output)
	if err != nil && !strings.Contains(printed, "cannot open a window") {
		t.Errorf("%v: %v\n%s", args, err, printed)
	}
	return printed
}

// firstMissingLine looks for the wanted lines among the printed ones, in order. Other lines may come between them.
// It returns the first line that it cannot find, or "" if it finds them all.
func firstMissingLine(wanted, printed string) string {
	remaining := tidyLines(printed)
	for _, line := range tidyLines(wanted) {
		// In the docs, … stands for any text.
		pattern := strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*")
		wholeLine := regexp.MustCompile("^" + pattern + "$")
		found := slices.IndexFunc(remaining, wholeLine.MatchString)
		if found < 0 {
			return line
		}
		remaining = remaining[found+1:]
	}
	return ""
}

// tidyLines returns the lines that are not blank, with one space between words, since the widths of columns vary.
func tidyLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}

func TestHowOutputInTheDocsIsCompared(t *testing.T) {
	const printed = "2 games in 0.11 s\n\ngreedy   643\neasy     113\n"
	tests := []struct {
		name    string
		wanted  string
		missing string
	}{
		{"a line is left out", "2 games in 0.11 s\neasy 113", ""},
		{"a wildcard", "2 games in … s", ""},
		{"a wrong number", "greedy 644", "greedy 644"},
		{"a part of a line", "greedy 64", "greedy 64"},
		{"the wrong order", "easy 113\ngreedy 643", "greedy 643"},
	}
	for _, test := range tests {
		missing := firstMissingLine(test.wanted, printed)
		if missing != test.missing {
			t.Errorf("%s: the missing line is %q, want %q", test.name, missing, test.missing)
		}
	}
}

// TestLinksInTheDocs checks that each relative link and picture leads to a file, and each #anchor to a heading.
func TestLinksInTheDocs(t *testing.T) {
	for _, page := range docPages(t) {
		for _, match := range linkTarget.FindAllStringSubmatch(readProse(t, page), -1) {
			checkLink(t, page, match[1])
		}
	}
}

func checkLink(t *testing.T, page, link string) {
	t.Helper()
	if strings.Contains(link, "://") {
		return
	}
	file, anchor, hasAnchor := strings.Cut(link, "#")
	target := page
	if file != "" {
		target = filepath.Join(filepath.Dir(page), file)
	}
	_, err := os.Stat(target)
	if err != nil {
		t.Errorf("%s links to %s: %v", page, link, err)
		return
	}
	if hasAnchor && !slices.Contains(anchorsOf(t, target), anchor) {
		t.Errorf("%s links to %s, but there is no such heading", page, link)
	}
}

// readProse returns a page without its code blocks, in which nothing is a link or a heading.
func readProse(t *testing.T, page string) string {
	t.Helper()
	return codeBlock.ReplaceAllString(readText(t, page), "")
}

// anchorsOf names a page's headings as GitHub does: "The ladder's protocol" becomes "the-ladders-protocol".
func anchorsOf(t *testing.T, page string) []string {
	t.Helper()
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(readProse(t, page), -1) {
		anchor := strings.ToLower(match[1])
		anchor = punctuation.ReplaceAllString(anchor, "")
		anchor = strings.ReplaceAll(anchor, " ", "-")
		anchors = append(anchors, anchor)
	}
	return anchors
}

// TestFlagsInTheDocs checks that each --flag in the docs is in the help of some command.
func TestFlagsInTheDocs(t *testing.T) {
	mainHelp := run(t, exec.Command("botcade", "--help"))
	allHelp := mainHelp
	for _, match := range listedCommand.FindAllStringSubmatch(mainHelp, -1) {
		allHelp += run(t, exec.Command("botcade", match[1], "--help"))
	}
	known := flagName.FindAllString(allHelp, -1)
	known = append(known, otherProgramsFlags...)

	for _, page := range docPages(t) {
		for _, flag := range flagName.FindAllString(readText(t, page), -1) {
			if !slices.Contains(known, flag) {
				t.Errorf("%s names %s, which is in no command's help", page, flag)
			}
		}
	}
}
