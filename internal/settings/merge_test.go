package settings

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/testkit"
)

func twoWindows(t *testing.T, text string) (first, second *Settings, file File) {
	t.Helper()
	file = File(filepath.Join(t.TempDir(), "settings.json"))
	testkit.Check(t, file.Write([]byte(text)))
	return testkit.Must(Load(file)), testkit.Must(Load(file)), file
}

func TestTwoWindowsKeepEachOthersChanges(t *testing.T) {
	first, second, file := twoWindows(t, `{"version": 1, "name": "Ann",
		"recent": {"game": [{"map": "a"}, {"map": "b"}, {"map": "c"}]}, "scores": {"game": [{"score": 5}]}}`)
	first.Volume, first.Skin, first.Name = 1, "first", ""
	first.AddScore("game", Score{Score: 5})
	first.Remember("game", Setup{Map: "d"})
	testkit.Check(t, first.Save())
	second.Muted, second.Skin = true, "second"
	second.AddScore("game", Score{Score: 7})
	second.Remember("game", Setup{Map: "c"})
	testkit.Check(t, second.Save())
	testkit.Check(t, first.Refresh())

	want := Default().choices
	want.Volume, want.Muted, want.Skin = 1, true, "second"
	wantSetups := []Setup{{Map: "c"}, {Map: "d"}, {Map: "a"}, {Map: "b"}}
	for _, s := range []*Settings{first, second, testkit.Must(Load(file))} {
		if s.choices != want || !equalSetups(s.Recent["game"], wantSetups) {
			t.Errorf("the settings are %+v, with %v", s.choices, s.Recent)
		}
		wantPoints(t, s.Scores["game"], 7, 5, 5)
	}
}

func TestEveryChoiceIsMerged(t *testing.T) {
	var own, stored choices
	for field, value := range reflect.ValueOf(&stored).Elem().Fields() {
		switch value.Kind() {
		case reflect.Bool:
			value.SetBool(true)
		case reflect.String:
			value.SetString(field.Name)
		default:
			value.SetInt(1)
		}
	}
	own.merge(choices{}, stored)
	if own != stored {
		t.Errorf("the merge gives %+v, want %+v", own, stored)
	}
}

func TestKeysAreMergedOneByOne(t *testing.T) {
	base := input.Keymap{"up": "I"}
	cases := []struct{ own, stored, want input.Keymap }{
		{base, nil, nil},
		{nil, input.Keymap{"up": "I", "down": "K"}, input.Keymap{"down": "K"}},
		{input.Keymap{"up": "U"}, input.Keymap{"up": "I", "down": "K"}, input.Keymap{"up": "U", "down": "K"}},
		{input.Keymap{"up": "K"}, input.Keymap{"up": "I", "down": "K"}, input.Keymap{"up": "K"}},
	}
	for _, c := range cases {
		if got := mergeKeys(c.own, base, c.stored); !maps.Equal(got, c.want) {
			t.Errorf("%v and %v give %v, want %v", c.own, c.stored, got, c.want)
		}
	}
}

func TestUnknownKeysAreKept(t *testing.T) {
	s, _, file := twoWindows(t, `{"version": 1, "Name": "Ann", "id": 12345678901234567890,
		"recent": {"game": [{"map": "a", "handicap": 2}]}, "scores": {"game": [{"score": 5, "medal": "gold"}]}}`)
	s.Name = ""
	s.AddScore("game", Score{Score: 9})
	s.Remember("game", Setup{Map: "b"})
	testkit.Check(t, s.Save())
	text := string(testkit.Must(file.Read()))
	for _, want := range []string{`"id": 12345678901234567890`, `"handicap": 2`, `"medal": "gold"`} {
		if !strings.Contains(text, want) {
			t.Errorf("%s is lost from %s", want, text)
		}
	}
	if name := testkit.Must(Load(file)).Name; name != "" {
		t.Errorf("the name has come back as %q", name)
	}
}

