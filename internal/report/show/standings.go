package show

import (
	"fmt"
	"slices"

	"github.com/botcade/botcade/internal/store"
)

const (
	podiumRanks = 3
	// maxOnPodium leaves room for a tie, such as that of four who lost in the same round.
	maxOnPodium = 5
	// The topRows are revealed a rank at a time, and the rest a page at a time.
	topRows     = 10
	rowsOnAPage = 30
)

// row is a place in the standings or on the podium. Its Name is empty until it is revealed.
type row struct {
	Name   string
	Rank   int
	Detail string
	// Fresh is set on the slide that reveals it.
	Fresh bool
}

// podiumOf never parts equal entrants. If too many share a rank, none of them stands on the podium.
func podiumOf(places []Place) []Place {
	count := 0
	for count < len(places) && places[count].Rank <= podiumRanks {
		count++
	}
	for count > maxOnPodium {
		count = startOfRank(places, count-1)
	}
	return places[:count]
}

// startOfRank returns the index of the first place that has the same rank as place i.
func startOfRank(places []Place, i int) int {
	return slices.IndexFunc(places, func(p Place) bool { return p.Rank == places[i].Rank })
}

// standingsSlides reveals all who are not on the podium, from the bottom.
func standingsSlides(c Contest, podium []Place) []slide {
	heading := "Final standings"
	if !c.isFinished() {
		heading = "Standings so far"
	}
	top := min(len(c.Places), topRows)
	pages := slices.Collect(slices.Chunk(c.Places[top:], rowsOnAPage))

	var slides []slide
	for _, places := range slices.Backward(pages) {
		slides = append(slides, slide{
			Kind:    standingsSlide,
			Part:    "Standings",
			Heading: heading,
			Note:    describeRanks(places),
			Rows:    revealFrom(c, places, 0, len(places)),
		})
	}
	for hidden := top; hidden > len(podium); {
		first := startOfRank(c.Places, hidden-1)
		slides = append(slides, slide{
			Kind:    standingsSlide,
			Part:    "The top",
			Heading: heading,
			Rows:    revealFrom(c, c.Places[:top], first, hidden),
		})
		hidden = first
	}
	return slides
}

func describeRanks(places []Place) string {
	first := places[0].Rank
	last := places[len(places)-1].Rank
	if first == last {
		return fmt.Sprintf("Place %d", first)
	}
	return fmt.Sprintf("Places %d to %d", first, last)
}

// podiumSlides starts with empty steps, and fills them from the lowest.
func podiumSlides(c Contest, podium []Place) []slide {
	if len(podium) == 0 {
		return nil
	}
	heading := "The podium"
	if !c.isFinished() {
		heading = "In the lead so far"
	}
	hidden := len(podium)
	slides := []slide{{Kind: podiumSlide, Part: "Podium", Heading: heading, Rows: steps(c, podium, hidden, hidden)}}
	for hidden > 0 {
		first := startOfRank(podium, hidden-1)
		s := slide{Kind: podiumSlide, Part: "Podium", Heading: heading, Rows: steps(c, podium, first, hidden)}
		if first == 0 && c.isFinished() {
			s.Celebrate = true
			s.Heading = c.Title + " champion"
			if hidden > 1 {
				s.Heading = "Joint " + c.Title + " champions"
			}
		}
		slides = append(slides, s)
		hidden = first
	}
	return slides
}

// steps orders the podium's rows from left to right, with the winner in the middle.
func steps(c Contest, podium []Place, first, end int) []row {
	var ordered []row
	for i, r := range revealFrom(c, podium, first, end) {
		if i%2 == 1 {
			ordered = slices.Insert(ordered, 0, r)
		} else {
			ordered = append(ordered, r)
		}
	}
	return ordered
}

// revealFrom hides the places before the index first. Those from there up to end are new to the audience.
func revealFrom(c Contest, places []Place, first, end int) []row {
	rows := make([]row, len(places))
	for i, place := range places {
		rows[i].Rank = place.Rank
		if i >= first {
			rows[i].Name = place.Name
			rows[i].Detail = c.detailOf(place)
			rows[i].Fresh = i < end
		}
	}
	return rows
}

// detailOf says what earned an entrant its place. In a knockout that is the round which it reached.
func (c Contest) detailOf(place Place) string {
	if c.Rounds == nil {
		return withUnit(place.Points)
	}
	i := slices.IndexFunc(c.Rounds.Ranking, func(r store.Ranked) bool { return r.Name == place.Name })
	switch {
	case i < 0:
		return ""
	case c.isKnockout():
		return c.Rounds.Ranking[i].Reached
	default:
		return swissDetail(c.Rounds.Ranking[i])
	}
}

func withUnit(points string) string {
	if points == "1" {
		return "1 point"
	}
	return points + " points"
}
