package catalog_test

import (
	"bytes"
	"encoding/json"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/relay"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/starter"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// TestConformance is what every game must pass.
func TestConformance(t *testing.T) {
	checks := []struct {
		name string
		run  func(*testing.T, *gamedef.Game)
	}{
		{"description", checkDescription},
		{"rules", checkRules},
		{"bots and maps", checkEveryBotOnEveryMap},
		{"record", checkRecord},
		{"protocol", checkProtocol},
		{"packets", checkPackets},
		{"starters", checkStarters},
		{"replay and picture", checkReplay},
		{"set-up screen", checkSetUp},
	}
	if len(catalog.All()) < 4 {
		t.Errorf("only %v are listed", catalog.Names())
	}
	for _, g := range catalog.All() {
		for _, check := range checks {
			t.Run(g.Name+"/"+check.name, func(t *testing.T) { check.run(t, g) })
		}
	}
}

// playFillers plays a game among the filler bots, in all the seats that there can be.
func playFillers(t *testing.T, g *gamedef.Game) *game.Record {
	t.Helper()
	return gametest.Play(t, gametest.Series(g, 7), slices.Repeat([]string{g.Bots.Filler}, g.MostSeats())...)
}

func movesOf(record *game.Record) []string {
	var moves []string
	for _, d := range record.Decisions {
		moves = append(moves, d.Move)
	}
	return moves
}

func checkDescription(t *testing.T, g *gamedef.Game) {
	required := map[string]bool{
		"a Name in lower case":         g.Name != "" && g.Name == strings.ToLower(g.Name),
		"a Title":                      g.Title != "",
		"a version of its Rules":       g.Rules.Version > 0,
		"Seats in order":               len(g.Seats) > 0 && slices.IsSorted(g.Seats),
		"a MoveTime or a Clock":        g.Limits.MoveTime > 0 || g.Limits.Clock > 0,
		"an extension for its Maps":    strings.HasPrefix(g.Maps.Extension, "."),
		"a Filler among its Bots":      g.Bots.Has(g.Bots.Filler),
		"a starter in some language":   len(starter.Languages(g)) > 0,
		"a Name that no other one has": testkit.Must(catalog.Find(g.Name)) == g,
	}
	for what, has := range required {
		if !has {
			t.Errorf("it needs %s", what)
		}
	}
	for seats := range g.Places {
		if !g.Allows(seats) {
			t.Errorf("it has Places for %d seats, which it does not allow", seats)
		}
	}
}

func checkRules(t *testing.T, g *gamedef.Game) {
	for _, seats := range g.Seats {
		players := slices.Repeat([]string{g.Bots.Filler}, seats)
		record := gametest.Play(t, gametest.Series(g, 7), players...)
		again := gametest.Play(t, gametest.Series(g, 7), players...)
		if !slices.Equal(movesOf(record), movesOf(again)) {
			t.Errorf("with %d seats, one seed gives two different games", seats)
		}
		checkEachStep(t, g, record)

		// A game must end even if nobody ever answers.
		sayNothing := func(game.View) (move, debug string) { return "", "" }
		silent := slices.Repeat([]*referee.Entrant{botEntrant(sayNothing)}, seats)
		record = testkit.Must(referee.Play(t.Context(), gametest.Series(g, 7).Fixture(0, silent)))
		testkit.Check(t, g.Verify(record))
		if record.Players[0].Faults == 0 {
			t.Error("an empty answer is no fault")
		}
	}
}

func botEntrant(bot referee.Bot) *referee.Entrant {
	entrant := &referee.Entrant{Name: "bot"}
	entrant.Open = func() referee.Player { return referee.Compiled(bot, 0, &referee.HangGuard{}) }
	return entrant
}

func checkEachStep(t *testing.T, g *gamedef.Game, record *game.Record) {
	t.Helper()
	cursor := testkit.Must(referee.NewCursor(g.Rules, record.Setup))
	for !cursor.State.Over() {
		for i := range cursor.Deciding() {
			move := record.Decisions[cursor.Played+i].Move
			if spelled, err := cursor.State.Check(move); err != nil || spelled != move {
				t.Fatalf("the recorded move %q is checked as %q, %v", move, spelled, err)
			}
			if _, err := cursor.State.Check("?!"); err == nil {
				t.Fatal("nonsense is taken for a move")
			}
		}
		cursor.Advance(record.Decisions)
	}
	ranks := cursor.State.Ranks()
	if len(ranks) != record.Setup.Seats || slices.Min(ranks) != 1 || slices.Max(ranks) > len(ranks) {
		t.Errorf("the game ends with the ranks %v", ranks)
	}
}

func checkEveryBotOnEveryMap(t *testing.T, g *gamedef.Game) {
	choices := [][]string{nil} // The first choice is the default.
	for _, name := range assets.Maps(g.Maps.Extension) {
		if name != g.Maps.Default {
			choices = append(choices, []string{name})
		}
	}
	for _, maps := range choices {
		series := gametest.Series(hurried(g), 3)
		if warnings := testkit.Must(series.LoadMaps(maps)); len(warnings) > 0 {
			t.Error(warnings)
		}
		for bots := range slices.Chunk(g.Bots.Names(), g.MostSeats()) {
			record := gametest.Play(t, series, gametest.Fill(g, bots...)...)
			if fault := gametest.FirstFault(record); fault != "" {
				t.Errorf("%v on %v: %s", bots, maps, fault)
			}
		}
	}
}

// hurried returns a game that tells its bots that they have very little time, but does not hold them to that.
// So searches are quick, and a busy machine makes no faults.
func hurried(g *gamedef.Game) *gamedef.Game {
	quick := *g
	quick.Rules.New = func(setup game.Setup) (game.State, error) {
		state, err := g.Rules.New(setup)
		return hurriedState{state}, err
	}
	return &quick
}

type hurriedState struct {
	game.State
}

func (h hurriedState) View(seat int, _ game.Time) game.View {
	return h.State.View(seat, game.Time{Limit: 3 * time.Millisecond})
}

func checkRecord(t *testing.T, g *gamedef.Game) {
	record := playFillers(t, g)
	file := testkit.Must(record.Encode())
	found, read, err := catalog.ReadRecord(file)
	testkit.Check(t, err)
	if found != g || !bytes.Equal(testkit.Must(read.Encode()), file) {
		t.Errorf("the record comes back as another, of %s", found.Name)
	}

	forgeries := map[string]func(*game.Record){
		"its moves give":  func(r *game.Record) { r.Players[0].Score++ },
		"decision 2":      func(r *game.Record) { r.Decisions[1].Move = "?" },
		"stops before":    func(r *game.Record) { r.Decisions = r.Decisions[:1] },
		"the game ends":   func(r *game.Record) { r.Decisions = append(r.Decisions, game.Decision{}) },
		"rules version 9": func(r *game.Record) { r.Rules = 9 },
	}
	for want, forge := range forgeries {
		forged := testkit.Must(game.ParseRecord(file))
		forge(forged)
		testkit.WantError(t, g.Verify(forged), want)
	}
}

// checkProtocol lets the referee's end of the protocol talk to the program's end, in another process.
func checkProtocol(t *testing.T, g *gamedef.Game) {
	if steadyBot[g.Name] == "" {
		t.Fatal("add a bot of this game to steadyBot, in misbehave_test.go")
	}
	rivals := slices.Repeat([]string{g.Bots.Filler}, g.MostSeats()-1)
	series := gametest.Series(g, 5)
	series.Limits.MoveTime = time.Minute
	compiled := gametest.Play(t, series, append([]string{steadyBot[g.Name]}, rivals...)...)
	program := gametest.Play(t, series, append([]string{misbehaving(g, "behaves", "")}, rivals...)...)
	if diff := cmp.Diff(movesOf(compiled), movesOf(program)); diff != "" {
		t.Errorf("the bot plays differently as a program: %s", diff)
	}
}

// checkPackets sends every view through JSON, as a tournament's workers and a ladder do.
func checkPackets(t *testing.T, g *gamedef.Game) {
	record := playFillers(t, g)
	filler := testkit.Must(entry.Resolve(t.Context(), g, "filler", g.Bots.Filler, entry.Config{}))
	responder := relay.Responder{Protocol: g.Programs.Protocol, Entrant: filler}
	defer responder.Close()

	cursor := testkit.Must(referee.NewCursor(g.Rules, record.Setup))
	first := true
	for !cursor.State.Over() {
		if i := slices.Index(cursor.Deciding(), 0); i >= 0 {
			view := cursor.State.View(0, cursor.Time(0))
			message := testkit.Must(json.Marshal(relay.NewPacket(g.Programs.Protocol, view, first, time.Minute)))
			first = false
			var packet protocol.Packet
			testkit.Check(t, json.Unmarshal(message, &packet))
			reply := testkit.Must(responder.Answer(t.Context(), packet))
			if want := record.Decisions[cursor.Played+i].Move; reply.Move != want {
				t.Fatalf("from %s it plays %+v, want %s", message, reply.Decision, want)
			}
		}
		cursor.Advance(record.Decisions)
	}
}

// toolOf names what each language's starter needs.
var toolOf = map[string]string{
	"go": "go", "c": "cc", "cpp": "c++", "python": "python3", "java": "javac", "rust": "rustc", "javascript": "node",
}

func checkStarters(t *testing.T, g *gamedef.Game) {
	t.Chdir(t.TempDir())
	for _, language := range starter.Languages(g) {
		t.Run(language, func(t *testing.T) {
			testkit.Need(t, toolOf[language])
			written := testkit.Must(starter.Write(g, "first", language))
			series := gametest.Series(g, 1)
			series.Limits.MoveTime = 10 * time.Second
			record := gametest.Play(t, series, gametest.Fill(g, testkit.Must(filepath.Abs(written.File)))...)
			if fault := gametest.FirstFault(record); fault != "" {
				t.Error(fault)
			}
			if record.Players[0].Score == 0 {
				t.Error("it scores nothing")
			}
		})
	}
}

func checkReplay(t *testing.T, g *gamedef.Game) {
	record := playFillers(t, g)
	skin := testkit.Must(assets.DefaultSkin())
	playback := replay.New(g, record)
	start := playback.Image(skin)

	playback.Seek(playback.Steps)
	if !playback.Cursor.State.Over() || playback.Cursor.Played != len(record.Decisions) {
		t.Errorf("the replay ends after %d of %d decisions", playback.Cursor.Played, len(record.Decisions))
	}
	if bytes.Equal(playback.Image(skin).Pix, start.Pix) {
		t.Error("the end looks like the start")
	}

	playback.Seek(0)
	if !bytes.Equal(playback.Image(skin).Pix, start.Pix) {
		t.Error("going back gives another picture of the start")
	}
	if playback.Input(0) == "" {
		t.Error("the first decision has no input")
	}
}

// checkSetUp changes each of the game's own options by one step. The tests of package scenes go on from there:
// they press every control of every listed game.
func checkSetUp(t *testing.T, g *gamedef.Game) {
	testkit.Check(t, g.Window.Check(g))
	if g.Window.Options == nil {
		return
	}
	skin := testkit.Must(assets.DefaultSkin())
	chosen := gamedef.Choices{Limits: g.Limits}
	var page ui.Page
	changed := false
	for _, key := range slices.Repeat([]input.Action{0, input.Right, input.Down}, 8) {
		frame := &ui.Frame{
			Painter: sprites.Painter{Canvas: &sprites.List{}, Skin: skin},
			In:      input.Input{Pressed: key},
			Area:    image.Rect(0, 0, 400, 400),
		}
		page.Begin(frame, frame.Area)
		next := g.Window.Options(&page, chosen)
		page.End(frame)
		changed = changed || !cmp.Equal(next, chosen)
		chosen = next

		series := gametest.Series(g, 1)
		series.Options = chosen.Options
		testkit.Check(t, series.Check())
	}
	if !changed {
		t.Error("no key changes any option")
	}
}

// A map file in its standard form must read as itself, since records and the editor rely on that.
func TestMapsSurviveTheirStandardForm(t *testing.T) {
	for _, g := range catalog.All() {
		for _, name := range assets.Maps(g.Maps.Extension) {
			file := testkit.Must(schedule.ReadMapFile(g, name, nil))
			again := testkit.Must(g.Maps.Read([]byte(file.Maps[0]), nil))
			if again.Maps[0] != file.Maps[0] {
				t.Errorf("%s changes when it is read again", name)
			}
		}
	}
}
