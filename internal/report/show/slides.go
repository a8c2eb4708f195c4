package show

import (
	"fmt"
	"slices"
	"strings"
)

// kind names a slide's layout in show.html.
type kind string

const (
	titleSlide     kind = "title"
	namesSlide     kind = "names"
	countSlide     kind = "count"
	tablesSlide    kind = "tables"
	bracketSlide   kind = "bracket"
	gameSlide      kind = "game"
	standingsSlide kind = "standings"
	podiumSlide    kind = "podium"
)

// A game takes about this long. The one that decides the contest takes longer.
const (
	gameSeconds  = 25
	finalSeconds = 45
)

// maxNames is the most names that are shown together as a crowd.
const maxNames = 48

// slide is what the screen shows between two presses of the key. Which fields it uses depends on its kind.
type slide struct {
	Kind kind
	// Part is the same for slides that can be skipped together.
	Part          string
	Heading, Note string

	// Count stands for Names that are too many to show.
	Count   int
	Names   []string
	Columns []column
	Rows    []row

	// Record is the path of a game that plays for about Seconds. Outcome is said when it has ended.
	Record  string
	Seconds int
	Outcome string

	// Celebrate is set where the winner is revealed.
	Celebrate bool
}

func makeSlides(dir string, c Contest) ([]slide, error) {
	slides := []slide{opening(c)}
	if c.isKnockout() {
		slides = append(slides, knockoutSlides(c.Rounds)...)
	} else if c.Rounds != nil {
		slides = append(slides, swissSlides(c)...)
	}
	podium := podiumOf(c.Places)
	slides = append(slides, standingsSlides(c, podium)...)
	// Without rounds, the games wait until the audience knows who is left. Earlier, they would give that away.
	if c.Rounds == nil {
		games, err := podiumGameSlides(dir, podium)
		if err != nil {
			return nil, err
		}
		slides = append(slides, games...)
	}
	return append(slides, podiumSlides(c, podium)...), nil
}

func opening(c Contest) slide {
	format := "Tournament"
	if c.isKnockout() {
		format = "Knockout"
	} else if c.Rounds != nil {
		format = "Swiss tournament"
	}
	facts := []string{format, counted(len(c.Places), "entrant"), counted(c.Played, "game")}
	if !c.isFinished() {
		facts = append(facts, "not finished")
	}
	return slide{
		Kind:    titleSlide,
		Part:    "Opening",
		Heading: c.Title,
		Note:    strings.Join(facts, " · "),
		Names:   crowd(namesOf(c.Places)),
	}
}

// crowd puts names into an order that tells nothing. It returns none if they are too many to show.
func crowd(names []string) []string {
	if len(names) > maxNames {
		return nil
	}
	return slices.Sorted(slices.Values(names))
}

func namesOf(places []Place) []string {
	var names []string
	for _, place := range places {
		names = append(names, place.Name)
	}
	return names
}

func counted(number int, thing string) string {
	if number == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", number, thing)
}

// listed joins names as a sentence does.
func listed(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
