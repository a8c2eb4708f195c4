package scenes

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/sprites"
)

// plantedLosses are by decision. Seat 0 makes the odd ones.
var plantedLosses = map[int]float64{3: 12, 7: 60, 8: 30, 9: 30}

// withPlantedLosses gives a game a judge that takes no time, and that no change to a champion can alter.
// Each verdict first waits for the gate, unless that is nil.
func withPlantedLosses(g *gamedef.Game, gate <-chan struct{}) *gamedef.Game {
	planted := *g
	planted.Analysis = &gamedef.Analysis{Unit: " points", Grades: [3]float64{10, 25, 50}}
	planted.Analysis.ReadClaim = func(game.Decision) gamedef.Claim { return gamedef.Claim{Score: "+1.25", Depth: 8} }
	planted.Analysis.NewJudge = func(int) gamedef.Judge {
		decision := 0
		lead := 0.0
		evaluate := func() gamedef.Evaluation {
			return gamedef.Evaluation{Share: 0.5 + lead/200, Text: fmt.Sprintf("%+.0f", lead)}
		}
		return func(state game.State, d game.Decision) func(context.Context) gamedef.Verdict {
			decision++
			verdict := gamedef.Verdict{Best: d.Move, Loss: plantedLosses[decision], Before: evaluate()}
			if verdict.Loss > 0 {
				view := state.View(d.Seat, game.Time{Limit: time.Minute})
				verdict.Best, _ = g.Bots.New("random")(view)
			}
			lead += verdict.Loss * float64(2*d.Seat-1)
			verdict.After = evaluate()
			return func(ctx context.Context) gamedef.Verdict {
				if gate != nil {
					select {
					case <-gate:
					case <-ctx.Done():
					}
				}
				return verdict
			}
		}
	}
	return &planted
}

func samplePlayback(g *gamedef.Game) *replay.Playback {
	path := filepath.Join(testkit.Root(), "internal/catalog/testdata", g.Name+"-v1.json")
	return testkit.Must(replay.Open(g, testkit.Must(os.ReadFile(path))))
}

// analyse opens a replay, and goes on to its analysis.
func (u *user) analyse(playback *replay.Playback) {
	u.t.Helper()
	scene := newReplayScene(u.app, playback)
	scene.pace.paused = true
	u.app.scenes.open(scene)
	u.app.switchScenes()
	u.click("Analyse")
	u.wait(1)
}

// analyseMoves looks at the first seat's moves, once all are judged.
func (u *user) analyseMoves(playback *replay.Playback) *movesScene {
	u.t.Helper()
	u.analyse(playback)
	scene := u.app.scenes.top().(*movesScene)
	u.waitUntil("all is judged", func() bool { return scene.judging == nil })
	if scene.review.seat != 0 {
		u.press(input.Next)
	}
	u.wait(1)
	return scene
}

func (u *user) wantText(part string) {
	u.t.Helper()
	u.wait(1)
	if !u.sees(part) {
		u.t.Fatalf("%q is not among %v", part, u.texts())
	}
}

func TestAnalysisGoesThroughTheWorstMovesByKey(t *testing.T) {
	u := newUser(t)
	u.analyseMoves(samplePlayback(withPlantedLosses(ataxx.Game, nil)))
	u.wantText("blunder, -60 points")
	u.wantText("It thought +1.25 at depth 8")
	steps := []struct {
		key  input.Action
		want string
	}{
		{input.Down, "Move 9 ·"}, {input.Down, "Move 3 ·"}, {input.Down, "Move 7 ·"}, {input.Up, "Move 3 ·"},
		{input.Right, "Move 4 ·"}, {input.Left, "Move 3 ·"}, {input.Next, "Move 8 ·"},
		{input.Home, "Move 1 ·"}, {input.Left, "nothing is better"},
		{input.End, "The end"}, {input.Confirm, "The end"},
	}
	for _, step := range steps {
		u.press(step.key)
		u.wantText(step.want)
	}
}

func TestAnalysisByTouch(t *testing.T) {
	u := newUserAt(t, uprightPhone)
	scene := u.analyseMoves(samplePlayback(withPlantedLosses(ataxx.Game, nil)))
	u.click("-12 points")
	u.wantText("Move 3 ·")

	title := u.texts()["Move 3 · "+scene.review.player(0).Name]
	graph := u.controlAt(title.Sub(image.Pt(0, 2*sprites.LineHeight)))
	u.do(input.Input{Pointer: graph.Min, Press: true, Held: true})
	u.wantText("Move 1 ·")
	u.do(input.Input{Pointer: graph.Min, Press: true, Held: true})
	u.do(input.Input{Pointer: graph.Max, Moved: true, Held: true})
	u.wantText(fmt.Sprintf("Move %d ·", scene.moveCount()))
}

