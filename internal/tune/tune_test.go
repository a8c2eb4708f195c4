package tune

import (
	"context"
	"errors"
	"flag"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

var plantedRuns = flag.Int("runs", 1, "how many seeds the planted optimum is looked for with")

const (
	bestAim   = 70
	bestNerve = -0.4
)

// plantedBot is greedy, but plays at random the more often, the further its numbers are from the best ones.
type plantedBot struct {
	aim, nerve, unused, fragile float64
	rng                         *rand.Rand
}

func init() {
	create := func() controllers.BallFight { return &plantedBot{aim: 20, nerve: 0.6} }
	controllers.BallFightBots.Register("planted", "has a known optimum", create)
}

func (b *plantedBot) Numbers() map[string]*float64 {
	return map[string]*float64{"aim": &b.aim, "nerve": &b.nerve, "unused": &b.unused, "fragile": &b.fragile}
}

func (b *plantedBot) Move(turn *rules.Turn) rules.Move {
	if !isWhole(b.fragile) {
		panic("fragile has a fraction")
	}
	if b.rng == nil {
		b.rng = game.NewRand(turn.Seed)
	}
	name := "greedy"
	if b.rng.Float64() < math.Abs(b.aim-bestAim)/100+math.Abs(b.nerve-bestNerve)/4 {
		name = "random"
	}
	return controllers.BallFightBots.New(name).Move(turn)
}

// newTuning returns a short run of the planted bot on a small board.
func newTuning(t *testing.T, dir string, params ...string) *Tuning {
	t.Helper()
	if len(params) == 0 {
		params = []string{"aim=0:100", "nerve=-1:1"}
	}
	series := schedule.NewSeries(ballfight.Game, 1)
	series.Options = map[string]string{"size": "6x6"}
	series.Limits.MoveTime = time.Minute
	tuning := &Tuning{
		Series:    series,
		Player:    testkit.Must(entry.Resolve(t.Context(), series.Game, "planted", "planted", entry.Config{})),
		Params:    parseParams(params...),
		Pairs:     30,
		Batch:     4,
		TestPairs: 10,
		Jobs:      1,
		Dir:       dir,
		Warn:      func(warning string) { t.Error(warning) },
		Progress:  func(Status) {},
	}
	// The hash of the test's own program would change with every build.
	tuning.Player.Hash = "planted"
	testkit.Check(t, tuning.FitParams(t.Context()))
	return tuning
}

func readText(dir, name string) string {
	return string(testkit.Must(os.ReadFile(filepath.Join(dir, name))))
}

func writeText(t *testing.T, dir, name, text string) {
	t.Helper()
	testkit.Check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
}

func TestRealGamesFindAPlantedOptimum(t *testing.T) {
	t.Parallel()
	for run := range int64(*plantedRuns) {
		tuning := newTuning(t, t.TempDir())
		tuning.Series.Seed += run * 10_000
		tuning.Pairs = 1000
		tuning.Batch = 20
		tuning.TestPairs = 200
		result := testkit.Must(tuning.Run(t.Context()))
		aim := result.Params[0].Tuned
		nerve := result.Params[1].Tuned
		t.Logf("aim %v, nerve %v: %s", aim, nerve, result.Test.Verdict)
		if math.Abs(aim-bestAim) > 10 || math.Abs(nerve-bestNerve) > 0.2 || result.Test.Verdict != Better {
			t.Error("that is more than a tenth of the range from the optimum, or not better")
		}
	}
}

// sample is a finished folder of version 1, which later versions must still read.
const sample = "testdata/version-1"

func copySample(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	testkit.Check(t, os.CopyFS(dir, os.DirFS(sample)))
	return dir
}

func wantSampleResult(t *testing.T, tuning *Tuning) {
	t.Helper()
	result := testkit.Must(tuning.Run(t.Context()))
	result.Folder = sample
	var got strings.Builder
	testkit.Check(t, result.WriteJSON(&got))
	if want := readText(sample, resultFile); got.String() != want {
		t.Errorf("got %swant %s", got.String(), want)
	}
}

func TestAnInterruptedRunEndsTheSameWithAnyJobs(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, stopAt := range []int{12, 34} {
		ctx, stop := context.WithCancel(t.Context())
		tuning := newTuning(t, dir)
		tuning.Progress = func(status Status) {
			if status.Played >= stopAt {
				stop()
			}
		}
		if _, err := tuning.Run(ctx); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v", err)
		}
		stop()
	}
	tuning := newTuning(t, dir)
	tuning.Jobs = 3
	wantSampleResult(t, tuning)
	if readText(dir, pairsFile) != readText(sample, pairsFile) {
		t.Error("other games were played")
	}
}

