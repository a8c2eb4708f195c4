package protocol

import (
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

// Variable returns the name of the environment variable in which a program finds the option, if its game's protocol
// has no way to send one. It has only what every shell takes in a name.
func (o Option) Variable() string {
	plain := func(letter rune) rune {
		if ('A' <= letter && letter <= 'Z') || ('0' <= letter && letter <= '9') {
			return letter
		}
		return '_'
	}
	return process.OptionPrefix + strings.Map(plain, strings.ToUpper(strings.TrimSpace(o.Name)))
}

// OptionsFromEnvironment returns the options that this program was started with.
func OptionsFromEnvironment() []Option {
	var options []Option
	for _, setting := range os.Environ() {
		variable, value, _ := strings.Cut(setting, "=")
		if name, isOption := strings.CutPrefix(variable, process.OptionPrefix); isOption {
			options = append(options, Option{Name: name, Value: value})
		}
	}
	return options
}

// tunable is controllers.Tunable, which no package that works for every game may import.
type tunable interface {
	Numbers() map[string]*float64
}

// numbersIn returns nil for a controller that has no named numbers.
func numbersIn[Controller any](controller Controller) map[string]*float64 {
	if withNumbers, ok := any(controller).(tunable); ok {
		return withNumbers.Numbers()
	}
	return nil
}

// DeclareNumbers returns a fresh controller's named numbers as options, sorted by name.
func DeclareNumbers[Controller any](controller Controller) []referee.DeclaredOption {
	numbers := numbersIn(controller)
	var declared []referee.DeclaredOption
	for _, name := range slices.Sorted(maps.Keys(numbers)) {
		declared = append(declared, referee.DeclaredOption{
			Name:    name,
			Kind:    referee.RealOption,
			Default: strconv.FormatFloat(*numbers[name], 'f', -1, 64),
		})
	}
	return declared
}

// SetNumbers gives a controller those of some options that name one of its numbers and have a number as their value.
// It returns how many those are.
func SetNumbers[Controller any](controller Controller, options []Option) int {
	if len(options) == 0 {
		return 0
	}
	taken := 0
	for name, number := range numbersIn(controller) {
		for _, option := range options {
			value, isNumber := referee.ParseReal(option.Value)
			// The names are compared as variables, because the option may have come in one.
			if isNumber && option.Variable() == (Option{Name: name}).Variable() {
				*number = value
				taken++
			}
		}
	}
	return taken
}

// AskForNumbers makes a function that lists the numbers of a compiled-in bot. create makes that bot from its name.
func AskForNumbers[Controller any](create func(string) Controller) func(string) ([]referee.DeclaredOption, error) {
	return func(name string) (declared []referee.DeclaredOption, err error) {
		defer func() {
			// The bot will panic in its games too, and the details are reported there.
			if recover() != nil {
				err = referee.ErrNoGreeting
			}
		}()
		return DeclareNumbers(create(name)), nil
	}
}
