package sprites

import (
	"slices"
	"testing"
)

func TestWrap(t *testing.T) {
	const letterWidth = 6
	got := Wrap("one two three\n\nabcdefghij", 7*letterWidth)
	want := []string{"one two", "three", "", "abcdefg", "hij"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
