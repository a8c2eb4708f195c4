package store

import (
	"reflect"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

// roundsV1 is a sample of version 1, which must always open.
const roundsV1 = `{"version":1,"format":"knockout","seeding":["a","b","c"],"finished":false,
"rounds":[{"title":"Semi-finals","byes":["a"],"tables":[{"names":["c","b"],"points":[1,1],"scores":[50,48],
"through":["c"],"games":["0123abcd","4567abcd"],"deciding":"4567abcd","tiebreak":"c scored more."}]}],
"ranking":[{"name":"a","rank":1,"points":0,"buchholz":0,"score":0,"reached":"Final"},
{"name":"c","rank":1,"points":1,"buchholz":0,"score":50,"reached":"Final"},
{"name":"b","rank":3,"points":1,"buchholz":0,"score":48,"reached":"Semi-finals"}]}`

func TestStoredRoundsStillOpen(t *testing.T) {
	folder := openFolder(t)
	if rounds := testkit.Must(ReadRounds(folder.Dir)); rounds != nil {
		t.Errorf("a new folder has %+v", rounds)
	}
	table := RoundTable{
		Names: []string{"c", "b"}, Points: []float64{1, 1}, Scores: []int{50, 48}, Through: []string{"c"},
		Games: []string{"0123abcd", "4567abcd"}, Deciding: "4567abcd", Tiebreak: "c scored more.",
	}
	want := &Rounds{
		Version: 1,
		Format:  Knockout,
		Seeding: []string{"a", "b", "c"},
		Rounds:  []Round{{Title: "Semi-finals", Byes: []string{"a"}, Tables: []RoundTable{table}}},
		Ranking: []Ranked{
			{Name: "a", Rank: 1, Reached: "Final"},
			{Name: "c", Rank: 1, Points: 1, Score: 50, Reached: "Final"},
			{Name: "b", Rank: 3, Points: 1, Score: 48, Reached: "Semi-finals"},
		},
	}
	for _, text := range []string{roundsV1, byteOrderMark + strings.ReplaceAll(roundsV1, "\n", "\r\n")} {
		writeFile(t, folder, roundsFile, text)
		if got := testkit.Must(ReadRounds(folder.Dir)); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestBadRoundsAreRefused(t *testing.T) {
	folder := openFolder(t)
	for _, test := range []struct{ good, bad, want string }{
		{`"version":1`, `"version":2`, "use a newer botcade"},
		{`"knockout"`, `"cup"`, "is damaged"},
		{`"scores":[50,48]`, `"scores":[50]`, "is damaged"},
		{`"0123abcd"`, `"../other"`, "is damaged"},
		{`"deciding":"4567abcd"`, `"deciding":""`, "is damaged"},
		{`"seeding":["a","b","c"]`, `"seeding":[]`, "is damaged"},
		{`"Semi-finals"}]}`, ``, "is damaged"},
	} {
		writeFile(t, folder, roundsFile, strings.Replace(roundsV1, test.good, test.bad, 1))
		_, err := ReadRounds(folder.Dir)
		testkit.WantError(t, err, test.want)
	}
}
