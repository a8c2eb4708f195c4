package ladder

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

const historyOfVersion1 = `{"version":1,"entrants":{"student-a":[{"version":1,"hash":"ab12",` +
	`"since":"2026-12-01T10:00:00Z","ratings":[{"time":"2026-12-01T10:05:00Z","games":2,"elo":120,"low":-300,` +
	`"high":540}]},{"version":2}]}}` + "\n"

func TestHistoryFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), historyName)
	testkit.Check(t, os.WriteFile(path, []byte(historyOfVersion1), 0o644))
	testkit.Check(t, testkit.Must(readHistory(path)).write(path))
	if written := string(testkit.Must(os.ReadFile(path))); written != historyOfVersion1 {
		t.Errorf("it is written back as %s", written)
	}
	for _, bad := range []string{"", "{}", `{"version":2,"entrants":{}}`, historyOfVersion1[:50]} {
		testkit.Check(t, os.WriteFile(path, []byte(bad), 0o644))
		_, err := readHistory(path)
		testkit.WantError(t, err, "is damaged, or from a newer botcade")
	}
}

func TestHistoryStaysShortAndEndsWithTheLatestRating(t *testing.T) {
	const games = 10_000
	h := history{}
	h.addVersion(store.Entrant{Name: "a", Version: 1}, time.Time{})
	for played := 1; played <= games; played++ {
		h.addRating("a", played, rating.Rating{Elo: played}, time.Time{})
	}
	points := h["a"][0].Ratings
	if len(points) < 20 || len(points) > 40 || points[0].Games != 1 || points[len(points)-1].Elo != games {
		t.Errorf("the points are %+v", points)
	}
	h.addVersion(store.Entrant{Name: "a", Version: 2}, time.Time{})
	points = h["a"][0].Ratings
	if len(points) != maxOldPoints || points[0].Games != 1 || points[len(points)-1].Elo != games {
		t.Errorf("the replaced version's points are %+v", points)
	}
}
