package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/testkit"
)

const (
	idA = "aaaaaaaa"
	idB = "bbbbbbbb"

	players = `{"game":"ataxx","seed":1,"players":[{"name":"a","seat":0,"score":7,"rank":1,"faults":0}],`
	lineA   = players + `"id":"aaaaaaaa","index":0}` + "\n"
	lineB   = players + `"id":"bbbbbbbb","index":1}` + "\n"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openFolder(t *testing.T) *Folder {
	t.Helper()
	folder := testkit.Must(Open(t.TempDir()))
	t.Cleanup(func() { check(t, folder.Close()) })
	return folder
}

// folderWithResults returns a folder as an earlier run might have left it.
func folderWithResults(t *testing.T, text string) *Folder {
	t.Helper()
	folder := openFolder(t)
	check(t, folder.WritePlan(Plan{Shard: 1, Shards: 1}))
	writeFile(t, folder, resultsFile, text)
	return folder
}

func writeFile(t *testing.T, folder *Folder, name, text string) {
	t.Helper()
	check(t, os.WriteFile(folder.path(name), []byte(text), 0o644))
}

func wantFile(t *testing.T, folder *Folder, name, want string) {
	t.Helper()
	if got := string(testkit.Must(os.ReadFile(folder.path(name)))); got != want {
		t.Errorf("%s holds\n%q, want\n%q", name, got, want)
	}
}

func idsOf(results []Result) []string {
	var ids []string
	for _, result := range results {
		ids = append(ids, result.ID)
	}
	return ids
}

func TestOnlyOneProgramHasAFolderOpen(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "contest")
	first := testkit.Must(Open(dir))
	_, err := Open(dir)
	testkit.WantError(t, err, "another botcade is using")

	check(t, first.Close())
	second := testkit.Must(Open(dir))
	check(t, second.Close())
}

func TestResumeRepairsTheResults(t *testing.T) {
	both := []string{idA, idB}
	cases := []struct {
		name     string
		text     string
		wantIDs  []string
		wantText string
	}{
		{name: "empty"},
		{name: "whole", text: lineA + lineB, wantIDs: both, wantText: lineA + lineB},
		{name: "torn last line", text: lineA + lineB[:40], wantIDs: []string{idA}, wantText: lineA},
		{name: "damaged last line", text: lineA + "\x00\x00\n", wantIDs: []string{idA}, wantText: lineA},
		{name: "no last newline", text: lineA + strings.TrimSpace(lineB), wantIDs: both, wantText: lineA + lineB},
		{name: "doubled line", text: lineA + lineA + lineB, wantIDs: both, wantText: lineA + lineB},
		{name: "blank line", text: lineA + " \r\n" + lineB, wantIDs: both, wantText: lineA + lineB},
		{name: "byte-order mark", text: byteOrderMark + lineA, wantIDs: []string{idA}, wantText: byteOrderMark + lineA},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			folder := folderWithResults(t, c.text)

			read := testkit.Must(ReadResults(folder.Dir))
			wantFile(t, folder, resultsFile, c.text)

			_, resumed, err := folder.Resume()
			check(t, err)
			wantFile(t, folder, resultsFile, c.wantText)
			if !slices.Equal(idsOf(read), c.wantIDs) {
				t.Errorf("read %v, want %v", idsOf(read), c.wantIDs)
			}
			// The lines must point into the repaired file.
			check(t, folder.ReplaceResults(resumed))
			wantFile(t, folder, resultsFile, strings.TrimPrefix(c.wantText, byteOrderMark))
		})
	}
}

func TestDamageBeforeTheLastLineIsLeftToAPerson(t *testing.T) {
	damaged := map[string]string{
		"torn":            lineB[:40] + "\n",
		"path as ID":      strings.Replace(lineB, idB, "../../"+idB, 1),
		"no rank":         strings.Replace(lineB, `"rank":1`, `"rank":0`, 1),
		"no players":      `{"id":"bbbbbbbb"}` + "\n",
		"too many causes": strings.Replace(lineB, `"index"`, `"causes":[[],[]],"index"`, 1),
	}
	for name, line := range damaged {
		t.Run(name, func(t *testing.T) {
			text := lineA + line + lineB
			folder := folderWithResults(t, text)
			_, _, err := folder.Resume()
			testkit.WantError(t, err, "line 2 is damaged")
			wantFile(t, folder, resultsFile, text)
		})
	}
}

func TestResumeWithoutAPlan(t *testing.T) {
	folder := openFolder(t)
	plan, results, err := folder.Resume()
	if plan != nil || results != nil || err != nil {
		t.Errorf("a new folder gives %v, %v, %v", plan, results, err)
	}
	if _, err := ReadPlan(folder.Dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading its plan gives %v", err)
	}

	writeFile(t, folder, resultsFile, lineA)
	_, _, err = folder.Resume()
	testkit.WantError(t, err, "has results but no tournament.json")
}

