package settings

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestStoredSettingsOpenWhole(t *testing.T) {
	// A file from before there was music gets the default for it.
	for file, added := range map[string]string{"testdata/v1.json": "  \"music\": 4,\n", "testdata/v1-career.json": ""} {
		s := testkit.Must(Load(File(file)))
		got := append(testkit.Must(json.MarshalIndent(s, "", "  ")), '\n')
		if !bytes.Equal(bytes.Replace(got, []byte(added), nil, 1), testkit.Must(os.ReadFile(file))) {
			t.Errorf("%s reads back as %s", file, got)
		}
	}
}

func TestSavedSettingsComeBack(t *testing.T) {
	file := File(filepath.Join(t.TempDir(), "new folder", "settings.json"))
	s := testkit.Must(Load(file))
	s.Volume = 2
	if err := s.Save(); err != nil {
		t.Fatal(err)
	}
	if got := testkit.Must(Load(file)).Volume; got != 2 {
		t.Errorf("the volume came back as %d, want 2", got)
	}
}

func TestBadSettingsAreNeverLost(t *testing.T) {
	cases := []struct{ text, notice string }{
		{`{"version":1,"vol`, "set aside"},
		{``, "set aside"},
		{"{\n\"version\": 1,\n}", "damaged in line 3;"},
		{`{"version":1,"volume":"3"}`, `damaged in "volume";`},
		{`{"version":2,"volume":"loud"}`, "newer botcade"},
	}
	for _, c := range cases {
		file := filepath.Join(t.TempDir(), "settings.json")
		if err := os.WriteFile(file, []byte(c.text), 0o644); err != nil {
			t.Fatal(err)
		}
		s, err := Load(File(file))
		testkit.WantError(t, err, c.notice)
		s.AddScore("pacman", Score{Score: 5})
		if err := s.Save(); err != nil {
			t.Fatal(err)
		}

		var contents []string
		for _, kept := range testkit.Must(filepath.Glob(file + "*")) {
			contents = append(contents, string(testkit.Must(os.ReadFile(kept))))
		}
		if !slices.Contains(contents, c.text) {
			t.Errorf("%q was lost", c.text)
		}
	}
}

func TestRecentSetupsAreFewAndDifferent(t *testing.T) {
	s := Default()
	for _, name := range []string{"a", "b", "c", "d", "e", "f", "d"} {
		s.Remember("game", Setup{Map: name})
	}
	var got []string
	for _, setup := range s.Recent["game"] {
		got = append(got, setup.Map)
	}
	if want := []string{"d", "f", "e", "c", "b"}; !slices.Equal(got, want) {
		t.Errorf("the recent maps are %v, want %v", got, want)
	}
}
