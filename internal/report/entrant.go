package report

import (
	"cmp"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/store"
)

// maxRivals is the most rivals on an entrant's page. It has those that are nearest in the standings.
const maxRivals = 100

// StandingsTable is what the template "standingsTable" takes.
type StandingsTable struct {
	Standings []Standing
	Links     Links
}

// EntrantPage is what the template "entrant" takes.
type EntrantPage struct {
	Standing Standing
	Causes   []causeLink
	Rivals   []rivalRow
	// MoreRivals is set if it met more than are listed.
	MoreRivals bool

	// Time is the sum over TimedGames games, and Slowest leads to the longest decision in them.
	Time       TimeUsed
	TimedGames int
	Slowest    Link

	// Games has losses first. A caller may cut it short.
	Games []GameRow
}

// rivalRow counts the games in which an entrant finished ahead of a rival, level with it, and behind it.
type rivalRow struct {
	Name                 Link
	Place                string
	Ahead, Level, Behind int32
}

// NewEntrantPage describes one of the standings' entrants, from games in which it played.
// The page shows the standing's Causes and Failed, so leave those out if they are private.
func NewEntrantPage(entrant Standing, standings []Standing, games []Game, links Links) EntrantPage {
	positions := positionsIn(standings)
	rivals := &rivalList{position: positions[entrant.Name]}
	for _, g := range games {
		rivals.addGame(g.Result, g.player(entrant.Name), positions)
	}
	return entrantPage(entrant, standings, rivals, games, links)
}

func entrantPage(entrant Standing, standings []Standing, rivals *rivalList, games []Game, links Links) EntrantPage {
	page := EntrantPage{
		Standing:   entrant,
		Causes:     links.toCauses(entrant.Causes),
		Rivals:     rivals.rows(standings, links),
		MoreRivals: rivals.hasMore,
	}
	games = slices.Clone(games)
	slices.SortStableFunc(games, func(a, b Game) int { return worseFirst(entrant.Name, a, b) })
	for _, g := range games {
		page.Games = append(page.Games, g.rowFor(entrant.Name, links))
		used := g.timeOf(g.player(entrant.Name))
		if used.Decisions == 0 {
			continue
		}
		if page.TimedGames == 0 || used.Longest > page.Time.Longest {
			page.Slowest = links.ToDecision(g.RecordPath(), used.LongestAt)
		}
		page.Time.add(used)
		page.TimedGames++
	}
	return page
}

// worseFirst orders a player's games: losses, draws and then wins, each with faults and low places first.
func worseFirst(name string, a, b Game) int {
	outcomes := []outcome{lost, drew, won}
	inA := a.player(name)
	inB := b.player(name)
	outcomeA := slices.Index(outcomes, outcomeOf(inA, a.Players))
	outcomeB := slices.Index(outcomes, outcomeOf(inB, b.Players))
	return cmp.Or(
		cmp.Compare(outcomeA, outcomeB),
		cmp.Compare(inB.Faults, inA.Faults),
		cmp.Compare(inB.Rank, inA.Rank),
		cmp.Compare(inA.Score, inB.Score),
	)
}

// positionsIn returns each name's index in the standings.
func positionsIn(standings []Standing) map[string]int {
	positions := make(map[string]int, len(standings))
	for i, s := range standings {
		positions[s.Name] = i
	}
	return positions
}

// rivalList counts an entrant's results against each of its nearest rivals.
type rivalList struct {
	// position is the entrant's index in the standings.
	position int
	// nearest is sorted by distance. A rival that drops off its end can never return, so the counts are whole.
	nearest []rivalCount
	hasMore bool
}

type rivalCount struct {
	position             int
	ahead, level, behind int32
}

func (l *rivalList) addGame(result *store.Result, player game.PlayerResult, positions map[string]int) {
	for _, rival := range result.Players {
		position, known := positions[rival.Name]
		if !known || rival.Name == player.Name {
			continue
		}
		count := l.countOf(position)
		switch {
		case count == nil:
		case player.Rank < rival.Rank:
			count.ahead++
		case player.Rank == rival.Rank:
			count.level++
		default:
			count.behind++
		}
	}
}

// countOf returns nil for a rival that is too far away to be listed.
func (l *rivalList) countOf(position int) *rivalCount {
	i, found := slices.BinarySearchFunc(l.nearest, position, func(listed rivalCount, wanted int) int {
		byDistance := cmp.Compare(l.distance(listed.position), l.distance(wanted))
		return cmp.Or(byDistance, cmp.Compare(listed.position, wanted))
	})
	if found {
		return &l.nearest[i]
	}
	if len(l.nearest) == maxRivals {
		l.hasMore = true
		if i == maxRivals {
			return nil
		}
		l.nearest = l.nearest[:maxRivals-1]
	}
	l.nearest = slices.Insert(l.nearest, i, rivalCount{position: position})
	return &l.nearest[i]
}

func (l *rivalList) distance(position int) int {
	return max(position-l.position, l.position-position)
}

// rows are in the order of the standings.
func (l *rivalList) rows(standings []Standing, links Links) []rivalRow {
	counts := slices.Clone(l.nearest)
	slices.SortFunc(counts, func(a, b rivalCount) int { return cmp.Compare(a.position, b.position) })
	var rows []rivalRow
	for _, count := range counts {
		rival := &standings[count.position]
		rows = append(rows, rivalRow{
			Name:   links.ToEntrant(rival.Name),
			Place:  rival.Place(),
			Ahead:  count.ahead,
			Level:  count.level,
			Behind: count.behind,
		})
	}
	return rows
}
