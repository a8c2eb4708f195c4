package analysis_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

// hall is two rows of floor. Alone, the pacman starts in its top left corner.
const hall = `4 16
################
#..............#
#..............#
################
1 1
1 1 1 3 2 13 2 14
`

// inHall has no items but those that the options place.
func inHall(seats int, options map[string]string) game.Setup {
	all := map[string]string{
		"seconds": "5", "apples": "0", "pineapples": "0", "boots": "0", "cloaks": "0", "stars": "0",
	}
	maps.Copy(all, options)
	return game.Setup{Seats: seats, Map: hall, Options: all}
}

// walk moves seat 0, and then lets everyone stay.
func walk(moves string) mover {
	left := strings.Fields(moves)
	return func(_ game.State, seat, _ int) string {
		if seat != 0 || len(left) == 0 {
			return "stay"
		}
		move := left[0]
		left = left[1:]
		return move
	}
}

func findingOf(account gamedef.Account, key string) gamedef.Finding {
	return account.Findings[slices.IndexFunc(account.Findings, func(f gamedef.Finding) bool { return f.Key == key })]
}

func TestPacmanFindings(t *testing.T) {
	t.Parallel()
	along := strings.Repeat("right ", 12)
	tests := []struct {
		name, walk, option, value, key string
		amount, decision               int
	}{
		{"never moving", "", "apples", "0", "idle_ticks", 300, 1},
		{"the longest wait", "stay right", "apples", "0", "idle_ticks", 292, 3},
		{"walls", "up right up up up", "apples", "0", "wall_ticks", 4, 3},
		{"dithering", "right right left right left", "apples", "0", "back_and_forth_ticks", 32, 2},
		{"a circle", "right down left up", "apples", "0", "back_and_forth_ticks", 32, 1},
		{"dithering in boots", "right right left", "boots", "1,2", "back_and_forth_ticks", 8, 2},
		{"fetching an apple", "right right left left", "apples", "1,3", "back_and_forth_ticks", 0, 0},
		{"its points", "right right", "apples", "1,3", "apple_points", 5, 0},
		{"a pineapple", "right right", "pineapples", "1,3", "pineapple_points", 50, 0},
		{"a late answer", "right late right", "apples", "0", "fault_ticks", 8, 2},
		{"a long pause", "right late silence silence right", "apples", "0", "fault_ticks", 10, 2},
		{"a crash", "right crash", "apples", "0", "fault_ticks", 292, 2},
		{"walking past boots", along, "boots", "2,4", "power_ups_missed", 1, 1},
		{"walking over them", along, "boots", "1,4", "power_ups_missed", 0, 0},
		{"is taking them", along, "boots", "1,4", "power_ups_taken", 1, 0},
		{"a second pair can wait", along, "boots", "1,2 2,4", "power_ups_missed", 0, 0},
	}
	for _, test := range tests {
		record := recordOf(pacman.Game, inHall(1, map[string]string{test.option: test.value}), walk(test.walk))
		got := findingOf(testkit.Must(analysis.Accounts(pacman.Game, record))[0], test.key)
		if got.Amount != test.amount || got.Decision != test.decision {
			t.Errorf("%s: got %+v, want %d at decision %d", test.name, got, test.amount, test.decision)
		}
	}
}

func TestATheftIsInBothAccounts(t *testing.T) {
	t.Parallel()
	setup := inHall(4, map[string]string{"stars": "1,2", "scores": "0 200 0 0"})
	accounts := testkit.Must(analysis.Accounts(pacman.Game, recordOf(pacman.Game, setup, walk("right right right"))))
	stolen := findingOf(accounts[0], "stolen_points")
	robbed := findingOf(accounts[1], "robbed_points")
	if stolen.Amount != 100 || robbed.Amount != 100 || robbed.Advice == "" {
		t.Errorf("stolen: %+v, robbed: %+v", stolen, robbed)
	}
}

func shortGame(seed int64, names ...string) *game.Record {
	options := map[string]string{"seconds": "10", "apples": "4", "pineapples": "1", "boots": "1", "cloaks": "1"}
	options["stars"] = "1"
	setup := inHall(len(names), options)
	setup.Seed = seed
	record := recordOf(pacman.Game, setup, bots(pacman.Game, names...))
	for seat, name := range names {
		record.Players[seat].Spec = name
	}
	return record
}

