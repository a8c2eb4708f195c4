package scenes

import (
	"image"
	"slices"
	"strings"
	"testing"

	pacmanrules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/ui"
)

func (u *user) saved(kind saves.Kind) []string {
	var names []string
	for _, item := range testkit.Must(u.app.saves.List(kind)) {
		names = append(names, item.Name)
	}
	return names
}

func (u *user) drawing() string {
	return testkit.Must(u.editor().canvas.edited.File(nil))
}

// startAMaze opens the editor on an empty room, and adds one wall.
func (u *user) startAMaze() {
	u.openMenu()
	u.click("My maps")
	u.click("New Pacman")
	u.waitFor("493 cells, 88 walls")
	u.press(input.Next, input.Down, input.Right, input.Right, input.Confirm)
	u.waitFor("89 walls")
}

func TestEditorMirrorsUndoesAndNeverDropsWork(t *testing.T) {
	u := newUser(t)
	testkit.Check(t, u.app.saves.Create(saves.Maps, "precious.txt", []byte("precious")))
	u.startAMaze()
	u.press(input.Undo)
	u.click("none")
	u.click("sideways")
	u.click("up and down")
	// Paint three cells, and take the last one back.
	u.press(input.Next, input.Confirm, input.Down, input.Left, input.Confirm, input.Down, input.Confirm, input.Undo)
	u.waitFor("96 walls, 397 unreachable")

	u.editor().nameField.Set("precious")
	u.click("Try it")
	u.waitFor("Ready")
	u.closeWindow()
	u.click("Save")
	u.waitFor("Replace the map?")
	u.press(input.Back)
	if string(testkit.Must(u.app.saves.Read(saves.Maps, "precious.txt"))) != "precious" {
		t.Fatal("cancelling must keep the old map")
	}

	u.press(input.Back)
	u.click("Save")
	u.click("Replace")
	saved := testkit.Must(pacmanrules.ParseMap(testkit.Must(u.app.saves.Read(saves.Maps, "precious.txt"))))
	if saved.Walls() != 96 || len(u.saved(saves.Drafts)) > 0 {
		t.Errorf("the drafts are %q, and the map is\n%v", u.saved(saves.Drafts), saved)
	}
}

func TestADrawingSurvivesAReloadUntilItIsDiscarded(t *testing.T) {
	before := newUser(t)
	before.startAMaze()

	// The first window gets no chance to close.
	u := newUserOf(t, Window{Saves: before.app.saves})
	u.openMenu()
	u.app.offerDraft()
	u.click("Go on")
	if u.drawing() != before.drawing() {
		t.Errorf("the drawing came back as\n%s", u.drawing())
	}
	u.press(input.Back)
	u.click("Discard")
	if drafts := u.saved(saves.Drafts); len(drafts) > 0 {
		t.Errorf("the drafts are %q", drafts)
	}
}

func TestAnEditedMapIsTheOneThatIsPlayed(t *testing.T) {
	for _, g := range shippedGames {
		u := newUser(t)
		u.play(g, "")
		u.wait(1)
		state, _, err := firstBoard(u.setup().series, g.MostSeats())
		testkit.Check(t, err)
		u.click("Edit map")
		unedited := u.drawing()
		opened := testkit.Must(g.Window.EditMap(g.Window.MapText(state)))
		if _, playable := u.editor().canvas.edited.Status(); !playable || unedited != testkit.Must(opened.File(nil)) {
			t.Errorf("%s: the editor does not hold the board that was shown:\n%s", g.Name, unedited)
		}

		u.press(input.Next, input.Down, input.Right, input.Confirm, input.Right, input.Confirm)
		edited := u.drawing()
		u.click("Save")
		u.press(input.Back)
		u.click("Play")
		u.waitUntil("the game is on", func() bool { return u.sceneCount() == 2 })
		want := testkit.Must(g.Maps.Read([]byte(edited), nil)).Maps[0]
		if edited == unedited || u.game().fixture.Setup.Map != want {
			t.Errorf("%s is played on\n%s", g.Name, u.game().fixture.Setup.Map)
		}
	}
}

