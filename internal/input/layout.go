package input

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Layout says which Key is at each place of the user's keyboard. A place is named by the key that a US keyboard has
// there. The letters move to where they are printed, but WASD and IJKL stay, because their shape is what matters.
// Keys only ever change places with each other, so no place has two. A nil Layout is the US one.
type Layout struct {
	// prints has the character that each place types without Shift, where that is known.
	prints map[Key]string
	// keys and places lead from a place to its key and back. They leave out what has not moved.
	keys, places map[Key]Key
}

// signPlaces has the places of the signs on a US keyboard.
var signPlaces = map[string]Key{"+": "Equal", "=": "Equal", "-": "Minus", ".": "Period"}

// NewLayout takes the character that each place types without Shift. Unknown places may be left out.
func NewLayout(prints map[Key]string) *Layout {
	l := &Layout{prints: maps.Clone(prints), keys: map[Key]Key{}, places: map[Key]Key{}}
	for _, place := range slices.Sorted(maps.Keys(prints)) {
		key, ok := usKeyWith(prints[place])
		if ok && !steers(place) && !steers(key) {
			l.move(key, place)
		}
	}
	return l
}

// usKeyWith returns the key that has a letter or a sign on a US keyboard.
func usKeyWith(character string) (Key, bool) {
	if place, ok := signPlaces[character]; ok {
		return place, true
	}
	// The test of length keeps out the Turkish dotless i, whose capital is I.
	letter := Key(strings.ToUpper(character))
	return letter, len(character) == 1 && letter.IsLetter()
}

// move puts a key at a place, and the key that was there at the place that falls free.
func (l *Layout) move(key, place Key) {
	displaced := lookUp(l.keys, place)
	free := lookUp(l.places, key)
	l.keys[free] = displaced
	l.places[displaced] = free
	l.keys[place] = key
	l.places[key] = place
}

// lookUp returns the key itself if the map leaves it out.
func lookUp(moved map[Key]Key, key Key) Key {
	if other, ok := moved[key]; ok {
		return other
	}
	return key
}

// KeyAt returns the key at a place.
func (l *Layout) KeyAt(place Key) Key {
	if sign, ok := signKeys[l.Print(place)]; ok && !steers(place) {
		return sign
	}
	if l == nil {
		return place
	}
	return lookUp(l.keys, place)
}

// Print returns the character that a place types without Shift. Where that is unknown, it is the likeliest one.
func (l *Layout) Print(place Key) string {
	if !place.FollowsLayout() {
		return numpadPrints[place]
	}
	if l == nil {
		return strings.ToLower(place.usLabel())
	}
	if character, ok := l.prints[place]; ok {
		return character
	}
	return strings.ToLower(lookUp(l.keys, place).usLabel())
}

// Label returns what is printed on a key.
func (l *Layout) Label(key Key) string {
	if l == nil || !key.FollowsLayout() {
		return key.usLabel()
	}
	place := lookUp(l.places, key)
	character, _ := utf8.DecodeRuneInString(l.Print(place))
	// Keyboards for other scripts show the US letters too, and those can be read beside English words.
	if !unicode.In(character, unicode.Latin, unicode.Common) {
		return place.usLabel()
	}
	return string(unicode.ToUpper(character))
}
