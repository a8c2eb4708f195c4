package pacman

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The limits of the options.
const (
	maxSeconds    = 600
	maxStartScore = 1_000_000
)

// options are what a career's stage may change. The zero value of each field but ticks is the usual game.
type options struct {
	ticks  int
	scores []int
	items  [ItemKinds]itemOptions
}

// itemOptions say how a game is supplied with one kind of item.
type itemOptions struct {
	// hasCount means that count of them appear at random, and not as many as the size of the map gives.
	hasCount bool
	count    int
	// homes are the cells on which they lie and return. There are none if they appear at random.
	homes []uint16
	// once means that they do not return.
	once bool
}

// parseOptions reads the options that NewWithOptions describes.
func parseOptions(m *Map, players int, values map[string]string) (options, error) {
	o := options{ticks: GameTicks}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		var err error
		item, isItem := itemByPlural(name)
		switch {
		case isItem:
			err = o.readItems(m, item, values[name])
		case name == "seconds":
			err = o.readSeconds(values[name])
		case name == "scores":
			err = o.readScores(players, values[name])
		case name == "once":
			err = o.readOnce(values[name])
		default:
			return o, fmt.Errorf("pacman has no option %.40q; it has seconds, scores, once, %s", name, itemPlurals)
		}
		if err != nil {
			return o, fmt.Errorf("the option %s: %w", name, err)
		}
	}
	return o, o.checkItems(m, players)
}

// itemPlurals lists the options that place items, for messages.
const itemPlurals = "apples, pineapples, boots, cloaks and stars"

func itemByPlural(name string) (Item, bool) {
	i := slices.Index([]string{"apples", "pineapples", "boots", "cloaks", "stars"}, name)
	return Item(i), i >= 0
}

func (o *options) readSeconds(text string) error {
	seconds, err := parseNumber(text, 1, maxSeconds)
	o.ticks = seconds * TicksPerSecond
	return err
}

func (o *options) readScores(players int, text string) error {
	words := strings.Fields(text)
	if len(words) != players {
		return fmt.Errorf("it has %d numbers; give %d, one for each pacman", len(words), players)
	}
	for _, word := range words {
		score, err := parseNumber(word, 0, maxStartScore)
		if err != nil {
			return err
		}
		o.scores = append(o.scores, score)
	}
	return nil
}

func (o *options) readOnce(text string) error {
	for word := range strings.FieldsSeq(text) {
		item, isItem := itemByPlural(word)
		if !isItem {
			return fmt.Errorf("%.40q is no kind of item; choose from %s", word, itemPlurals)
		}
		o.items[item].once = true
	}
	return nil
}

// readItems reads either a count, or a list of places.
func (o *options) readItems(m *Map, item Item, text string) error {
	supply := &o.items[item]
	supply.hasCount = true
	if !strings.Contains(text, ",") {
		count, err := parseNumber(strings.TrimSpace(text), 0, len(m.wall)-m.Walls())
		if err != nil {
			return fmt.Errorf("%w; give how many there are, or their cells, as in 1,3 5,2-8", err)
		}
		supply.count = count
		return nil
	}
	for place := range strings.FieldsSeq(text) {
		cells, err := m.parsePlace(place)
		if err != nil {
			return err
		}
		supply.homes = append(supply.homes, cells...)
		if len(supply.homes) > len(m.wall) {
			return fmt.Errorf("it names more cells than the map's %d; name each only once", len(m.wall))
		}
	}
	return nil
}

// parsePlace returns the floor cells of a place such as 1,3 or 5,2-8.
func (m *Map) parsePlace(place string) ([]uint16, error) {
	rows, columns, _ := strings.Cut(place, ",")
	top, bottom, rowsValid := parseRange(rows, m.height)
	left, right, columnsValid := parseRange(columns, m.width)
	if !rowsValid || !columnsValid {
		return nil, fmt.Errorf("%.40q is no place on the map; write ROW,COLUMN with no space, as in 1,3 or 5,2-8, "+
			"with rows from 0 to %d and columns from 0 to %d", place, m.height-1, m.width-1)
	}
	var cells []uint16
	for x := top; x <= bottom; x++ {
		for y := left; y <= right; y++ {
			if !m.IsWall(x, y) {
				cells = append(cells, uint16(m.index(Coord{X: x, Y: y})))
			}
		}
	}
	if len(cells) == 0 {
		return nil, fmt.Errorf("%.40s is in a wall; choose a floor cell "+
			"(the row comes first, and both count from 0)", place)
	}
	return cells, nil
}

// parseRange reads 3 or 3-7, and reports whether that lies from 0 to size-1.
func parseRange(text string, size int) (first, last int, valid bool) {
	firstText, lastText, isRange := strings.Cut(text, "-")
	if !isRange {
		lastText = firstText
	}
	first, err := parseNumber(firstText, 0, size-1)
	if err != nil {
		return 0, 0, false
	}
	last, err = parseNumber(lastText, first, size-1)
	return first, last, err == nil
}

func parseNumber(text string, least, most int) (int, error) {
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("%.40q is not a number from %d to %d", text, least, most)
	}
	return number, nil
}

// checkItems refuses items that the game cannot hold.
func (o *options) checkItems(m *Map, players int) error {
	taken := map[Coord]string{}
	for _, start := range m.Starts(players) {
		taken[start] = "a start"
	}
	// Two stars could make two thieves at once, and the order of their seats would decide between them.
	if stars := o.items[Star]; stars.count+len(stars.homes) > 1 {
		return errors.New("the option stars: a game has at most one star")
	}
	for item := range ItemKinds {
		for _, cell := range m.coords(o.items[item].homes) {
			if other, isTaken := taken[cell]; isTaken {
				return fmt.Errorf("the %s at %d,%d would lie on %s; move one of them", item, cell.X, cell.Y, other)
			}
			taken[cell] = "the " + item.String() + " there"
		}
	}
	return nil
}
