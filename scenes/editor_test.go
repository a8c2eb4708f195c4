package scenes

import (
	"path/filepath"
	"strings"
	"testing"

	pacmanrules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

func TestEditorMirrorsUndoesAndNeverDropsWork(t *testing.T) {
	file := filepath.Join(t.TempDir(), "mine.txt")
	writeFile(t, file, "precious")
	u := newUserWithSkin(t, "imgs_custom")
	u.size = smallestLayout
	u.app.openEditor(schedule.NewSeries(pacman.Game, 1), nil)
	u.app.switchScenes()
	editor := u.editor()

	// Mirror both ways, go to the map, paint three cells, and take the last one back.
	u.wait(1)
	u.press(input.Down, input.Left, input.Next)
	u.press(input.Down, input.Right, input.Right, input.Confirm)
	u.press(input.Down, input.Left, input.Confirm)
	u.press(input.Down, input.Confirm, input.Undo)
	u.wait(2)
	if !u.sees("96 walls, 397 unreachable") {
		t.Errorf("the map is\n%s", testkit.Must(editor.fileText()))
	}
	u.wantPicture("editor-small")

	editor.pathField.Set(file)
	u.click("Try it")
	u.waitFor("mine.txt · seed")
	u.closeWindow()
	u.click("Save")
	u.waitFor("Replace the file?")
	u.press(input.Back)
	if u.sceneCount() != 1 || readFile(file) != "precious" {
		t.Fatal("cancelling must keep both the file and the editor")
	}

	u.press(input.Back)
	u.click("Save")
	u.click("Replace")
	saved := testkit.Must(pacmanrules.ParseMap([]byte(readFile(file))))
	if u.sceneCount() != 0 || saved.Walls() != 96 {
		t.Errorf("%d scenes are left, and the file is\n%v", u.sceneCount(), saved)
	}
}

func TestNewMapTakesThePlaceOfTheEditor(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t)
	u.openMenu()
	u.click("Map editor")
	u.click("New Pacman map")
	u.waitFor("493 cells, 88 walls")

	u.press(input.Next, input.Down, input.Right, input.Right, input.Confirm)
	u.waitFor("89 walls")
	u.click("New BallFight map")
	u.click("Discard")
	u.waitFor("0 balls")
	u.waitFor("my_map.bm")
	if u.sceneCount() != 2 {
		t.Errorf("there are %d scenes, want the title and one editor", u.sceneCount())
	}
	if left := testkit.Must(filepath.Glob("*")); len(left) > 0 {
		t.Errorf("a discarded map left %v behind", left)
	}
}

func TestUnsavedWorkIsRescuedWhenTheProgramEnds(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newUser(t)
	u.openMenu()
	u.click("Map editor")
	u.press(input.Next, input.Down, input.Right, input.Right, input.Confirm)
	u.app.close()

	rescued := testkit.Must(filepath.Glob("unsaved-*.txt"))
	if len(rescued) != 1 {
		t.Fatalf("the rescued files are %v", rescued)
	}
	if maze := testkit.Must(pacmanrules.ParseMap([]byte(readFile(rescued[0])))); maze.Walls() != 89 {
		t.Errorf("the rescued map is\n%v", maze)
	}
}

func TestEditorKeepsATopFirstMapTheRightWayUp(t *testing.T) {
	// Balls of type 2 lie at the bottom, and those of type 1 on top of them.
	const (
		before         = "2 2\n2\n255 0 0\n0 0 255\n1 0\n2 2\n"
		rowsTopFirst   = "\n1 1\n2 2\n"
		rowsAsStandard = "\n2 2\n1 1\n"
	)
	t.Chdir(t.TempDir())
	writeFile(t, "tower.bm", before)
	series := schedule.NewSeries(ballfight.Game, 1)
	series.Options = map[string]string{"top-first": "true"}
	u := newUser(t)
	u.playSeries(series, "tower.bm")
	u.click("Edit this map")
	// Fill the top right cell.
	u.press(input.Next, input.Right, input.Confirm)

	u.click("Try it")
	if tried := u.game().fixture.Setup.Map; !strings.HasSuffix(tried, rowsAsStandard) {
		t.Errorf("the map is tried as\n%s", tried)
	}
	u.press(input.Back)

	u.click("Save")
	u.click("Replace")
	if saved := readFile("tower.bm"); !strings.HasSuffix(saved, rowsTopFirst) {
		t.Errorf("the map is saved as\n%s", saved)
	}

	u.click("New BallFight map")
	if options := u.editor().series.Options; options["top-first"] != "true" {
		t.Errorf("a new map has the options %v", options)
	}
	u.press(input.Back)
	u.wait(1)
	if previewed := u.setup().series.Maps[0].Text; !strings.HasSuffix(previewed, rowsAsStandard) {
		t.Errorf("the set-up screen shows\n%s", previewed)
	}
}
