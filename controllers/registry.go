package controllers

import (
	"fmt"
	"maps"
	"slices"
)

// Registry holds the bots of one game by name. C is the interface that they
// implement, such as [Pacman]. The zero value is an empty registry.
type Registry[C any] struct {
	entries map[string]entry[C]
}

// Tunable is a bot of any game that has named numbers. The flag --option sets
// them, and `botcade tune` looks for their best values:
//
//	func (b *myBot) Numbers() map[string]*float64 {
//		return map[string]*float64{"greed": &b.greed}
//	}
//
// Give the numbers their usual values where the bot is created, in its Register
// call. They are changed after that, and before the bot is first asked anything.
type Tunable interface {
	Numbers() map[string]*float64
}

// entry is what Register was told about one bot.
type entry[C any] struct {
	about  string
	create func() C
}

// Register adds a bot, with a one-line description. Call it from an init
// function. It panics if the name is taken.
//
// The function create is called once for each game. Several games may run at
// once, so keep what a bot remembers in its struct, not in global variables.
func (r *Registry[C]) Register(name, about string, create func() C) {
	// On the command line this name stands for a person.
	const reservedName = "human"

	_, taken := r.entries[name]
	if taken || name == reservedName {
		panic(fmt.Sprintf("the controller name %q is taken; change it in your file's Register call", name))
	}
	if r.entries == nil {
		r.entries = map[string]entry[C]{}
	}
	r.entries[name] = entry[C]{
		about:  about,
		create: create,
	}
}

// Names returns the registered names, sorted.
func (r *Registry[C]) Names() []string {
	return slices.Sorted(maps.Keys(r.entries))
}

// About returns a bot's one-line description.
func (r *Registry[C]) About(name string) string {
	return r.entries[name].about
}

// New makes a fresh bot for one game. The name must be one of [Registry.Names].
func (r *Registry[C]) New(name string) C {
	return r.entries[name].create()
}