func TestATrialLeavesNoScoreAndNoReplay(t *testing.T) {
	u := newUser(t)
	opened := openedMap{name: "quick", text: "x1o4/7/7/7/7/7/7"}
	testkit.Check(t, u.app.openEditor(schedule.NewSeries(ataxx.Game, 1), opened, nil))
	u.app.switchScenes()
	u.click("Try it")
	u.waitFor("your turn")
	u.do(clickOn(u.square("b7")))
	u.waitFor("This was a trial")
	if len(u.app.prefs.Bests("ataxx")) > 0 || len(u.saved(saves.Recent)) > 0 {
		t.Error("the trial was kept")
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
	u.click("Edit map")
	// Fill the top right cell.
	u.press(input.Next, input.Right, input.Confirm)

	u.click("Try it")
	if tried := u.game().fixture.Setup.Map; !strings.HasSuffix(tried, rowsAsStandard) {
		t.Errorf("the map is tried as\n%s", tried)
	}
	u.leaveGame()

	u.click("Export")
	u.click("Write the file")
	u.click("Replace")
	if exported := readFile("tower.bm"); !strings.HasSuffix(exported, rowsTopFirst) {
		t.Errorf("the map is exported as\n%s", exported)
	}

	u.click("Save")
	u.press(input.Back)
	u.wait(1)
	if chosen := u.setup().series.Maps[0].Text; !strings.HasSuffix(chosen, rowsAsStandard) {
		t.Errorf("the set-up screen has\n%s", chosen)
	}
}

func TestTwoTabsKeepEachOthersDrawings(t *testing.T) {
	first := newUser(t)
	first.startAMaze()
	second := newUserOf(t, Window{Saves: first.app.saves})
	second.openMenu()
	second.app.offerDraft()
	second.click("Go on")
	second.press(input.Next, input.Down, input.Down, input.Right, input.Confirm)
	first.wait(diskTicks)
	if drafts := first.saved(saves.Drafts); len(drafts) != 2 {
		t.Errorf("the drafts are %q", drafts)
	}

	second.click("Save")
	first.wait(diskTicks)
	drafts := first.saved(saves.Drafts)
	if len(drafts) != 1 || string(testkit.Must(first.app.saves.Read(saves.Drafts, drafts[0]))) != first.drawing() {
		t.Errorf("the drafts are %q", drafts)
	}
	testkit.Check(t, first.app.saves.Replace(saves.Maps, "My map.txt", []byte(first.drawing())))
	second.click("Save")
	second.waitFor("has been changed elsewhere")
}

func TestSavingAnOpenedMap(t *testing.T) {
	const hangingBall = "1 2\n8\n1 1 1\n2 2 2\n3 3 3\n4 4 4\n5 5 5\n6 6 6\n7 7 7\n8 8 8\n0\n1\n"
	cases := []struct {
		name, text string
		wantSaved  []string
	}{
		{"list.fen", "x5o/7/7/7/7/7/7 x 0 1\nx4o1/7/7/7/7/7/7 x 0 1\n", []string{"First of list.fen", "list.fen"}},
		{"one.epd", "x5o/7/7/7/7/7/7 x 0 1\n", []string{"one.epd"}},
		{"hanging.bm", hangingBall, []string{"hanging.bm"}},
	}
	for _, c := range cases {
		u := newUser(t)
		testkit.Check(t, u.app.saves.Create(saves.Maps, c.name, []byte(c.text)))
		series := schedule.NewSeries(u.app.gameOfMap(c.name), 1)
		testkit.Check(t, u.app.editSaved(series, saves.Item{Kind: saves.Maps, Name: c.name}, nil))
		u.app.switchScenes()
		u.click("Save")
		u.waitFor("only until you leave")
		saved := u.saved(saves.Maps)
		slices.Sort(saved)
		text := string(testkit.Must(u.app.saves.Read(saves.Maps, c.name)))
		if !slices.Equal(saved, c.wantSaved) || text != c.text {
			t.Errorf("%s: the maps are %q, and it holds %q", c.name, saved, text)
		}
	}
}

func TestANudgedMouseDoesNotTurnANameIntoPaint(t *testing.T) {
	u := newUser(t)
	u.startAMaze()
	before := u.drawing()
	u.click("Name")
	u.do(input.Input{Pointer: image.Pt(300, 300), Moved: true})
	u.do(input.Input{Pointer: image.Pt(300, 300), Text: " ", Pressed: input.Confirm, Typed: input.Confirm})
	if u.drawing() != before {
		t.Error("the space painted a cell")
	}
}

func TestAnImportedMapFollowsTopRowFirst(t *testing.T) {
	series := schedule.NewSeries(ballfight.Game, 1)
	series.Options = map[string]string{"top-first": "true"}
	u := newUser(t)
	u.playSeries(series, "")
	u.do(input.Input{Opened: &input.File{Name: "tower.bm", Data: []byte("1 2\n2\n255 0 0\n0 0 255\n1\n2\n")}})
	u.wait(1)
	if chosen := u.setup().series.Maps[0].Text; !strings.HasSuffix(chosen, "\n2\n1\n") {
		t.Errorf("the set-up screen has\n%s", chosen)
	}
}

func TestADraftFollowsItsName(t *testing.T) {
	u := newUser(t)
	u.startAMaze()
	u.editor().nameField.Set("Spiral")
	u.wait(1)
	if drafts := u.saved(saves.Drafts); !slices.Equal(drafts, []string{"Spiral.txt"}) {
		t.Errorf("the drafts are %q", drafts)
	}
}

func TestShrinkingAndGrowingLeavesAMazeAsItWas(t *testing.T) {
	u := newUser(t)
	u.startAMaze()
	before := u.drawing()
	maze := u.editor().canvas.edited
	size := maze.Size()
	maze.(gamedef.Resizer).Resize(image.Pt(5, 5))
	testkit.Must(pacmanrules.ParseMap([]byte(u.drawing())))
	maze.(gamedef.Resizer).Resize(size)
	if u.drawing() != before {
		t.Errorf("the maze is now\n%s", u.drawing())
	}
}

func TestAPhoneZoomsIntoALargeMap(t *testing.T) {
	u := newUser(t)
	u.size = uprightPhone
	u.device = input.Touch
	u.play(pacman.Game, "maps/sprout.txt")
	u.click("Edit map")
	u.click("whole map")
	u.click("part 1 of 5")
	u.wait(1)
	u.wantPicture("editor-zoomed")
	u.do(clickOn(image.Pt(ui.Margin+2*zoomedCell+1, 200)))
	if column := u.editor().canvas.cursor.X; column != 17 {
		t.Errorf("the third column of the second part is column %d", column)
	}
}

func TestAMapThatCannotBePlayedIsSavedButNotChosen(t *testing.T) {
	u := newUser(t)
	chosen := false
	opened := openedMap{name: "lonely", text: "x1o4/7/7/7/7/7/7"}
	testkit.Check(t, u.app.openEditor(schedule.NewSeries(ataxx.Game, 1), opened, func(string) { chosen = true }))
	u.app.switchScenes()
	u.press(input.Next, input.Confirm)
	u.click("Save")
	if !strings.Contains(u.app.notice, "cannot be played yet. Each player needs") || chosen {
		t.Errorf("the notice is %q, and chosen is %v", u.app.notice, chosen)
	}
}
