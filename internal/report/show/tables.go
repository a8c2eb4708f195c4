package show

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/store"
)

// column is a round's tables, as the audience knows them.
type column struct {
	Title  string
	Tables []table
}

type table struct {
	ID    string
	Seats []seat
	// Next is set if its game comes next, and Fresh if its result has just been revealed.
	Next, Fresh bool
}

// seat has no Name until it is known who sits there, and no Points or Outcome until the table's result is known.
type seat struct {
	Name, Points string
	// Outcome is "won" or "lost".
	Outcome string
	// From is the ID of the table that the entrant comes from in a bracket. Fresh is set if it has just come.
	From  string
	Fresh bool
}

// position is a table's place in the contest. Both numbers count from 0.
type position struct{ round, table int }

func (p position) compare(other position) int {
	return cmp.Or(cmp.Compare(p.round, other.round), cmp.Compare(p.table, other.table))
}

func (p position) id() string {
	return fmt.Sprintf("table-%d-%d", p.round, p.table)
}

// seedOrder compares names by their seeding. The bots that fill seats come last.
func seedOrder(rounds *store.Rounds) func(a, b string) int {
	seedOf := func(name string) int {
		if seed := slices.Index(rounds.Seeding, name); seed >= 0 {
			return seed
		}
		return len(rounds.Seeding)
	}
	return func(a, b string) int {
		return cmp.Or(cmp.Compare(seedOf(a), seedOf(b)), cmp.Compare(a, b))
	}
}

// seatsOf orders a table's seats without regard to the result, which the stored order would give away.
func seatsOf(played store.RoundTable, order func(a, b string) int, revealed bool) []seat {
	seats := make([]seat, len(played.Names))
	for i, name := range played.Names {
		seats[i].Name = name
		if !revealed {
			continue
		}
		seats[i].Points = pointsText(played.Points[i])
		seats[i].Outcome = "lost"
		if slices.Contains(winnersOf(played), name) {
			seats[i].Outcome = "won"
		}
	}
	slices.SortStableFunc(seats, func(a, b seat) int { return order(a.Name, b.Name) })
	return seats
}

// winnersOf returns those who go on in a knockout, and otherwise those with the most points.
func winnersOf(played store.RoundTable) []string {
	if len(played.Through) > 0 {
		return played.Through
	}
	var winners []string
	for i, name := range played.Names {
		if played.Points[i] == slices.Max(played.Points) {
			winners = append(winners, name)
		}
	}
	return winners
}

func pointsText(points float64) string {
	return strconv.FormatFloat(math.Round(points*100)/100, 'f', -1, 64)
}

// deciding returns the slide with a table's deciding game. The verdict says what came of all the table's games.
func deciding(round store.Round, index int, verdict string, seconds int) slide {
	played := round.Tables[index]
	outcome := verdict + describePoints(played) + " " + played.Tiebreak
	note := fmt.Sprintf("The deciding one of %d games", len(played.Games))
	if len(played.Games) == 1 {
		note = "One game decides"
	}
	if len(round.Tables) > 1 {
		note = fmt.Sprintf("Table %d · %s", index+1, note)
	}
	result := store.Result{ID: played.Deciding}
	return slide{
		Kind:    gameSlide,
		Part:    round.Title,
		Heading: round.Title,
		Note:    note,
		Record:  result.RecordPath(),
		Seconds: seconds,
		Outcome: strings.TrimSpace(outcome),
	}
}

// describePoints ends a sentence about a table. With more than two seats, bare numbers would not say whose they are.
func describePoints(played store.RoundTable) string {
	// The sentence about the tie-break, which follows, says that the points are level.
	if len(played.Names) == 2 && played.Tiebreak != "" {
		return "."
	}
	if len(played.Names) == 2 {
		return fmt.Sprintf(": %s – %s in points.", pointsText(played.Points[0]), pointsText(played.Points[1]))
	}
	var points []string
	for i, name := range played.Names {
		points = append(points, name+" "+pointsText(played.Points[i]))
	}
	return ". Points: " + strings.Join(points, ", ") + "."
}

// withVerb makes the start of a sentence about one name or several.
func withVerb(names []string, singular, plural string) string {
	if len(names) == 1 {
		return names[0] + " " + singular
	}
	return listed(names) + " " + plural
}
