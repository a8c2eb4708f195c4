package main

import (
	"encoding/csv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// scriptSameStandings is `same-standings NEW RELEASED`. The new file must start with the released one's columns,
// with the same cells. Only the intervals may differ, as the first release took a set's games to be independent.
func scriptSameStandings(ts *testscript.TestScript, _ bool, args []string) {
	got, err := csv.NewReader(strings.NewReader(ts.ReadFile(args[0]))).ReadAll()
	ts.Check(err)
	want, err := csv.NewReader(strings.NewReader(ts.ReadFile(args[1]))).ReadAll()
	ts.Check(err)
	if len(got) != len(want) {
		ts.Fatalf("there are %d rows, want %d", len(got), len(want))
	}
	for row := range want {
		for column, name := range want[0] {
			isInterval := row > 0 && (name == "mean_low" || name == "mean_high")
			if !isInterval && got[row][column] != want[row][column] {
				ts.Fatalf("row %d has %q as its %s, want %q", row, got[row][column], name, want[row][column])
			}
		}
	}
}
