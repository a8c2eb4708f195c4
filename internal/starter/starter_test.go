package starter_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/starter"
	"github.com/botcade/botcade/internal/testkit"
)

func TestWhereABotIsWritten(t *testing.T) {
	tests := []struct {
		inSource            bool
		language, file, try string
	}{
		{false, "python", "my-bot.py", "botcade match ataxx my-bot.py random --games 10"},
		{false, "go", "my-bot.go", "botcade match ataxx my-bot.go random --games 10"},
		{true, "c", "bots/my-bot.c", "go run . match ataxx bots/my-bot.c random --games 10"},
		{true, "go", "controllers/ataxx_my-bot_bot.go", "go run . match ataxx my-bot random --games 10"},
	}
	for _, test := range tests {
		t.Chdir(t.TempDir())
		if test.inSource {
			testkit.Check(t, files.Tree{"controllers/registry.go": nil}.Write("."))
		}
		written := testkit.Must(starter.Write(ataxx.Game, "my-bot", test.language))
		if filepath.ToSlash(written.File) != test.file || written.Try != test.try {
			t.Errorf("got %+v, want %+v", written, test)
		}
		text := string(testkit.Must(os.ReadFile(written.File)))
		if !strings.Contains(text, "my-bot") || strings.Contains(text, "{{.") {
			t.Errorf("the blanks of %s are not filled in", written.File)
		}
	}
}

func TestBadNamesAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	refusals := map[string]string{
		"../up":  "cannot name a bot",
		"9lives": "cannot name a bot",
		"greedy": "already has a player",
		"human":  "already has a player",
	}
	for name, want := range refusals {
		_, err := starter.Write(ataxx.Game, name, "python")
		testkit.WantError(t, err, want)
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	t.Chdir(t.TempDir())
	mine := files.Tree{"taken.cpp": []byte("mine"), "game_utils.hpp": []byte("mine")}
	testkit.Check(t, mine.Write("."))
	_, err := starter.Write(pacman.Game, "taken", "cpp")
	testkit.WantError(t, err, "exists already")
	testkit.Must(starter.Write(pacman.Game, "fresh", "cpp"))

	testkit.Must(os.Stat("controllers/base.hpp"))
	for name := range mine {
		if string(testkit.Must(os.ReadFile(name))) != "mine" {
			t.Errorf("%s was overwritten", name)
		}
	}
}

func TestAGoProgramGetsNoSecondMain(t *testing.T) {
	t.Chdir(t.TempDir())
	testkit.Check(t, files.Tree{"go.mod": nil, "main.go": nil}.Write("."))
	written := testkit.Must(starter.Write(ataxx.Game, "mine", "go"))
	if filepath.ToSlash(written.File) != "bots/mine.go" {
		t.Errorf("it is written to %s", written.File)
	}
}
