package main

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/botcade/botcade/internal/testkit"
)

func TestArchivesHaveAllExamplesAndNoneOfTheProgramsSource(t *testing.T) {
	want := []string{
		"README.md",
		"docs/bots.md",
		"examples/library/main.go",
		"examples/randomshooter.c",
		"maps/sprout.txt",
	}
	source := fstest.MapFS{"main.go": {}, "maps/maps.go": {}}
	for _, name := range want {
		source[name] = &fstest.MapFile{}
	}
	if got := testkit.Must(readDocuments(source)).Names(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
