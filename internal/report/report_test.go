package report

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

func storedRecord(gameName string) *game.Record {
	path := filepath.Join(testkit.Root(), "internal", "catalog", "testdata", gameName+"-v1.json")
	return testkit.Must(game.ParseRecord(testkit.Must(os.ReadFile(path))))
}

// saveBallFight stores a game that the first player wins by 119 to 4.
func saveBallFight(t *testing.T, dir, winner, loser string) store.Result {
	t.Helper()
	record := storedRecord("ballfight")
	record.Players[0].Name = winner
	record.Players[1].Name = loser
	folder := testkit.Must(store.Open(dir))
	defer folder.Close()
	return *testkit.Must(folder.SaveRecord(ballfightdef.Game, "aaaaaaaa", 0, record))
}

func storeResults(t *testing.T, dir string, results []store.Result) {
	t.Helper()
	folder := testkit.Must(store.Open(dir))
	defer folder.Close()
	for _, result := range results {
		testkit.Check(t, folder.Add(&result))
	}
}

func writeReport(
	t *testing.T, dir string, plan *store.Plan, results []store.Result, problems ...string,
) (page, csv string) {
	t.Helper()
	storeResults(t, dir, results)
	_, _, err := Write(ballfightdef.Game, dir, plan, problems)
	testkit.Check(t, err)
	page = string(testkit.Must(os.ReadFile(filepath.Join(dir, "index.html"))))
	csv = string(testkit.Must(os.ReadFile(filepath.Join(dir, "standings.csv"))))
	return page, csv
}

func wantTexts(t *testing.T, page string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(page, text) {
			t.Errorf("the page lacks %q", text)
		}
	}
}

func TestReportOfOneGame(t *testing.T) {
	dir := t.TempDir()
	plan := planFor(2)
	plan.Total = 2
	plan.Games = 1
	plan.Entrants = []store.Entrant{
		{Name: "broken", Failed: "line 1:\n\tno main"},
		{Name: "greedy", Hash: "abc"},
		{Name: "random", House: true},
	}
	page, csv := writeReport(t, dir, plan, []store.Result{saveBallFight(t, dir, "greedy", "random")})

	const wantCSV = "rank,name,points,games,mean,mean_low,mean_high,firsts,faults,hash,failed," +
		"rating,rating_low,rating_high\n" +
		"1,greedy,119,1,119,,,1,0,abc,,196,-281,673\n" +
		",broken,0,0,0,,,0,0,,line 1: no main,,,\n"
	if csv != wantCSV {
		t.Errorf("standings.csv is\n%s\nwant\n%s", csv, wantCSV)
	}
	wantTexts(t, page,
		"1 of 2 games",
		"Programs did not run in a sandbox.",
		`<rect width="100%"`,
		`<rect width="3.361%"`,
		`title="1 games">100</td>`,
		"It could not play.",
		"Watch any of the games",
	)
}

func TestPageEscapesWhatEntrantsChose(t *testing.T) {
	const markup = `"><marquee>`
	dir := t.TempDir()
	result := saveBallFight(t, dir, markup+"a", markup+"b")
	result.Causes = []faults.Tally{{{Cause: markup + "cause", Count: 3}}}
	plan := planFor(2, markup+"a", markup+"b")
	plan.Entrants = append(plan.Entrants, store.Entrant{Name: "c", Failed: markup + "error"})

	page, _ := writeReport(t, dir, plan, []store.Result{result}, markup+"problem")
	if strings.Contains(page, "<marquee") {
		t.Error("an entrant's text has become part of the page's HTML")
	}
	const escaped = "&#34;&gt;&lt;marquee&gt;"
	wantTexts(t, page, escaped+"a", "3× "+escaped+"cause", escaped+"error", escaped+"problem")
}

func TestMissingRecordCostsOnlyItsReplay(t *testing.T) {
	dir := t.TempDir()
	result := resultOf("ab", 5, 3)
	result.ID = "bbbbbbbb"
	page, _ := writeReport(t, dir, planFor(2, "a", "b"), []store.Result{result})
	wantTexts(t, page, "records/bbbbbbbb.json cannot be shown", "<b>5</b>", "Nobody made one.")
	if strings.Contains(page, dir) || strings.Contains(page, "#game=") {
		t.Error("the page shows the folder's path, or links to the missing game")
	}
}

func TestScoringIsExplained(t *testing.T) {
	const want = "Points by place, from the first: 2, 1, 0.5. Tied players share theirs."
	if got := describeScoring([]float64{2, 1, 0.5}); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
