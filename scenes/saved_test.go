package scenes

import (
	"slices"
	"testing"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/saves"
)

func TestImportTakesWhatCanBePlayed(t *testing.T) {
	cases := []struct{ name, data, wantNotice string }{
		{"Corner.FEN", "\ufeffx1o4/7/7/7/7/7/7\r\n", "Imported Corner"},
		{"Corner.FEN", "startpos", "Imported Corner 2"},
		{"game.json", sampleRecord, "Imported game"},
		{"notes.txt", "buy milk", "notes.txt cannot be imported: line 1"},
		{"photo.png", "", "a map's name ends in .txt"},
		{"settings.json", "{}", "not a game record"},
	}
	u := newUser(t)
	u.openMenu()
	for _, c := range cases {
		u.do(input.Input{Opened: &input.File{Name: c.name, Data: []byte(c.data)}})
		if !u.sees(c.wantNotice) {
			t.Errorf("%s gives %q", c.name, u.app.notice)
		}
	}
	if maps, replays := u.saved(saves.Maps), u.saved(saves.Replays); len(maps) != 2 || len(replays) != 1 {
		t.Errorf("it stored %q and %q", maps, replays)
	}
}

func TestAGameIsKeptWatchedExportedAndDeleted(t *testing.T) {
	const title = "Ataxx, Ann v easy"
	t.Chdir(t.TempDir())
	writeFile(t, "quick.fen", "x1o4/7/7/7/7/7/7")
	u := newUser(t)
	u.play(ataxx.Game, "quick.fen", "Ann=human", "easy")
	u.waitFor("your turn")
	u.do(clickOn(u.square("b7")))
	u.waitFor("Ann wins!")
	u.openMenu()
	u.click("Replays")

	u.click(title)
	u.click("Keep")
	if kept := u.saved(saves.Replays); !slices.Equal(kept, []string{title + ".json"}) || u.saved(saves.Recent) != nil {
		t.Errorf("the kept replays are %q", kept)
	}
	u.click(title)
	u.click("Watch")
	u.waitFor("1. Ann: b7")
	u.press(input.Back)

	u.click(title)
	u.click("Export")
	u.click("Write the file")
	if _, err := openRecord([]byte(readFile(title + ".json"))); err != nil {
		t.Error(err)
	}
	u.click(title)
	u.click("Delete")
	u.click("Delete")
	u.wait(1)
	if _, listed := u.texts()[title]; listed {
		t.Error("it is still listed")
	}
}
