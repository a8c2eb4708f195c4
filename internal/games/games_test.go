package games

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

func TestSplitPlayer(t *testing.T) {
	for arg, want := range map[string][2]string{
		"random":             {"random", "random"},
		"me=random":          {"me", "random"},
		"bots/my bot.py":     {"my bot", "bots/my bot.py"},
		"=1+1=random":        {"=1+1", "random"},
		"exec:run --x=1":     {"run --x=1", "exec:run --x=1"},
		"a=exec:run --x=1":   {"a", "exec:run --x=1"},
		"<script>=../x/b.go": {"<script>", "../x/b.go"},
	} {
		if name, spec := SplitPlayer(arg); [2]string{name, spec} != want {
			t.Errorf("%q gives %q and %q", arg, name, spec)
		}
	}
}

func TestEveryBotPlaysEveryShippedMap(t *testing.T) {
	for _, g := range All() {
		for _, name := range library.Maps(g.MapExtension) {
			series := seriesOf(g, 3)
			if warnings := testkit.Must(series.LoadMaps(library, []string{name})); len(warnings) > 0 {
				t.Error(warnings)
			}
			for bots := range slices.Chunk(g.Bots.Names(), slices.Max(g.Seats)) {
				for g.CheckSeats(len(bots)) != nil {
					bots = append(bots, "random")
				}
				if fault := firstFault(playQuickly(t, series, bots...)); fault != "" {
					t.Errorf("%v on %s: %s", bots, name, fault)
				}
			}
		}
	}
}

func TestPacmanBotsRankAsTheirNamesPromise(t *testing.T) {
	previous := -1
	for _, bot := range []string{"example", "random", "ai1-1", "ai1-2", "champion"} {
		total := 0
		for seed := range int64(3) {
			total += playOne(t, seriesOf(Pacman, seed), bot).Players[0].Score
		}
		if total <= previous {
			t.Errorf("%s scores %d, after %d", bot, total, previous)
		}
		previous = total
	}
}

func TestStoredRecordsStillVerify(t *testing.T) {
	for _, g := range All() {
		_, record, err := ReadRecord(testkit.Must(os.ReadFile("testdata/" + g.Name + "-v1.json")))
		if err != nil {
			t.Fatal(err)
		}
		for want, tamper := range map[string]func(*game.Record){
			"its moves give":  func(r *game.Record) { r.Players[0].Score++ },
			"decision 2":      func(r *game.Record) { r.Decisions[1].Move = "?" },
			"stops before":    func(r *game.Record) { r.Decisions = r.Decisions[:5] },
			"the game ends":   func(r *game.Record) { r.Decisions = append(r.Decisions, game.Decision{}) },
			"rules version 9": func(r *game.Record) { r.Rules = 9 },
		} {
			changed := testkit.Must(game.ParseRecord(testkit.Must(record.Encode())))
			tamper(changed)
			testkit.WantError(t, referee.Verify(g.Rules, changed), want)
		}
	}
}

func FuzzReadRecord(f *testing.F) {
	for _, g := range All() {
		f.Add(testkit.Must(os.ReadFile("testdata/" + g.Name + "-v1.json")))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, record, err := ReadRecord(data); err == nil && len(record.Names()) != record.Setup.Seats {
			t.Error("a seat has no name")
		}
	})
}

func BenchmarkPacmanGame(b *testing.B) {
	series := seriesOf(Pacman, 1)
	entrants := testkit.Must(Pacman.Entrants(b.Context(), []string{"ai1-1"}, Hosting{}))
	for n := 0; b.Loop(); n++ {
		testkit.Must(referee.Play(b.Context(), series.Fixture(n, entrants)))
	}
}

// hurried tells a bot that it has little time, but does not hold it to that, so a busy machine makes no faults.
type hurried struct {
	game.State
}

func (h hurried) View(seat int, _ game.Time) game.View {
	return h.State.View(seat, game.Time{Limit: 3 * time.Millisecond})
}

func playQuickly(t *testing.T, series Series, players ...string) *game.Record {
	t.Helper()
	quick, rules := *series.Game, series.Game.Rules
	quick.Rules.New = func(setup game.Setup) (game.State, error) {
		state, err := rules.New(setup)
		return hurried{state}, err
	}
	series.Game = &quick
	return playOne(t, series, players...)
}