func TestSettingsThatGoBadMeanwhileAreNotOverwritten(t *testing.T) {
	cases := []struct{ text, notice string }{
		{`{"version":1,"vol`, "set aside"},
		{`{"version":2}`, "newer botcade"},
	}
	for _, c := range cases {
		s, _, file := twoWindows(t, `{"version": 1, "volume": 2}`)
		testkit.Check(t, file.Write([]byte(c.text)))
		testkit.WantError(t, s.Refresh(), "the settings are")
		s.Muted = true
		testkit.WantError(t, s.Save(), c.notice)
		testkit.Check(t, s.Save())

		var contents []string
		for _, kept := range testkit.Must(filepath.Glob(string(file) + "*")) {
			contents = append(contents, string(testkit.Must(os.ReadFile(kept))))
		}
		if !slices.Contains(contents, c.text) || s.Volume != 2 {
			t.Errorf("after %q, the volume is %d and the files hold %q", c.text, s.Volume, contents)
		}
	}
}

func TestDeletedSettingsAreWrittenAgainWhole(t *testing.T) {
	s, _, file := twoWindows(t, `{"version": 1, "volume": 2}`)
	testkit.Check(t, os.Remove(string(file)))
	testkit.Check(t, s.Refresh())
	s.Muted = true
	testkit.Check(t, s.Save())
	if got := testkit.Must(Load(file)).Volume; got != 2 {
		t.Errorf("the volume is %d, want 2", got)
	}
}

func TestRefreshKeepsChangesThatAreNotSavedYet(t *testing.T) {
	first, second, file := twoWindows(t, `{"version": 1}`)
	first.Volume = 1
	second.Muted = true
	testkit.Check(t, second.Save())
	testkit.Check(t, first.Refresh())
	testkit.Check(t, first.Save())
	if got := testkit.Must(Load(file)); got.Volume != 1 || !got.Muted {
		t.Errorf("the settings are %+v", got.choices)
	}
}

func TestSaveWithNoChangeDoesNoWork(t *testing.T) {
	s, _, file := twoWindows(t, string(testkit.Must(os.ReadFile("testdata/v1.json"))))
	testkit.Check(t, s.Refresh())
	testkit.Check(t, file.Write([]byte("a Save that reads this fails")))
	if count := testing.AllocsPerRun(3, func() { testkit.Check(t, s.Save()) }); count != 0 {
		t.Errorf("it allocates %v times", count)
	}
}

type fullDisk struct{ File }

func (fullDisk) Write([]byte) error { return errors.New("the disk is full") }

func TestAFailedWriteIsReportedOnceAndTriedAtTheNextChange(t *testing.T) {
	s, _, file := twoWindows(t, `{"version": 1}`)
	s.storage = fullDisk{file}
	s.Volume = 1
	testkit.WantError(t, s.Save(), "the disk is full")
	testkit.Check(t, s.Refresh())
	testkit.Check(t, s.Save())
	s.storage = file
	s.Muted = true
	testkit.Check(t, s.Save())
	if got := testkit.Must(Load(file)); got.Volume != 1 || !got.Muted {
		t.Errorf("the settings are %+v", got.choices)
	}
}

func TestAFailedWriteIsTriedAgainAtTheEnd(t *testing.T) {
	s, _, file := twoWindows(t, `{"version": 1}`)
	s.storage = fullDisk{file}
	s.Volume = 1
	testkit.WantError(t, s.Save(), "the disk is full")
	s.storage = file
	testkit.Check(t, s.SaveAgain())
	if got := testkit.Must(Load(file)); got.Volume != 1 {
		t.Errorf("the settings are %+v", got.choices)
	}
}

func TestSaveGivesUpOnALockThatIsHeld(t *testing.T) {
	s, _, file := twoWindows(t, `{"version": 1}`)
	s.Volume = 1
	testkit.WantError(t, file.WhileLocked(s.Save), "another botcade")
}
