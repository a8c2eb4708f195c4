package show

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

func slidesOf(t *testing.T, c Contest) []slide {
	t.Helper()
	return testkit.Must(makeSlides(t.TempDir(), c))
}

func recordsOf(slides []slide) []string {
	var records []string
	for _, s := range slides {
		if s.Kind == gameSlide {
			records = append(records, s.Record)
		}
	}
	return records
}

// revealed returns the rows of the final standings and the podium, in groups as they appear.
func revealed(slides []slide) (groups [][]row) {
	for _, s := range slides {
		if !slices.Contains([]string{"Standings", "The top", "Podium"}, s.Part) {
			continue
		}
		fresh := slices.DeleteFunc(slices.Clone(s.Rows), func(r row) bool { return !r.Fresh })
		if len(fresh) > 0 {
			groups = append(groups, fresh)
		}
	}
	return groups
}

func checkRevealsAllFromTheBottom(t *testing.T, c Contest) {
	t.Helper()
	unseen := map[Place]bool{}
	for _, place := range c.Places {
		unseen[Place{Name: place.Name, Rank: place.Rank}] = true
	}
	bestSoFar := len(c.Places)
	for _, group := range revealed(slidesOf(t, c)) {
		limit := bestSoFar
		for _, r := range group {
			place := Place{Name: r.Name, Rank: r.Rank}
			if !unseen[place] || r.Rank > limit {
				t.Fatalf("%+v is wrong, repeated, or comes after rank %d", r, limit)
			}
			delete(unseen, place)
			bestSoFar = min(bestSoFar, r.Rank)
		}
	}
	if len(unseen) > 0 {
		t.Errorf("never revealed: %v", unseen)
	}
}

func TestEveryoneIsRevealedOnceFromTheBottom(t *testing.T) {
	for _, size := range []int{2, 3, 4, 5, 10, 11, 36, 1000} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			checkRevealsAllFromTheBottom(t, roundRobin(students(size)))
			for _, g := range []*gamedef.Game{ataxx.Game, pacman.Game} {
				checkRevealsAllFromTheBottom(t, inRounds(t, g, store.Knockout, students(size), 1))
				checkRevealsAllFromTheBottom(t, inRounds(t, g, store.Swiss, students(min(size, 100)), 1))
			}
		})
	}
}

func TestTiesAndTitles(t *testing.T) {
	tests := []struct {
		name    string
		ranks   []int
		planned int
		// groups are the numbers of entrants that appear together, and heading is the last slide's.
		groups  []int
		heading string
	}{
		{"no ties", []int{1, 2, 3, 4}, 0, []int{1, 1, 1, 1}, "Ataxx champion"},
		{"shared title", []int{1, 1, 3, 4}, 0, []int{1, 1, 2}, "Joint Ataxx champions"},
		{"too many thirds", []int{1, 2, 3, 3, 3, 3}, 0, []int{4, 1, 1}, "Ataxx champion"},
		{"all level", []int{1, 1, 1, 1, 1, 1}, 0, []int{6}, "Final standings"},
		{"unfinished", []int{1, 2, 3}, 6, []int{1, 1, 1}, "In the lead so far"},
		{"nobody ranked", nil, 0, nil, "Ataxx"},
	}
	for _, test := range tests {
		c := roundRobin(students(len(test.ranks)))
		c.Planned = test.planned
		for i, rank := range test.ranks {
			c.Places[i].Rank = rank
		}
		slides := slidesOf(t, c)
		var groups []int
		for _, group := range revealed(slides) {
			groups = append(groups, len(group))
		}
		last := slides[len(slides)-1]
		if !slices.Equal(groups, test.groups) || last.Heading != test.heading {
			t.Errorf("%s: groups %v, then %q", test.name, groups, last.Heading)
		}
		if last.Celebrate != strings.Contains(test.heading, "champion") {
			t.Errorf("%s: Celebrate is %v", test.name, last.Celebrate)
		}
	}
}

// Two contests that differ only in their results must look the same until the first game is played.
func TestNothingIsGivenAwayBeforeTheFirstGame(t *testing.T) {
	for _, format := range []string{store.Knockout, store.Swiss} {
		for _, size := range []int{4, 5, 11, 16, 23} {
			first := slidesOf(t, inRounds(t, ataxx.Game, format, students(size), 0))[:2]
			for seed := range uint64(10) {
				other := slidesOf(t, inRounds(t, ataxx.Game, format, students(size), seed))[:2]
				if !reflect.DeepEqual(first, other) {
					t.Fatalf("%s of %d, seed %d:\n%+v\n%+v", format, size, seed, first, other)
				}
			}
		}
	}
}

func TestBracketFillsInAsGamesAreShown(t *testing.T) {
	for _, g := range []*gamedef.Game{ataxx.Game, pacman.Game} {
		c := inRounds(t, g, store.Knockout, students(13), 2)
		gamesShown := 0
		for _, s := range slidesOf(t, c) {
			if s.Kind == gameSlide {
				gamesShown++
			}
			if s.Kind != bracketSlide {
				continue
			}
			if decided := countDecided(t, s); decided != gamesShown {
				t.Fatalf("%s: %d results after %d games", g.Name, decided, gamesShown)
			}
		}
		if gamesShown != c.Played {
			t.Errorf("%s: %d of %d tables are replayed", g.Name, gamesShown, c.Played)
		}
	}
}

