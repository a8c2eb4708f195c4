package show

import (
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/store"
)

const (
	// maxReplayedTables is the size of the largest round whose games are all replayed.
	maxReplayedTables = 16
	// maxInBracket is the most entrants that a bracket has room for in large type.
	maxInBracket = 16
)

// knockout makes the slides of a knockout's rounds.
type knockout struct {
	rounds   []store.Round
	finished bool
	bySeed   func(a, b string) int
	// firstReplayed and firstInBracket are indexes of rounds.
	firstReplayed, firstInBracket int
}

func knockoutSlides(state *store.Rounds) []slide {
	k := knockout{rounds: state.Rounds, finished: state.Finished, bySeed: seedOrder(state)}
	for i, round := range k.rounds {
		if len(round.Tables) > maxReplayedTables {
			k.firstReplayed = i + 1
		}
		if seatsIn(round) > maxInBracket {
			k.firstInBracket = i + 1
		}
	}

	var slides []slide
	for r, round := range k.rounds {
		if r < k.firstReplayed {
			slides = append(slides, summary(round))
			continue
		}
		for t := range round.Tables {
			slides = append(slides, k.overview(position{r, t}), k.game(position{r, t}))
		}
		// In a bracket, a round's last result is shown when the next round starts.
		if r < k.firstInBracket || r == len(k.rounds)-1 {
			slides = append(slides, k.overview(position{r, len(round.Tables)}))
		}
	}
	return slides
}

// seatsIn counts a bye as a seat, since a bracket needs room for it in the next round.
func seatsIn(round store.Round) int {
	seats := len(round.Byes)
	for _, played := range round.Tables {
		seats += len(played.Names)
	}
	return seats
}

// summary stands for a round that is too large to watch.
func summary(round store.Round) slide {
	through := slices.Clone(round.Byes)
	for _, played := range round.Tables {
		through = append(through, played.Through...)
	}
	s := slide{Kind: namesSlide, Part: "Early rounds", Heading: round.Title, Names: crowd(through)}
	s.Note = fmt.Sprintf("%s · %d go on", counted(len(round.Tables), "table"), len(through))
	if s.Names == nil {
		s.Kind = countSlide
		s.Note = counted(len(round.Tables), "table")
		s.Count = len(through)
	}
	return s
}

func (k knockout) game(at position) slide {
	round := k.rounds[at.round]
	winners := winnersOf(round.Tables[at.table])
	if k.finished && at.round == len(k.rounds)-1 {
		return deciding(round, at.table, withVerb(winners, "wins the final", "win the final"), finalSeconds)
	}
	return deciding(round, at.table, withVerb(winners, "goes on", "go on"), gameSeconds)
}

// overview shows the results of all tables before the next one.
func (k knockout) overview(next position) slide {
	round := k.rounds[next.round]
	s := slide{Kind: bracketSlide, Part: round.Title, Heading: round.Title}
	if len(round.Byes) > 0 {
		s.Note = counted(len(round.Byes), "bye")
	}
	if next.round < k.firstInBracket {
		s.Kind = tablesSlide
		s.Columns = []column{{Tables: k.tablesOf(next.round, next)}}
		return s
	}
	for r := k.firstInBracket; r < len(k.rounds); r++ {
		s.Columns = append(s.Columns, column{Title: k.rounds[r].Title, Tables: k.tablesOf(r, next)})
	}
	if len(s.Columns) > 1 && len(k.rounds[k.firstInBracket].Byes) > 0 {
		s.Columns[0].Tables = spaceForByes(s.Columns[0].Tables, s.Columns[1].Tables)
	}
	return s
}

// spaceForByes adds an empty table for each bye, so that every real one lies beside the seat that it leads to.
func spaceForByes(tables, following []table) []table {
	var spaced []table
	for _, later := range following {
		for _, s := range later.Seats {
			if i := slices.IndexFunc(tables, func(t table) bool { return t.ID == s.From }); i >= 0 {
				spaced = append(spaced, tables[i])
			} else {
				spaced = append(spaced, table{})
			}
		}
	}
	return spaced
}

func (k knockout) tablesOf(round int, next position) []table {
	latest := position{next.round, next.table - 1}
	if next.table == 0 && next.round > k.firstInBracket {
		latest = position{next.round - 1, len(k.rounds[next.round-1].Tables) - 1}
	}
	var tables []table
	for t, played := range k.rounds[round].Tables {
		at := position{round, t}
		seats := seatsOf(played, k.bracketOrder(round), at.compare(next) < 0)
		for i := range seats {
			source, found := k.sourceOf(seats[i].Name, round)
			if !found {
				continue
			}
			seats[i].From = source.id()
			seats[i].Fresh = source == latest
			if source.compare(next) >= 0 {
				seats[i].Name = ""
			}
		}
		tables = append(tables, table{ID: at.id(), Seats: seats, Next: at == next, Fresh: at == latest})
	}
	return tables
}

// bracketOrder sorts a table's seats by where their entrants come from. If it went by seeding alone, the place of an
// empty seat would tell whether the higher seed is going to win.
func (k knockout) bracketOrder(round int) func(a, b string) int {
	return func(a, b string) int {
		sourceA, _ := k.sourceOf(a, round)
		sourceB, _ := k.sourceOf(b, round)
		if sourceA != sourceB {
			return sourceA.compare(sourceB)
		}
		return k.bySeed(a, b)
	}
}

// sourceOf finds the last table that an entrant went on from before a round.
// Without one, the position is before all others.
func (k knockout) sourceOf(name string, round int) (source position, found bool) {
	for r, earlier := range slices.Backward(k.rounds[:round]) {
		for t, played := range earlier.Tables {
			if slices.Contains(played.Through, name) {
				return position{r, t}, true
			}
		}
	}
	return position{round: -1}, false
}
