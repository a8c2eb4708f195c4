package faults

import (
	"fmt"
	"slices"
	"testing"
)

func TestCausesThatDifferOnlyInWhatTheyQuoteAreOne(t *testing.T) {
	var tally Tally
	for n := range 20 {
		printed := fmt.Sprintf("a \"group\" of %d\n", n)
		tally.add(Count{Cause: fmt.Sprintf("printed %q: no move", printed), Count: 1})
	}
	tally.add(Count{Cause: `printed "None": a missing return`, Count: 1})
	want := Tally{
		{Cause: `printed "a \"group\" of 0\n": no move`, Count: 20},
		{Cause: `printed "None": a missing return`, Count: 1},
	}
	if !slices.Equal(tally, want) {
		t.Errorf("got %+v, want %+v", tally, want)
	}
}
