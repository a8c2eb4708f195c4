package report

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

// saveGames stores the records of games that player a wins, and returns their results.
func saveGames(t *testing.T, dir string, count int, loser string) []store.Result {
	t.Helper()
	first := saveBallFight(t, dir, "a", loser)
	data := testkit.Must(os.ReadFile(filepath.Join(dir, first.RecordPath())))
	var results []store.Result
	for i := range count {
		result := first
		result.ID = fmt.Sprintf("%08x", i)
		result.Index = i
		testkit.Check(t, os.WriteFile(filepath.Join(dir, result.RecordPath()), data, 0o644))
		results = append(results, result)
	}
	return results
}

func readPage(dir, name string) string {
	return string(testkit.Must(os.ReadFile(filepath.Join(dir, pagesFolder, name))))
}

var hrefs = regexp.MustCompile(`href="([^"]*)"`)

// linkedGames follows every link from a page, and returns the records that the viewer is asked for.
func linkedGames(t *testing.T, dir string) map[string]bool {
	t.Helper()
	games := map[string]bool{}
	found := []string{filepath.Join(dir, "index.html")}
	for i := 0; i < len(found); i++ {
		for _, match := range hrefs.FindAllStringSubmatch(string(testkit.Must(os.ReadFile(found[i]))), -1) {
			file, values, _ := strings.Cut(html.UnescapeString(match[1]), "#")
			if record, isGame := strings.CutPrefix(values, "game="); isGame {
				record, _, _ = strings.Cut(record, "&")
				testkit.Must(os.Stat(filepath.Join(dir, record+".js")))
				games[record] = true
			}
			path := filepath.Join(filepath.Dir(found[i]), file)
			if strings.HasSuffix(file, ".html") && !slices.Contains(found, path) {
				found = append(found, path)
			}
		}
	}
	return games
}

func TestEveryGameCanBeReachedWithoutGrowingTheFirstPage(t *testing.T) {
	var sizes []int
	for _, count := range []int{20, 2*gamesOnPage + 10} {
		dir := t.TempDir()
		page, _ := writeReport(t, dir, planFor(2, "a", "b"), saveGames(t, dir, count, "b"))
		sizes = append(sizes, len(page))
		if reached := len(linkedGames(t, dir)); reached != count {
			t.Errorf("links lead to %d of %d games", reached, count)
		}
		wantTexts(t, readPage(dir, "games-1.html"), "a wins</a>.</b> The board is empty.")
		wantTexts(t, readPage(dir, pageName(entrantStem("b"), 1)),
			"Time used", ">Lost</b>", "&amp;player=2", fmt.Sprintf("<td>0</td><td>0</td><td>%d</td>", count))
	}
	if sizes[1] > sizes[0]+100 {
		t.Errorf("index.html has grown from %d to %d bytes", sizes[0], sizes[1])
	}
}

func TestSecondReportRedoesOnlyWhatChanged(t *testing.T) {
	dir := t.TempDir()
	plan := planFor(2, "a", "b")
	results := saveGames(t, dir, 3, "b")
	writeReport(t, dir, plan, results)
	record := func(i int) string { return filepath.Join(dir, results[i].RecordPath()) }
	testkit.Check(t, os.WriteFile(record(0)+".js", []byte("untouched"), 0o644))
	testkit.Check(t, os.Remove(record(1)+".js"))
	testkit.Check(t, os.WriteFile(record(2), []byte("{"), 0o644))

	page, _ := writeReport(t, dir, plan, nil)
	wantTexts(t, page, "records/00000002.json cannot be shown: not a game record")
	if script := string(testkit.Must(os.ReadFile(record(0) + ".js"))); script != "untouched" {
		t.Error("an unchanged game was prepared again")
	}
	if games := linkedGames(t, dir); len(games) != 2 {
		t.Errorf("links lead to %v", games)
	}
}

func TestListOfPreparedGames(t *testing.T) {
	const sample = `{"version":1,"rules":%d,"games":{"records/00000000.json":{"size":%d,"modified_ns":%d,"details":
		{"ending":"From the list.","times":[{"decisions":2,"total_ns":8000000,"longest_ns":5000000,"longest_at":3}]}}}}`
	dir := t.TempDir()
	plan := planFor(2, "a", "b")
	writeReport(t, dir, plan, saveGames(t, dir, 1, "b"))
	info := testkit.Must(os.Stat(filepath.Join(dir, "records/00000000.json")))
	good := fmt.Sprintf(sample, ballfightdef.Game.Rules.Version, info.Size(), info.ModTime().UnixNano())
	for _, test := range []struct{ list, want string }{
		{good, "From the list."},
		{good[:50], "The board is empty."},
		{strings.Replace(good, `"version":1`, `"version":2`, 1), "The board is empty."},
	} {
		testkit.Check(t, os.WriteFile(filepath.Join(dir, preparedFile), []byte(test.list), 0o644))
		writeReport(t, dir, plan, nil)
		wantTexts(t, readPage(dir, "games-1.html"), test.want)
	}
}

