package devices

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/internal/input"
)

// layoutFinder finds out what is printed on the user's keys.
type layoutFinder struct {
	// current is nil, which means US, until something is known.
	current *input.Layout
	prints  map[input.Key]string
	ticks   int
}

// keyNamer is ebiten.KeyName, or a test's stand-in for it.
type keyNamer func(ebiten.Key) string

// ticksPerCheck is how often the system is asked whether the user has switched to another layout.
const ticksPerCheck = 60

// telltales are a few places at which most layouts differ. Asking for a name waits for the window's thread.
var telltales = []ebiten.Key{ebiten.KeyQ, ebiten.KeyY, ebiten.KeySemicolon, ebiten.KeyMinus}

// watch follows the layout on a system that names its keys.
func (f *layoutFinder) watch(report keyReport, name keyNamer) {
	changed := func(place ebiten.Key) bool {
		return nameOf(place).FollowsLayout() && name(place) != f.prints[nameOf(place)]
	}
	isDue := f.ticks%ticksPerCheck == 0
	f.ticks++
	if slices.ContainsFunc(report.began, changed) || (isDue && slices.ContainsFunc(telltales, changed)) {
		f.readAll(name)
	}
}

func (f *layoutFinder) readAll(name keyNamer) {
	f.prints = map[input.Key]string{}
	for place := range ebiten.KeyMax + 1 {
		if !nameOf(place).FollowsLayout() {
			continue
		}
		if character := name(place); character != "" {
			f.prints[nameOf(place)] = character
		}
	}
	f.current = input.NewLayout(f.prints)
}

// azerty has the letters by which one key gives away a French or Belgian keyboard.
var azerty = map[input.Key]string{"Q": "a", "W": "z", "A": "q", "Z": "w", "Semicolon": "m", "M": ","}

// learn follows the layout in a browser, by what each key types. Firefox and Safari name no keys. Chromium does, on a
// secure page, but each question waits for another process, so it is asked only once.
func (f *layoutFinder) learn(report keyReport, name keyNamer) {
	if f.prints == nil {
		f.readAll(name)
	}
	isPlain := !report.shift() && !report.alt() && !report.command()
	if !isPlain || len(report.began) != 1 || utf8.RuneCountInString(report.text) != 1 {
		return
	}
	// Beside another key that is down, the character might be a repeat of that one.
	if len(report.down) != 1 {
		return
	}
	place := nameOf(report.began[0])
	character := strings.ToLower(report.text)
	if !place.FollowsLayout() || f.prints[place] == character {
		return
	}
	// Another place that had this character is left over from a layout that the user has switched from.
	maps.DeleteFunc(f.prints, func(_ input.Key, old string) bool { return old == character })
	f.prints[place] = character
	if azerty[place] == character {
		maps.Copy(f.prints, azerty)
	}
	f.current = input.NewLayout(f.prints)
}