func TestAccountsAddUp(t *testing.T) {
	t.Parallel()
	for seed := range int64(20) {
		record := shortGame(seed, "random", "easy", "medium", "level2")
		for seat, account := range testkit.Must(analysis.Accounts(pacman.Game, record)) {
			amount := func(key string) int { return findingOf(account, key).Amount }
			points := amount("apple_points") + amount("pineapple_points")
			points += amount("stolen_points") - amount("robbed_points")
			if points != record.Players[seat].Score {
				t.Errorf("seed %d: seat %d scored %d, not %d", seed, seat, record.Players[seat].Score, points)
			}
			wasted := amount("idle_ticks") + amount("wall_ticks") + amount("back_and_forth_ticks")
			wasted += amount("fault_ticks")
			byDecision := sum(slices.Collect(maps.Values(account.Wasted)))
			if heat := sum(slices.Concat(account.Heat...)); heat != 600 || wasted != byDecision || wasted > heat {
				t.Errorf("seed %d: of %d ticks, %d or %d are wasted", seed, heat, wasted, byDecision)
			}
		}
	}
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}

func TestTheChampionIsItsOwnEqual(t *testing.T) {
	t.Parallel()
	record := shortGame(1, "random", "level4", "champion", "easy")
	record.Players[1].Spec = "exec:never-run-this"
	comparison := testkit.Must(analysis.Compare(t.Context(), pacman.Game, record, 2))
	if comparison.Percent() != 100 || comparison.Score != comparison.Champion || comparison.StandIns != 1 {
		t.Errorf("%+v", comparison)
	}

	var moves []analysis.Move
	keep := func(move analysis.Move) { moves = append(moves, move) }
	testkit.Check(t, analysis.Shadow(t.Context(), pacman.Game, record, keep))
	for i, move := range moves {
		if move.Decision != i+1 || move.Move != record.Decisions[i].Move || (move.Seat == 2 && move.Best != move.Move) {
			t.Fatalf("line %d is %+v", i+1, move)
		}
	}
	random := analysis.Summarise(moves, 0)
	champion := analysis.Summarise(moves, 2)
	if len(moves) != len(record.Decisions) || random.MeanLoss == 0 || champion.MeanLoss != 0 {
		t.Errorf("%d lines; random: %+v, champion: %+v", len(moves), random, champion)
	}
}

func TestAHandOutHasNoPacmanChampion(t *testing.T) {
	t.Parallel()
	handOut := *pacman.Game
	handOut.Bots.Names = func() []string { return []string{"random"} }
	record := recordOf(&handOut, inHall(1, nil), walk("up"))
	_, err := analysis.Compare(t.Context(), &handOut, record, 0)
	testkit.WantError(t, err, "no champion")
	testkit.Check(t, analysis.Shadow(t.Context(), &handOut, record, func(move analysis.Move) {
		if move.Best != "" || move.Loss != 1 {
			t.Fatalf("%+v", move)
		}
	}))
}

func TestAPauseIsNotTheChoiceOfThePlayer(t *testing.T) {
	t.Parallel()
	handOut := *pacman.Game
	handOut.Bots.Names = func() []string { return []string{"random"} }
	for _, g := range []*gamedef.Game{pacman.Game, &handOut} {
		record := recordOf(g, inHall(1, map[string]string{"seconds": "1"}), walk("late silence"))
		var moves []analysis.Move
		testkit.Check(t, analysis.Shadow(t.Context(), g, record, func(m analysis.Move) { moves = append(moves, m) }))
		if late := moves[0]; late.Fault != game.Late || late.Silent || late.Loss != 8 {
			t.Errorf("the late answer is %+v", late)
		}
		if silent := moves[1]; !silent.Silent || silent.Best != "" || silent.Loss != 1 {
			t.Errorf("the silent decision is %+v", silent)
		}
	}
}

func TestOnlyATieIsAHundredPercent(t *testing.T) {
	t.Parallel()
	for score, want := range map[int]int{0: 0, 2604: 99, 2605: 100, 2606: 101, 2630: 101, 5210: 200} {
		if got := (analysis.Comparison{Score: score, Champion: 2605}).Percent(); got != want {
			t.Errorf("%d of 2605 is %d%%, want %d%%", score, got, want)
		}
	}
}