func TestAFolderIsReadAsPeopleAndCrashesLeaveIt(t *testing.T) {
	t.Parallel()
	pairs := readText(sample, pairsFile)
	forms := testkit.AsSaved(pairs)
	forms["cut inside a line"] = []byte(pairs[:len(pairs)/3])
	for name, data := range forms {
		t.Run(name, func(t *testing.T) {
			dir := copySample(t)
			writeText(t, dir, pairsFile, string(data))
			wantSampleResult(t, newTuning(t, dir))
		})
	}
}

func TestAFolderThatDoesNotFitIsRefused(t *testing.T) {
	t.Parallel()
	edit := func(name, old, replacement string) func(*Tuning) {
		return func(tuning *Tuning) {
			writeText(t, tuning.Dir, name, strings.Replace(readText(sample, name), old, replacement, 1))
		}
	}
	for want, change := range map[string]func(*Tuning){
		"differs in --pairs":           func(tuning *Tuning) { tuning.Pairs++ },
		"differs in --param":           func(tuning *Tuning) { tuning.Params[1].High++ },
		"differs in --seed;":           func(tuning *Tuning) { tuning.Series.Seed++ },
		"differs in the player's code": func(tuning *Tuning) { tuning.Player.Hash = "edited" },
		"differs in the limits":        func(tuning *Tuning) { tuning.Series.Limits.Depth = 2 },
		"newer botcade":                edit(settingsFile, `"version": 1`, `"version": 2`),
		"is damaged":                   edit(settingsFile, `{`, `[`),
		"pairs.jsonl: line 4 is not":   edit(pairsFile, `"pair":3`, `"pair":4`),
		"but no tune.json": func(tuning *Tuning) {
			testkit.Check(t, os.Remove(filepath.Join(tuning.Dir, settingsFile)))
		},
		"another botcade": func(tuning *Tuning) {
			held := testkit.Must(openFolder(tuning.Dir, testkit.Must(tuning.settings())))
			t.Cleanup(func() { testkit.Check(t, held.close()) })
		},
	} {
		tuning := newTuning(t, copySample(t))
		change(tuning)
		_, err := tuning.Run(t.Context())
		testkit.WantError(t, err, want)
	}
}

func TestANumberWithNoEffectGetsAWarning(t *testing.T) {
	t.Parallel()
	tuning := newTuning(t, t.TempDir(), "unused=-1:1")
	warnings := ""
	tuning.Warn = func(warning string) { warnings += warning }
	result := testkit.Must(tuning.Run(t.Context()))
	if !strings.Contains(warnings, "same moves with unused=-1 and unused=1") || result.Test.Verdict != Undecided {
		t.Errorf("got %q and %+v", warnings, result)
	}
	wantPrinted(t, tuning, result, "Every pair was level", "too close to call")
}

func wantPrinted(t *testing.T, tuning *Tuning, result *Result, texts ...string) {
	t.Helper()
	var out strings.Builder
	testkit.Check(t, tuning.Print(&out, result))
	for _, text := range texts {
		if !strings.Contains(out.String(), text) {
			t.Errorf("%q is not in\n%s", text, out.String())
		}
	}
}

