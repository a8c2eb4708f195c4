package ballfight

import (
	"fmt"
	"strconv"
	"strings"
)

// The options of a game that sets none.
const (
	defaultWidth    = 12
	defaultHeight   = 11
	defaultTypes    = 4
	defaultMinGroup = 1
)

// Options are the variants of the game.
type Options struct {
	// Width, Height and Types describe a random board.
	Width, Height, Types int
	// MinGroup is the size of the smallest group that pops.
	MinGroup int
	// TopFirst sends and reads the top row first, instead of row 0.
	TopFirst bool
}

// ParseOptions reads the options of a game.Setup: size, types, min-group and top-first.
func ParseOptions(values map[string]string) (Options, error) {
	o := Options{
		Width:    defaultWidth,
		Height:   defaultHeight,
		Types:    defaultTypes,
		MinGroup: defaultMinGroup,
		TopFirst: values["top-first"] == "true",
	}
	var valid bool
	if text, isSet := values["size"]; isSet {
		width, height, _ := strings.Cut(strings.ToLower(text), "x")
		o.Width, valid = parseCount(width, MaxSide)
		if valid {
			o.Height, valid = parseCount(height, MaxSide)
		}
		if !valid {
			return o, fmt.Errorf("the size must be WIDTHxHEIGHT, each from 1 to %d, not %q", MaxSide, text)
		}
	}
	if text, isSet := values["types"]; isSet {
		o.Types, valid = parseCount(text, MaxTypes)
		if !valid {
			return o, fmt.Errorf("types must be from 1 to %d, not %q", MaxTypes, text)
		}
	}
	if text, isSet := values["min-group"]; isSet {
		o.MinGroup, valid = parseCount(text, maxCells)
		if !valid {
			return o, fmt.Errorf("min-group must be from 1 to %d, not %q", maxCells, text)
		}
	}
	return o, nil
}

// parseCount reads a number, and reports whether it is one from 1 to limit.
func parseCount(text string, limit int) (count int, valid bool) {
	count, err := strconv.Atoi(text)
	valid = err == nil && count >= 1 && count <= limit
	return count, valid
}
