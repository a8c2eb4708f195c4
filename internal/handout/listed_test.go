package handout

import (
	"bytes"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/botcade/botcade/internal/testkit"
)

func TestOnlyListedBotsAndMapsGoOut(t *testing.T) {
	secret := &fstest.MapFile{Data: []byte("the teacher's own")}
	listed := []string{
		"main.go", "controllers/registry.go", "controllers/champion/ataxx/board.go", "maps/sprout.txt", "game/doc.go",
	}
	source := fstest.MapFS{
		"controllers/pacman_ai1_2.go":         secret,
		"controllers/pacman_champion.go":      secret,
		"controllers/pacman_level_play.go":    secret,
		"controllers/pacman_staff.go":         secret,
		"controllers/staff/plan.go":           secret,
		"controllers/champion/pacman/tour.go": secret,
		"controllers/champion/staff/plan.go":  secret,
		"examples/staff.c":                    secret,
		"maps/final.txt":                      secret,
		"maps/custom_map.txt":                 secret,
	}
	for _, name := range listed {
		source[name] = &fstest.MapFile{}
	}
	source["source.go"] = &fstest.MapFile{Data: []byte("package main\n//go:embed controllers/staff/plan.go\n" +
		"//go:embed maps/final.txt maps/sprout.txt examples/*.c\n")}
	defer SetSource(embedded)
	SetSource(source)

	handout := testkit.Must(Files())
	for name, text := range handout {
		if bytes.Equal(text, secret.Data) {
			t.Errorf("%s went out", name)
		}
	}
	for _, name := range listed {
		if _, found := handout[name]; !found {
			t.Errorf("%s is lacking", name)
		}
	}
	if got := string(handout["source.go"]); got != "package main\n//go:embed maps/sprout.txt examples/*.c\n" {
		t.Errorf("the hand-out would embed files that it lacks:\n%s", got)
	}
	if got := testkit.Must(SourceIn("controllers")).Names(); !slices.Equal(got, []string{"controllers/registry.go"}) {
		t.Errorf("a student's build gets %q", got)
	}
}
