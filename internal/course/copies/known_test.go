package copies

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

var addShipped = flag.Bool("add-shipped", false, "add the fingerprints of changed bots to shipped.txt")

var repository = os.DirFS(testkit.Root())

func readShipped(name string) string {
	return string(testkit.Must(fs.ReadFile(repository, name)))
}

// shippedTitles returns the titles of the files that shipped.txt must know.
func shippedTitles() map[string]string {
	titles := map[string]string{
		go12:                            "the shipped AI 1-2",
		go22:                            "the shipped AI 2-2",
		"controllers/pacman_levels.go":  "the shipped easy and medium bots",
		"controllers/pacman_example.go": exampleTitle,
		"controllers/pacman_random.go":  exampleTitle,

		"controllers/pacman_lookahead.go":     "the shipped look-ahead bot",
		"controllers/pacman_level_play.go":    "the shipped levels' play",
		"controllers/pacman_level_targets.go": "the shipped levels' choice of targets",
	}
	for _, file := range testkit.Must(fs.Glob(repository, "controllers/champion/pacman/*.go")) {
		if !strings.HasSuffix(file, "_test.go") {
			titles[file] = "the shipped champion's " + path.Base(file)
		}
	}
	return titles
}

// missingLine returns the line that shipped.txt needs for a source, or "" if it has one that is near enough.
func missingLine(title, source string) string {
	p := newPiece(title, "", testkit.Must(readTokens(files.Tree{"bot.go": []byte(source)})))
	blank := testkit.Must(readTokens(files.Tree{go12: testkit.Must(homework.Blanks())[go12]}))
	handOut := hashSet{}
	handOut.add(hashRuns(withoutTables(blank)))
	p.leaveOut(handOut)
	prints := hashSet{}
	for _, start := range p.prints {
		if p.isTelling(start) {
			prints[p.runs[start]] = true
		}
	}

	for _, bot := range testkit.Must(parseShipped(shippedList)) {
		if bot.title == title && bot.shareIn(prints) >= 0.9 && len(bot.prints) >= len(prints)*9/10 {
			return ""
		}
	}
	line := title + ":"
	for _, hash := range slices.Sorted(maps.Keys(prints)) {
		line += fmt.Sprintf(" %x", hash)
	}
	return line + "\n"
}

func TestShippedListIsCurrent(t *testing.T) {
	titles := shippedTitles()
	missing := ""
	for _, file := range slices.Sorted(maps.Keys(titles)) {
		missing += missingLine(titles[file], readShipped(file))
	}
	if missing != "" && *addShipped {
		testkit.Check(t, os.WriteFile("shipped.txt", []byte(shippedList+missing), 0o644))
	} else if missing != "" {
		t.Errorf("a bot has changed; run `go test -run ShippedList -add-shipped` here, to add:\n%s", missing)
	}
}

// The first release's lines also pin how fingerprints are made. If that changed, they would match nothing.
func TestCopiesOfShippedBotsAreFlagged(t *testing.T) {
	released := readArchive("testdata/release-1.txtar")
	tests := []struct{ source, title string }{
		{released["pacman_ai1_2.go"], "the shipped AI 1-2"},
		{released["pacman_ai2_2.go"], "the shipped AI 2-2"},
		{readShipped(go12), "the shipped AI 1-2"},
		{readShipped(go22), "the shipped AI 2-2"},
		{readShipped("controllers/pacman_levels.go"), "the shipped easy and medium bots"},
		{readShipped("controllers/pacman_level_targets.go"), "the shipped levels' choice of targets"},
		{readShipped("controllers/champion/pacman/tour.go"), "the shipped champion's tour.go"},
	}
	for _, test := range tests {
		want := map[string][]string{"copier": {"AI 2-2 holds 100% of " + test.title}}
		disguised := reformat(retune(rename(test.source)))
		wantFlags(t, find(student("copier", go22, disguised)), want)

		padded := addLogs(test.source) + answers["go-search"]
		wantFlagged(t, find(student("copier", "controllers/mine.go", padded)), "copier")
	}
}

func TestExamplesAreFreeToUse(t *testing.T) {
	examples := readShipped("controllers/pacman_example.go") + readShipped("controllers/pacman_random.go")
	wantFlagged(t, find(student("student-a", go12, examples), student("student-b", go12, examples+"var x = 1")))
}

func TestUsingAShippedBotIsFlagged(t *testing.T) {
	tests := []struct{ code, added, want string }{
		{code: `func f() { (&grazer{rng: r}).Decide(h) }`, want: "the type grazer"},
		{code: `type ai12 struct{ casualPacman }`, want: "the type casualPacman"},
		{code: `var a, b = new(example), &randomPacman{}`, want: "the type example and the type randomPacman"},
		{code: `var x = PacmanBots. /**/ New("champion")`, want: "PacmanBots.New"},
		{code: `import c "github.com/botcade/botcade/controllers/champion/pacman"`, want: "the champion"},
		{code: `func f(example int) int { return example } // Not a grazer, nor controllers/champion.`},
		{code: `var x = y.example + len("PacmanBots.New")`},
		{code: `var x grazer`, added: `type grazer struct{}`},
	}
	for _, test := range tests {
		const start = "package controllers\n"
		want := map[string][]string{}
		if test.want != "" {
			want["student-a"] = []string{"pacman_ai1_2.go uses a shipped bot: " + test.want}
		}
		wantFlags(t, find(student("student-a", go12, start+test.code, "controllers/mine.go", start+test.added)), want)
	}
}

func TestParseShipped(t *testing.T) {
	bots := testkit.Must(parseShipped("botcade fingerprints 1\r\na bot: ff 10\r\n"))
	if len(bots) != 1 || bots[0].title != "a bot" || !slices.Equal(bots[0].prints, []uint32{255, 16}) {
		t.Errorf("got %+v", bots)
	}
	for list, want := range map[string]string{
		"botcade fingerprints 2":          "the first line",
		"botcade fingerprints 1\na bot":   "no fingerprints",
		"botcade fingerprints 1\na: ff x": "invalid syntax",
	} {
		_, err := parseShipped(list)
		testkit.WantError(t, err, want)
	}
}