func TestABotThatBreaksOnOtherValuesStopsTheRun(t *testing.T) {
	t.Parallel()
	// The first breaks at both ends of its range, and the second only between them.
	for _, param := range []string{"fragile=-0.5:0.5", "fragile=-1:2"} {
		tuning := newTuning(t, t.TempDir(), param)
		tuning.Warn = func(string) {}
		_, err := tuning.Run(t.Context())
		testkit.WantError(t, err, "fragile has a fraction")
	}
}

func TestTheTestHasSeedsAndMapsOfItsOwn(t *testing.T) {
	t.Parallel()
	series := schedule.NewSeries(ballfight.Game, 5)
	for n := range 30 {
		series.Maps = append(series.Maps, schedule.Map{Text: strings.Repeat("x", n)})
	}
	tuning, test := splitSeries(series, 200)
	isShared := func(m schedule.Map) bool { return slices.Contains(tuning.Maps, m) }
	if test.Seed < tuning.Seed+MaxPairs || len(test.Maps) != 15 || slices.ContainsFunc(test.Maps, isShared) {
		t.Errorf("the test has the seed %d and the maps %v", test.Seed, test.Maps)
	}
}

func TestThePlot(t *testing.T) {
	t.Parallel()
	tuning := newTuning(t, copySample(t))
	result := testkit.Must(tuning.Run(t.Context()))
	testkit.Golden(t, "plot", tuning.plot(testkit.Must(assets.DefaultSkin()), result))
}

func FuzzParsePairs(f *testing.F) {
	f.Add([]byte(readText(sample, pairsFile)))
	f.Fuzz(func(t *testing.T, data []byte) {
		pairs, err := parsePairs(data, 40)
		if err != nil || len(pairs) == 0 {
			return
		}
		if test := judge(pairs, 0, 0); len(pairs) > 40 || math.IsNaN(test.Low) || math.IsInf(test.High, 0) {
			t.Errorf("got %+v", test)
		}
	})
}

func TestAgainstARivalEachSideHasAGameInTheSameSeat(t *testing.T) {
	t.Parallel()
	tuning := newTuning(t, t.TempDir())
	tuning.Rivals = testkit.Must(entry.ResolveAll(t.Context(), ballfight.Game, []string{"greedy"}, entry.Config{}))
	poor := []float64{0, 1}
	best := []float64{bestAim, bestNerve}
	lead := 0.0
	for set := range 20 {
		if same := testkit.Must(tuning.playPair(t.Context(), tuning.Series, set, poor, poor)); !same.wentAlike() {
			t.Fatalf("equal sides had different games in set %d", set)
		}
		lead += testkit.Must(tuning.playPair(t.Context(), tuning.Series, set, best, poor)).Lead
	}
	if lead <= 0 {
		t.Errorf("the best values led by %v", lead)
	}
}

func TestCompiledInNumbersArriveThroughTheEnvironment(t *testing.T) {
	t.Setenv("BOTCADE_OPTION_FRAGILE", "0.5")
	defer func() {
		if cause := recover(); cause != "fragile has a fraction" {
			t.Errorf("got %v", cause)
		}
	}()
	session := protocol.Session{Bot: "planted", In: strings.NewReader("2x1\n1 1\n"), Out: io.Discard}
	testkit.Check(t, ballfight.Game.Programs.Protocol.Serve(session))
}

func TestARunThatSavedNoPairDoesNotClaimItsFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopped := newTuning(t, dir, "aim=0:90")
	stopped.Progress = func(Status) { stop() }
	if _, err := stopped.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	wantSampleResult(t, newTuning(t, dir))
}

func TestANumberIsKnownAlthoughBothEndsPlayAlike(t *testing.T) {
	t.Parallel()
	// Far from its best aim, the bot always plays at random. Only the start of the first is near that, and only the
	// middle of the second.
	for _, param := range []string{"aim=-1000:5000:70", "aim=-930:1070:1000"} {
		tuning := newTuning(t, t.TempDir(), param)
		tuning.tuningSeries = tuning.Series
		testkit.Check(t, tuning.tryPlayer(t.Context()))
	}
}
