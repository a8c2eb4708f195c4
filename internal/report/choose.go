package report

import (
	"cmp"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/store"
)

// maxGames is how many games are prepared for the viewer, as each takes time, memory and room on the disk.
const maxGames = 6000

// chooser picks the games that a report lists: all of them up to a limit, and beyond that the most telling.
type chooser struct {
	standings []Standing
	positions map[string]int
	// cited has the paths of records that pages link to, which are always chosen.
	cited map[string]bool

	// certain has the chosen games that need not compete for room.
	certain []*store.Result
	takeAll bool
	// share is how many games each entrant gets, and picks has them by its position.
	share int
	picks []entrantPicks
}

// entrantPicks has an entrant's most telling games so far, the best first.
type entrantPicks struct {
	setbacks, successes []pick
}

type pick struct {
	result *store.Result
	// faults counts the entrant's faults, and surprise how far the game went against the standings.
	faults, surprise int
}

func newChooser(standings []Standing, cited map[string]bool, played, limit int) *chooser {
	// Each entrant needs room for a setback and a success.
	const leastShare = 2
	return &chooser{
		standings: standings,
		positions: positionsIn(standings),
		cited:     cited,
		takeAll:   played <= limit,
		share:     max(leastShare, limit/max(1, len(standings))),
		picks:     make([]entrantPicks, len(standings)),
	}
}

func (c *chooser) add(result *store.Result) {
	if c.takeAll || c.cited[result.RecordPath()] {
		c.certain = append(c.certain, result)
		return
	}
	for i, player := range result.Players {
		position, known := c.positions[player.Name]
		// On a ladder, an entrant's page shows only its latest version.
		if !known || result.VersionOf(i) != max(1, c.standings[position].Version) {
			continue
		}
		picks := &c.picks[position]
		candidate := pick{result: result, faults: player.Faults, surprise: c.surprise(player, result.Players)}
		if player.Faults > 0 || outcomeOf(player, result.Players) != won {
			picks.setbacks = keepBest(picks.setbacks, candidate, c.share)
		} else {
			picks.successes = keepBest(picks.successes, candidate, c.share)
		}
	}
}

// surprise is highest for a loss to the weakest rival, or a win over the strongest. Alone, it is for a low score.
func (c *chooser) surprise(player game.PlayerResult, players []game.PlayerResult) int {
	if len(players) == 1 {
		return -player.Score
	}
	highest := -len(c.positions)
	for _, rival := range players {
		lead := c.positions[rival.Name] - c.positions[player.Name]
		switch {
		case rival.Rank < player.Rank:
			highest = max(highest, lead)
		case rival.Rank > player.Rank && player.Rank == 1:
			highest = max(highest, -lead)
		}
	}
	return highest
}

// keepBest adds a candidate to a sorted list of limited size. Of equal games it keeps the earlier.
func keepBest(picks []pick, candidate pick, size int) []pick {
	i := len(picks)
	for i > 0 && isMoreTelling(candidate, picks[i-1]) {
		i--
	}
	if i == size {
		return picks
	}
	return slices.Insert(picks[:min(len(picks), size-1)], i, candidate)
}

func isMoreTelling(a, b pick) bool {
	return cmp.Or(cmp.Compare(a.faults, b.faults), cmp.Compare(a.surprise, b.surprise)) > 0
}

// chosen returns the games in the order of the schedule.
// An author learns most from setbacks, so successes get only a third of its share, and what is left over.
func (c *chooser) chosen() []*store.Result {
	results := c.certain
	for _, picks := range c.picks {
		forSuccesses := min(len(picks.successes), max(1, c.share/3, c.share-len(picks.setbacks)))
		forSetbacks := min(len(picks.setbacks), c.share-forSuccesses)
		for _, p := range slices.Concat(picks.setbacks[:forSetbacks], picks.successes[:forSuccesses]) {
			results = append(results, p.result)
		}
	}
	slices.SortFunc(results, func(a, b *store.Result) int {
		return cmp.Or(cmp.Compare(a.Index, b.Index), cmp.Compare(a.ID, b.ID))
	})
	return slices.Compact(results)
}