func TestAGameCountsOnlyOnceItIsAdded(t *testing.T) {
	crash := &game.Fault{Kind: game.Crashed, Message: "it panicked\na long stack"}
	record := &game.Record{
		Setup: game.Setup{Game: "ataxx", Seed: 9, Seats: 2, MapName: "ring.fen"},
		Players: []game.Participant{
			{PlayerResult: game.PlayerResult{Name: "a", Seat: 1, Rank: 1}},
			{PlayerResult: game.PlayerResult{Name: "b", Seat: 0, Rank: 2, Faults: 1}},
		},
		Remark:    "played again",
		Decisions: []game.Decision{{Seat: 0, Move: "f2"}, {Seat: 1, Move: "b1"}, {Seat: 0, Fault: crash}},
	}
	folder := openFolder(t)
	result := testkit.Must(folder.SaveRecord(ataxxdef.Game, idA, 5, record))
	wantFile(t, folder, "records/aaaaaaaa.json", string(testkit.Must(record.Encode())))
	if early := testkit.Must(ReadResults(folder.Dir)); len(early) != 0 {
		t.Errorf("before Add there are results: %v", early)
	}

	check(t, folder.Add(result))
	cause := faults.Count{Cause: "it panicked", Count: 1, Seed: 9, Decision: 3, Record: "records/aaaaaaaa.json"}
	want := Result{
		Result:  record.Result(),
		ID:      idA,
		Index:   5,
		Map:     "ring.fen",
		Causes:  []faults.Tally{nil, {cause}},
		Retried: true,

		Fingerprint: testkit.Must(repeats.FingerprintOf(ataxxdef.Game, record)),
	}
	if !reflect.DeepEqual(*result, want) {
		t.Errorf("SaveRecord gave %+v, want %+v", *result, want)
	}
	if got := testkit.Must(ReadResults(folder.Dir)); !reflect.DeepEqual(got, []Result{want}) {
		t.Errorf("the folder has %+v, want %+v", got, want)
	}
}

func TestSupersededResultsPileUp(t *testing.T) {
	folder := folderWithResults(t, lineA+lineB)
	results := testkit.Must(folder.Lines())

	check(t, folder.AddSuperseded(nil))
	if _, err := os.Stat(folder.path(supersededFile)); err == nil {
		t.Error("there is a file though nothing is superseded")
	}
	check(t, folder.AddSuperseded(results[:1]))
	check(t, folder.AddSuperseded(results[1:]))
	wantFile(t, folder, supersededFile, lineA+lineB)
}

func TestMovedLinesAreStoredWithTheirNewIndex(t *testing.T) {
	folder := folderWithResults(t, lineA+lineB)
	lines := testkit.Must(folder.Lines())
	lines[0].MoveTo(7)
	SortByIndex(lines)
	check(t, folder.ReplaceResults(lines))
	wantFile(t, folder, resultsFile, lineB+strings.Replace(lineA, `"index":0`, `"index":7`, 1))
}

func TestPlanIsReadAsItWasWritten(t *testing.T) {
	folder := openFolder(t)
	plan := Plan{
		Settings: Settings{Game: "pacman", Seats: 4, Seed: 1 << 51, Limits: game.Limits{MoveTime: time.Second}},
		Games:    8,
		Total:    16,
		Shard:    2,
		Shards:   3,
		Entrants: []Entrant{{Name: "a", Hash: "12"}, {Name: "b", Failed: "no\nmain"}, {Name: "c", House: true}},
	}
	check(t, folder.WritePlan(plan))

	plan.Format = "botcade-tournament"
	plan.Version = 1
	if got := testkit.Must(ReadPlan(folder.Dir)); !reflect.DeepEqual(got, plan) {
		t.Errorf("got %+v, want %+v", got, plan)
	}
}

func TestBadPlansAreRefused(t *testing.T) {
	const start = `{"format":"botcade-tournament",`
	errorOf := map[string]string{
		start + `"version":3,"shard":1,"shards":1}`:           "has version 3, and this botcade reads up to 2",
		start + `"version":3,"shard":"another form"}`:         "use a newer botcade",
		start + `"version":1,"shard":0,"shards":1}`:           "is damaged",
		start + `"version":1,"shard":3,"shards":2}`:           "is damaged",
		start + `"version":1,"shard":1,"shards":100001}`:      "is damaged",
		start + `"version":1,"sha`:                            "is damaged",
		`{"format":"other","version":1,"shard":1,"shards":1}`: "is damaged",
	}
	folder := openFolder(t)
	for text, want := range errorOf {
		writeFile(t, folder, planFile, text)
		_, _, err := folder.Resume()
		testkit.WantError(t, err, want)
	}
}

func TestCheckSameNamesTheSetting(t *testing.T) {
	earlier := Settings{Seed: 1, Options: map[string]string{"size": "3x3"}}
	check(t, earlier.CheckSame(earlier))

	cases := map[string]Settings{
		`seed: 2, not 1`: {Seed: 2, Options: earlier.Options},
		`options: {"size":"4x3"}, not {"size":"3x3"}`: {Seed: 1, Options: map[string]string{"size": "4x3"}},
		`options: none, not {"size":"3x3"}`:           {Seed: 1},
		`against: ["greedy"], not none`:               {Seed: 1, Against: []string{"greedy"}},
	}
	for want, now := range cases {
		testkit.WantError(t, now.CheckSame(earlier), want)
	}
}