func TestTheWindowStaysAliveDuringAnAnalysis(t *testing.T) {
	gate := make(chan struct{})
	u := newUser(t)
	u.analyse(samplePlayback(withPlantedLosses(ataxx.Game, gate)))
	u.press(input.Right)
	u.wantText("Not judged yet.")
	// This would hang if leaving did not end the search.
	u.press(input.Back)
	u.app.stopping.Wait()

	u.click("Analyse")
	u.press(input.Right)
	close(gate)
	u.waitFor("Inaccuracies")
	// The move that the user has chosen stays.
	u.wantText("Move 2 ·")

	u.press(input.Back, input.Hint)
	if u.app.scenes.top().(*movesScene).judging != nil {
		t.Error("a second look starts the work again")
	}
}

func TestPlayFromHere(t *testing.T) {
	for _, g := range []*gamedef.Game{ataxx.Game, ballfight.Game} {
		t.Run(g.Name, func(t *testing.T) {
			u := newUser(t)
			playback := samplePlayback(withPlantedLosses(g, nil))
			for i := range playback.Record.Decisions {
				playback.Record.Decisions[i].Took = time.Hour
			}
			scene := u.analyseMoves(playback)
			want := scene.playback.Cursor.State.View(0, game.Time{}).Prompt()
			wantStart := func() {
				t.Helper()
				u.waitFor("your turn")
				live := u.game()
				if got := live.cursor.State.View(0, game.Time{}).Prompt(); got != want || !live.waitsFor(0) {
					t.Fatalf("the game stands at\n%s\nwant\n%s", got, want)
				}
				if left := live.cursor.Time(0).Left; left < g.Limits.Clock {
					t.Errorf("the clock has only %v", left)
				}
			}
			u.click("Play from here")
			u.click("Pip")
			u.click("Play")
			wantStart()

			u.finishAs(0, g.Bots.Filler)
			u.waitFor("You played on from an earlier game")
			if err := g.Verify(u.game().record); err != nil || u.game().fixture.Seated(1).Spec != "level1" {
				t.Errorf("the record is of %v, and gives %v", u.game().record.Players, err)
			}
			if _, kept := u.app.prefs.Best(g.Name, u.game().scoreOf(0).Where); kept || len(u.saved(saves.Recent)) != 1 {
				t.Errorf("a best score: %v; the replays: %q", kept, u.saved(saves.Recent))
			}
			u.click("Try again")
			wantStart()
			if !u.game().practice {
				t.Error("the second try is no practice")
			}
			u.leaveGame()
			u.wantText("Move 7 ·")
		})
	}
}

// finishAs plays a person's game to its end, with the moves of a bot.
func (u *user) finishAs(seat int, botName string) {
	live := u.game()
	bot := live.series.Game.Bots.New(botName)
	for !live.over() {
		if live.waitsFor(seat) {
			move, _ := bot(live.cursor.State.View(seat, game.Time{Limit: time.Minute}))
			live.submit(game.Decision{Seat: seat, Move: move})
		}
		live.advance(time.Now().Add(time.Second))
		live.picture.Animate(sprites.Forever)
	}
}

func TestPlayFromHereOnTheOtherSideAndAgainstAFriend(t *testing.T) {
	u := newUser(t)
	u.analyseMoves(samplePlayback(withPlantedLosses(ataxx.Game, nil)))
	u.press(input.Confirm)
	rival := &u.app.scenes.top().(*playOnScene).rival
	rival.Set("missing.py")
	u.press(input.Confirm)
	u.waitFor("The rival cannot play")

	rival.Set("Bea")
	u.press(input.Down, input.Right, input.Up, input.Confirm)
	u.waitFor("your turn")
	if names := u.game().fixture.Names(); !slices.Equal(names, []string{"Bea", "You"}) {
		t.Errorf("the players are %q", names)
	}
}

func TestARecordCannotChooseAProgramToRun(t *testing.T) {
	tests := []struct {
		spec       string
		playedHere bool
		want       string
	}{
		{"greedy", false, "greedy"},
		{"exec:mybot", false, "level8"},
		{"exec:mybot", true, "exec:mybot"},
		{"human", true, "level8"},
	}
	for _, test := range tests {
		record := samplePlayback(ataxx.Game).Record
		for i := range record.Players {
			record.Players[i].Spec = test.spec
		}
		r := newReview(ataxx.Game, record)
		r.playedHere = test.playedHere
		if got := r.rivalOf(0); got != test.want {
			t.Errorf("%+v: the rival is %q", test, got)
		}
	}
}

func TestWhoseGameIsAnalysedFirst(t *testing.T) {
	// Seat 0 has won.
	seats := map[[2]string]int{
		{"human", "mybot.py"}: 0, {"mybot.py", "greedy"}: 0, {"greedy", "greedy"}: 1, {"human", "human"}: 1,
	}
	for specs, want := range seats {
		var record game.Record
		for seat, spec := range specs {
			result := game.PlayerResult{Seat: seat, Rank: seat + 1}
			record.Players = append(record.Players, game.Participant{PlayerResult: result, Spec: spec})
		}
		if got := seatToReview(&record, ataxx.Game.Bots); got != want {
			t.Errorf("of %q it is seat %d", specs, got)
		}
	}
}