func TestStalePagesGoAndOtherFilesStay(t *testing.T) {
	dir := t.TempDir()
	writeReport(t, dir, planFor(2, "a", "gone"), saveGames(t, dir, 1, "gone"))
	testkit.Check(t, os.WriteFile(filepath.Join(dir, pagesFolder, "notes.html"), nil, 0o644))
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "results.jsonl"), nil, 0o644))
	writeReport(t, dir, planFor(2, "a"), nil)

	var names []string
	for _, entry := range testkit.Must(os.ReadDir(filepath.Join(dir, pagesFolder))) {
		names = append(names, entry.Name())
	}
	want := []string{pageName(entrantStem("a"), 1), "games-1.html", "notes.html", "prepared.json"}
	if !slices.Equal(names, want) {
		t.Errorf("the folder has %v", names)
	}
	if scripts := testkit.Must(filepath.Glob(filepath.Join(dir, "records", "*.js"))); len(scripts) > 0 {
		t.Errorf("%v are left", scripts)
	}
}

func TestEntrantsFilesAreDistinctOnEveryDisk(t *testing.T) {
	long := strings.Repeat("student", 40)
	seen := map[string]bool{}
	for _, name := range []string{"a", "A", "../a", "學生", "学生", "con", long + "1", long + "2"} {
		file := pageName(entrantStem(name), 1)
		if seen[file] || !ownPage.MatchString(file) || len(file) > 64 {
			t.Errorf("%q gets the file %q", name, file)
		}
		seen[file] = true
	}
}

func TestEndingByAFaultQuotesNothingOfTheBot(t *testing.T) {
	record := storedRecord("ataxx")
	fault := &game.Fault{Kind: game.Invalid, Message: "secret is no move\nmore"}
	record.Decisions = []game.Decision{{Seat: 0, Fault: fault}}
	if got, want := endingOf(ataxxdef.Game, record), record.Names()[0]+" gave no legal move."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGauntletHasAColumnForEachOpponent(t *testing.T) {
	plan := planFor(2, "a", "b", "x")
	plan.Against = []string{"x"}
	plan.Entrants[2].House = true
	table := tableOf(gameOfScores, plan, []store.Result{resultOf("ax", 2, 1), resultOf("bx", 1, 2)})
	cross := table.crossTable(table.Standings())
	if len(cross.Columns) != 1 || cross.Columns[0].Name != "x" || len(cross.Rows) != 2 {
		t.Fatalf("the cross-table is %+v", cross)
	}
	if cross.Rows[0].Ahead[0].Value != 1 || cross.Rows[1].Ahead[0].Value != 0 {
		t.Errorf("the shares are %v and %v", cross.Rows[0].Ahead[0], cross.Rows[1].Ahead[0])
	}
}

func TestLaddersPagesLeaveOutOldVersionsAndHiddenEntrants(t *testing.T) {
	dir := t.TempDir()
	plan := planFor(2, "a", "b", "rude")
	plan.Ladder = true
	plan.Entrants[0].Version = 2
	plan.Entrants[2].Hidden = true
	results := saveGames(t, dir, 3, "b")
	results[1].Versions = []int{2, 1}
	results[2].Players = slices.Clone(results[2].Players)
	results[2].Players[0].Name = "rude"
	writeReport(t, dir, plan, results)

	page := readPage(dir, pageName(entrantStem("a"), 1))
	wantTexts(t, page, "00000001.json", "<td>1</td><td>0</td><td>0</td>")
	if strings.Contains(page, "00000000.json") || strings.Contains(readPage(dir, "games-1.html"), "rude") {
		t.Error("an old version's game, or a hidden entrant, is listed")
	}
}

func TestRoundsLeadToTheirDecidingGames(t *testing.T) {
	dir := t.TempDir()
	s := site{playable: map[string]bool{recordPathOf("aaaaaaaa"): true}, dir: dir, game: ballfightdef.Game}
	s.written = map[string]bool{}
	table := store.RoundTable{
		Names: []string{"a", "b"}, Points: []float64{1.5, 0.5}, Scores: []int{40, 9},
		Through: []string{"a"}, Deciding: "aaaaaaaa", Tiebreak: "By seeding.",
	}
	final := store.Round{Title: "Final", Tables: []store.RoundTable{table}, Byes: []string{"c"}}
	s.rounds = &store.Rounds{Rounds: []store.Round{final}}
	testkit.Check(t, os.Mkdir(filepath.Join(dir, pagesFolder), 0o755))
	testkit.Check(t, s.writeSubpages())
	wantTexts(t, readPage(dir, "round-1.html"), "<h1>Final</h1>", `a <small class="through">goes on`, "1.5", "(40)",
		"By seeding.", "With a bye: c.", "../viewer/index.html#game=records/aaaaaaaa.json")
}
