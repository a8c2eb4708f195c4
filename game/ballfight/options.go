package ballfight

import (
	"fmt"
	"strconv"
	"strings"
)

// Options are the variants of the game.
type Options struct {
	// Width, Height and Types describe a random board.
	Width, Height, Types int
	MinGroup             int
	// TopFirst sends and reads the top row first, instead of row 0.
	TopFirst bool
}

// ParseOptions reads the options of a game.Setup: size, types, min-group and top-first.
func ParseOptions(values map[string]string) (Options, error) {
	o := Options{Width: 12, Height: 11, Types: 4, MinGroup: 1, TopFirst: values["top-first"] == "true"}
	within := func(text string, most int, value *int) bool {
		n, err := strconv.Atoi(text)
		*value = n
		return err == nil && n >= 1 && n <= most
	}
	if size, set := values["size"]; set {
		width, height, _ := strings.Cut(strings.ToLower(size), "x")
		if !within(width, MaxSide, &o.Width) || !within(height, MaxSide, &o.Height) {
			return o, fmt.Errorf("the size must be WIDTHxHEIGHT, each from 1 to %d, not %q", MaxSide, size)
		}
	}
	if types, set := values["types"]; set && !within(types, MaxTypes, &o.Types) {
		return o, fmt.Errorf("types must be from 1 to %d, not %q", MaxTypes, types)
	}
	if least, set := values["min-group"]; set && !within(least, MaxSide*MaxSide, &o.MinGroup) {
		return o, fmt.Errorf("min-group must be from 1 to %d, not %q", MaxSide*MaxSide, least)
	}
	return o, nil
}
