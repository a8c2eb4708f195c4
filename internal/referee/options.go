package referee

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// ErrNoGreeting means that a bot's options are unknown, because it failed before it had listed them.
var ErrNoGreeting = errors.New("it did not say which options it has")

// OptionKind says which values an option takes.
type OptionKind int

// The kinds of option.
const (
	// TextOption takes anything.
	TextOption OptionKind = iota
	// NumberOption takes a whole number from Min to Max.
	NumberOption
	// ChoiceOption takes one of Choices, in any case.
	ChoiceOption
	// ButtonOption takes no value.
	ButtonOption
	// RealOption takes any number, with or without a fraction.
	RealOption
)

// DeclaredOption is a setting that a bot says it has.
type DeclaredOption struct {
	Name     string
	Kind     OptionKind
	Min, Max int64
	Choices  []string
	// Default is the value that the bot has if it is given none. It is empty if the bot does not say.
	Default string
}

// ParseReal reads the value of a RealOption. It reports false unless that is a finite number.
func ParseReal(value string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	return number, err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
}

// Spell returns a value as the bot would write it. It reports false if the option does not take that value.
func (o DeclaredOption) Spell(value string) (string, bool) {
	trimmed := strings.TrimSpace(value)
	switch o.Kind {
	case NumberOption:
		number, err := strconv.ParseInt(trimmed, 10, 64)
		return strconv.FormatInt(number, 10), err == nil && o.Min <= number && number <= o.Max
	case RealOption:
		_, isNumber := ParseReal(trimmed)
		return trimmed, isNumber
	case ChoiceOption:
		i := slices.IndexFunc(o.Choices, func(choice string) bool { return strings.EqualFold(choice, trimmed) })
		if i < 0 {
			return "", false
		}
		return o.Choices[i], true
	case ButtonOption:
		return "", trimmed == ""
	default:
		return value, true
	}
}

// String gives the option's name and the values that it takes.
func (o DeclaredOption) String() string {
	switch o.Kind {
	case NumberOption:
		return fmt.Sprintf("%s (%d to %d)", o.Name, o.Min, o.Max)
	case RealOption:
		return fmt.Sprintf("%s (now %s)", o.Name, o.Default)
	case ChoiceOption:
		return fmt.Sprintf("%s (%s)", o.Name, strings.Join(o.Choices, " or "))
	case ButtonOption:
		return o.Name + " (no value)"
	default:
		return o.Name + " (any text)"
	}
}

// optionsByName returns nil if none of the entrants was given an option.
func optionsByName(entrants []*Entrant) map[string][]string {
	options := map[string][]string{}
	for _, entrant := range entrants {
		if len(entrant.Options) > 0 {
			options[entrant.Name] = entrant.Options
		}
	}
	if len(options) == 0 {
		return nil
	}
	return options
}