func TestAStageThatRunsOutOfMovesIsAnalysedByTheChampion(t *testing.T) {
	u := newUser(t)
	u.playStage(shortStage)
	u.playMoves([]string{"a2"})
	u.click("Analyse")
	u.waitUntil("all is judged", func() bool { return u.app.scenes.top().(*movesScene).judging == nil })
	u.press(input.Home)
	u.wantText("Played a2: ")
	u.wantText("Better: ")
	u.press(input.Back)
	u.wantText("Try again")
}

func TestPuzzlesAndGamesWithNoAnalysisOfferNone(t *testing.T) {
	u := newUser(t)
	u.playStage(puzzleStage)
	u.playMoves([]string{"a1a3"})
	u.waitFor("Answer")
	other := newUser(t)
	other.playToTheEnd(nim.Game)
	if u.sees("Analyse") || other.sees("Analyse") {
		t.Error("it is offered")
	}
}

func TestPacmansAnalysisLeadsToTheWorstCase(t *testing.T) {
	u := newUser(t)
	u.play(pacman.Game, "", "random")
	u.skipToResults()
	u.click("Analyse")
	u.waitFor("Share of the champion's score: ")
	scene := u.app.scenes.top().(*accountScene)
	findings := scene.accounts[0].Findings
	first := findings[slices.IndexFunc(findings, func(f gamedef.Finding) bool { return f.Advice != "" })]
	u.press(input.Confirm)
	u.wantText(fmt.Sprintf("About to play %d. ", first.Decision))
	u.press(input.Back)
	u.wantText(first.Label)
}

func TestTheHandOutAnalysesPacmanWithNoChampion(t *testing.T) {
	handOut := *pacman.Game
	handOut.Bots.Names = func() []string { return []string{"random"} }
	u := newUser(t)
	u.analyse(samplePlayback(&handOut))
	u.wantText("Apples")
	if u.sees("champion") || u.app.scenes.top().(*accountScene).comparing != nil {
		t.Errorf("it shows %v", u.texts())
	}
}

func TestOnlyASlowBrowserWaitsForTheWork(t *testing.T) {
	const ms = time.Millisecond
	waits := map[time.Duration]time.Duration{17 * ms: 0, 33 * ms: 0, 60 * ms: 60 * ms, time.Hour: 100 * ms}
	for frame, want := range waits {
		if got := workTimeAfter(frame); got != want {
			t.Errorf("after a frame of %v it waits %v, want %v", frame, got, want)
		}
	}
}

func TestYieldingBotsMakeTheSameMoves(t *testing.T) {
	view := samplePlayback(pacman.Game).Cursor.State.View(0, game.Time{Limit: time.Minute})
	want, _ := pacman.Game.Bots.New("level4")(view)
	if got, _ := withYieldingBots(pacman.Game).Bots.New("level4")(view); got != want {
		t.Errorf("the move is %q, want %q", got, want)
	}
}

// showPlantedAccount keeps the picture from changing with the champion, and with the words of the findings.
func (u *user) showPlantedAccount() {
	playback := samplePlayback(pacman.Game)
	r := newReview(pacman.Game, playback.Record)
	r.comparisons[0] = analysis.Comparison{Score: 2400, Champion: 3200}
	scene := testkit.Must(newAccountScene(u.app, r))
	scene.accounts[0].Findings = []gamedef.Finding{
		{Label: "Apples", Text: "950 points (190×)"},
		{Label: "Power-ups missed", Text: "2", Decision: 80},
		{Label: "Back and forth", Text: "900 ticks (12%)", Decision: 9, Advice: "Keep to one target until it is gone."},
	}
	u.app.scenes.open(scene)
	u.app.switchScenes()
}

func TestEveryScreenOfAnAnalysis(t *testing.T) {
	screens := map[string]func(u *user){
		"analysis-ataxx":     func(u *user) { u.analyseMoves(samplePlayback(withPlantedLosses(ataxx.Game, nil))) },
		"analysis-ballfight": func(u *user) { u.analyseMoves(samplePlayback(withPlantedLosses(ballfight.Game, nil))) },
		"analysis-pacman":    (*user).showPlantedAccount,
		"play-from-here": func(u *user) {
			u.analyseMoves(samplePlayback(withPlantedLosses(ataxx.Game, nil)))
			u.press(input.Confirm)
		},
	}
	for name, open := range screens {
		t.Run(name, func(t *testing.T) {
			u := newUserAt(t, courseSize)
			open(u)
			for _, size := range []image.Point{courseSize, uprightPhone, sidewaysPhone, smallestWide, smallestUpright} {
				u.size = size
				u.wait(2)
				u.checkControls()
				u.wantNothingCutShort()
				if size == courseSize || size == uprightPhone {
					u.wantPicture(fmt.Sprintf("%s-%dx%d", name, size.X, size.Y))
				}
			}
		})
	}
}

func TestACheapFaultIsNotPraised(t *testing.T) {
	t.Parallel()
	s := &movesScene{review: &review{game: ataxx.Game}}
	for _, loss := range []float64{0, 0.1} {
		move := analysis.Move{Fault: game.Late, Verdict: gamedef.Verdict{Loss: loss}}
		if got := s.describePlayed(move); got != "A fault (late)" {
			t.Errorf("with a loss of %v, it says %q", loss, got)
		}
	}
}