// countDecided also checks that a seat is filled just when the table before it has its result.
func countDecided(t *testing.T, s slide) int {
	t.Helper()
	decided := map[string]bool{}
	for _, round := range s.Columns {
		for _, shown := range round.Tables {
			for _, place := range shown.Seats {
				if place.Points != "" {
					decided[shown.ID] = true
				}
				if place.From != "" && decided[place.From] != (place.Name != "") {
					t.Fatalf("%s has the seat %+v", shown.ID, place)
				}
			}
		}
	}
	return len(decided)
}

func TestOutcomeNamesWhoGoesOn(t *testing.T) {
	// A bot that fills a seat may come second, but never goes on.
	played := store.RoundTable{
		Names:    []string{"a", "random", "b", "c"},
		Points:   []float64{2, 1, 0.25, 0.25},
		Through:  []string{"a", "b"},
		Tiebreak: "b is seeded above c.",
	}
	k := knockout{rounds: []store.Round{{Tables: []store.RoundTable{played}}}}
	const want = "a and b go on. Points: a 2, random 1, b 0.25, c 0.25. b is seeded above c."
	if got := k.game(position{}).Outcome; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLargeKnockoutReplaysItsLastRounds(t *testing.T) {
	slides := slidesOf(t, inRounds(t, ataxx.Game, store.Knockout, students(1000), 1))
	if games := len(recordsOf(slides)); games != 16+8+4+2+1 || slides[1].Count != 512 {
		t.Errorf("%d games, after %+v", games, slides[1])
	}
}

func TestSwissShowsTheTableAfterAllRoundsButTheLast(t *testing.T) {
	c := inRounds(t, ataxx.Game, store.Swiss, students(8), 1)
	slides := slidesOf(t, c)
	var leaders []string
	for _, s := range slides {
		if strings.HasPrefix(s.Heading, "After") {
			points, _, _ := strings.Cut(s.Rows[0].Detail, " ·")
			leaders = append(leaders, s.Heading+": "+points)
		}
	}
	if want := []string{"After Round 1: 1 point", "After Round 2: 2 points"}; !slices.Equal(leaders, want) {
		t.Errorf("got %q, want %q", leaders, want)
	}
	records := recordsOf(slides)
	if len(records) != 5 || !strings.Contains(records[4], c.Rounds.Rounds[2].Tables[0].Deciding) {
		t.Errorf("the games are %q, which should end with the last round's first table", records)
	}
}

func TestTellingGames(t *testing.T) {
	type played struct {
		names  string
		scores []int
		faults int
	}
	tests := []struct {
		name  string
		games []played
		want  int
	}{
		{"the closest win", []played{{"a b", []int{9, 1}, 0}, {"b a", []int{4, 6}, 0}}, 1},
		{"by the usual winner", []played{{"a b", []int{6, 5}, 0}, {"a b", []int{1, 9}, 0}, {"a b", []int{0, 9}, 0}}, 1},
		{"without a fault", []played{{"a b", []int{2, 1}, 1}, {"a b", []int{9, 1}, 0}}, 1},
		{"a win before a draw", []played{{"a b", []int{5, 5}, 0}, {"a b", []int{1, 9}, 0}}, 1},
		{"a draw if that is all", []played{{"a x", []int{9, 1}, 0}, {"b a", []int{5, 5}, 0}}, 1},
		{"the best score in a gauntlet", []played{{"a x", []int{3, 1}, 0}, {"a x", []int{8, 1}, 0}}, 1},
	}
	for _, test := range tests {
		c := newChooser([]string{"a", "b"})
		for i, g := range test.games {
			result := resultOf(i, strings.Fields(g.names), g.scores)
			result.Players[0].Faults = g.faults
			c.add(result)
		}
		want := []string{fmt.Sprintf("records/%08d.json", test.want)}
		if got := recordsOf(c.choose()); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", test.name, got, want)
		}
	}
}

func TestMissingAndDamagedRecordsAreLeftOut(t *testing.T) {
	dir := t.TempDir()
	records := files.Tree{"records/00000001.json": []byte("{"), "records/00000003.json": sample(ataxx.Game)}
	testkit.Check(t, records.Write(dir))
	testkit.Check(t, Write(dir, inRounds(t, ataxx.Game, store.Knockout, students(4), 1)))
	text := string(testkit.Must(os.ReadFile(filepath.Join(dir, File))))
	if strings.Count(text, `data-record="records/`) != 1 || !strings.Contains(text, "records/00000003.json") {
		t.Error("the show should have the final, and no other game")
	}
	testkit.Must(os.Stat(filepath.Join(dir, "records", "00000003.json.js")))
}

func sample(g *gamedef.Game) []byte {
	path := filepath.Join(testkit.Root(), "internal", "catalog", "testdata", g.Name+"-v1.json")
	return testkit.Must(os.ReadFile(path))
}
