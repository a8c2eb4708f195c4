package report

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/rating"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/stats"
	"github.com/botcade/botcade/internal/store"
)

// partsOfPoint lets the points of a place be counted in whole numbers, however tied players split them.
// Thirds as fractions would add up to different totals in different orders.
const partsOfPoint = 120

// Table adds up a contest's results as they come, in any order. It does not keep them.
type Table struct {
	game *gamedef.Game
	plan *store.Plan
	// rounds is nil unless it is a Swiss or a knockout.
	rounds *store.Rounds
	// totals has every version of the plan and of the results, by its versionKey.
	totals map[string]*totals
	// versions has the present version of each entrant of a ladder.
	versions map[string]int
	meetings map[pair]meetings

	played, retried int

	// waiting has the games of each set that is not whole yet, by its seed and players.
	waiting map[string][]repeats.Game
	sets    repeats.Counter
	// unchecked counts the games of which it is not known whether they repeat others.
	unchecked int

	ratedGames *rating.Games
	// fitted is nil if the ratings have not been worked out since the last result.
	fitted *Ratings
	// isFittedByCaller is set once SetRatings has been called.
	isFittedByCaller bool
	// repeatsInARow counts, on a ladder, the sets of a pair since their last one that was new.
	repeatsInARow map[pair]int
}

// totals are one entrant's sums. Points are counted in the table's unit, and first places in partsOfPoint.
type totals struct {
	number int
	// games has a sample for each game, and sets has one for each whole set that repeats no other.
	games, sets stats.Sums
	firsts      int
	faults      int
	causes      faults.Tally
	metRival    bool
	// lastGame is what the table had played at the latest of its games.
	lastGame int
}

// pair is the numbers of two entrants, the lower first.
type pair struct {
	first, second int32
}

// meetings counts a pair's games. The first of the pair gets 2 halves for finishing ahead, and 1 for a tie.
type meetings struct {
	games, halves int32
}

// NewTable returns a table with no results. Entrants may still be added to the plan afterwards.
func NewTable(g *gamedef.Game, plan *store.Plan) *Table {
	t := &Table{
		game:       g,
		plan:       plan,
		totals:     map[string]*totals{},
		meetings:   map[pair]meetings{},
		waiting:    map[string][]repeats.Game{},
		ratedGames: rating.NewGames(),

		versions:      map[string]int{},
		repeatsInARow: map[pair]int{},
	}
	for _, entrant := range plan.Entrants {
		t.SetVersion(entrant.Name, entrant.Version)
		t.totalsOf(entrant.Name)
	}
	return t
}

// Played returns the number of results.
func (t *Table) Played() int {
	return t.played
}

// totalsOf returns the totals of an entrant's present version.
func (t *Table) totalsOf(name string) *totals {
	return t.totalsAt(versionKey(name, t.versions[name]))
}

func (t *Table) totalsAt(key string) *totals {
	if t.totals[key] == nil {
		t.totals[key] = &totals{number: len(t.totals)}
	}
	return t.totals[key]
}

// unit is what one point counts in the totals. Scores are whole numbers already.
func (t *Table) unit() float64 {
	if t.game.AddsScores(t.plan.Seats) {
		return 1
	}
	return partsOfPoint
}

func (t *Table) pointsIn(g repeats.Game, player int) int {
	return int(math.Round(t.game.Points(g.Result, player) * t.unit()))
}

// Add takes one more result.
func (t *Table) Add(result *store.Result) {
	t.played++
	if !t.isFittedByCaller {
		t.fitted = nil
	}
	if result.Retried {
		t.retried++
	}

	g := repeats.Game{Result: withVersionKeys(result), Fingerprint: result.Fingerprint}
	for i, player := range g.Players {
		total := t.totalsAt(player.Name)
		total.lastGame = t.played
		total.games.Add(t.pointsIn(g, i))
		total.firsts += int(math.Round(result.PlacePoints(i, 1) * partsOfPoint))
		total.faults += player.Faults
		if i < len(result.Causes) {
			total.causes.Merge(result.Causes[i])
		}
		for _, rival := range g.Players {
			t.addMeeting(total, t.totalsAt(rival.Name), cmp.Compare(rival.Rank, player.Rank))
		}
	}
	if t.lacksFingerprint(result) {
		t.unchecked++
	}
	t.addToSet(g)
}

// lacksFingerprint is false where the seed decides hidden things, since a new seed then always gives a new game.
func (t *Table) lacksFingerprint(result *store.Result) bool {
	return result.Fingerprint == 0 && !t.game.HidesFuture
}

// addMeeting takes 1 as the outcome if the player finished ahead, 0 for a tie, and -1 if it finished behind.
func (t *Table) addMeeting(player, rival *totals, outcome int) {
	if player.number >= rival.number {
		return
	}
	player.metRival = true
	rival.metRival = true
	key := pair{first: int32(player.number), second: int32(rival.number)}
	met := t.meetings[key]
	met.games++
	met.halves += int32(1 + outcome)
	t.meetings[key] = met
}

// ahead returns the share of their games in which one entrant finished ahead of another. It is nil if they never met.
func (t *Table) ahead(name, rivalName string) *stats.Mean {
	player := int32(t.totalsOf(name).number)
	rival := int32(t.totalsOf(rivalName).number)
	met, found := t.meetings[pair{first: min(player, rival), second: max(player, rival)}]
	if !found {
		return nil
	}
	if player > rival {
		met.halves = 2*met.games - met.halves
	}
	return &stats.Mean{N: int(met.games), Value: float64(met.halves) / float64(2*met.games)}
}

// setSize is a game for each seat, unless the tournament has fewer games than that.
func (t *Table) setSize() int {
	if t.plan.Games > 0 {
		return min(t.plan.Games, t.plan.Seats)
	}
	return t.plan.Seats
}

func (t *Table) addToSet(g repeats.Game) {
	// The games of a set are dealt out to different shards, so in a shard they would wait for ever.
	if t.plan.Shards > 1 && t.setSize() > 1 {
		return
	}
	var key strings.Builder
	fmt.Fprint(&key, g.Seed)
	for _, player := range g.Players {
		fmt.Fprint(&key, " ", t.totalsAt(player.Name).number)
	}
	set := t.waiting[key.String()]
	set = append(set, g)
	if len(set) < t.setSize() {
		t.waiting[key.String()] = set
		return
	}
	delete(t.waiting, key.String())
	isNew := t.sets.Add(set)
	if isNew {
		t.addNewSet(set)
	}
	t.rateSet(set, isNew)
	if t.plan.Ladder {
		t.countRepeats(set[0], isNew)
	}
}

func (t *Table) addNewSet(set []repeats.Game) {
	// An opponent in a gauntlet may have several seats at one table.
	points := map[*totals]int{}
	seats := map[*totals]int{}
	for _, g := range set {
		for i, player := range g.Players {
			total := t.totalsAt(player.Name)
			points[total] += t.pointsIn(g, i)
			seats[total]++
		}
	}
	for total, sum := range points {
		total.sets.Add(sum * len(set) / seats[total])
	}
}
