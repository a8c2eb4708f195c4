package protocol

import (
	"strings"

	"github.com/botcade/botcade/internal/referee"
)

// String returns the option as NAME=VALUE.
func (o Option) String() string {
	return o.Name + "=" + o.Value
}

// HasName compares the option's name with another. Case and extra spaces do not matter.
func (o Option) HasName(name string) bool {
	tidy := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	return strings.EqualFold(tidy(o.Name), tidy(name))
}

// FindIn returns the declaration of the option.
func (o Option) FindIn(declared []referee.DeclaredOption) (referee.DeclaredOption, bool) {
	for _, declaration := range declared {
		if o.HasName(declaration.Name) {
			return declaration, true
		}
	}
	return referee.DeclaredOption{}, false
}

// OptionsToSend returns those of some options that a bot has declared, spelled as it spells them.
// A bot that declares none gets them all, since many engines take options that they never list.
func OptionsToSend(options []Option, declared []referee.DeclaredOption) []Option {
	if len(declared) == 0 {
		return options
	}
	var sent []Option
	for _, option := range options {
		declaration, found := option.FindIn(declared)
		if !found {
			continue
		}
		option.Name = declaration.Name
		if value, ok := declaration.Spell(option.Value); ok {
			option.Value = value
		}
		sent = append(sent, option)
	}
	return sent
}
