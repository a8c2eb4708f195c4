package settings

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestStoredSettingsOpenWhole(t *testing.T) {
	s := testkit.Must(Load(File("testdata/v1.json")))
	if stored := testkit.Must(os.ReadFile("testdata/v1.json")); !bytes.Equal(s.encode(), stored) {
		t.Errorf("they read back as %s", s.encode())
	}
}

func TestBadSettingsAreNeverLost(t *testing.T) {
	for text, want := range map[string]string{`{"version":1,"vol`: "set aside", ``: "set aside", `{"version":2,"volume":"loud"}`: "newer botcade"} {
		file := filepath.Join(t.TempDir(), "settings.json")
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		s, err := Load(File(file))
		testkit.WantError(t, err, want)
		s.AddScore("pacman", Score{Score: 5})
		if err := s.Save(); err != nil {
			t.Fatal(err)
		}
		kept := testkit.Must(filepath.Glob(file + "*"))
		if string(testkit.Must(os.ReadFile(kept[len(kept)-1]))) != text {
			t.Errorf("%q was lost", text)
		}
	}
}

func TestListsStayShortAndInOrder(t *testing.T) {
	s := Default()
	for i := range 30 {
		s.Remember("g", Setup{Map: strconv.Itoa(i % 7)})
		if best := s.AddScore("g", Score{Score: i % 12}); best != (i < 12) {
			t.Errorf("score %d is best: %v", i, best)
		}
	}
	if len(s.Recent["g"]) != maxRecent || s.Recent["g"][0].Map != "1" || len(s.Scores["g"]) != maxScores || s.Scores["g"][0].Score != 11 {
		t.Errorf("%+v", s)
	}
}
