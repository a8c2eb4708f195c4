package controllers

import (
	"fmt"
	"maps"
	"slices"
)

// Registry holds one game's controllers, of type C, by name.
type Registry[C any] struct {
	entries map[string]entry[C]
}

type entry[C any] struct {
	about  string
	create func() C
}

// Register adds a controller; call it from init. create runs once a game, so
// keep what a bot remembers in its struct: several games may run at once.
func (r *Registry[C]) Register(name, about string, create func() C) {
	if _, taken := r.entries[name]; taken || name == "human" {
		panic(fmt.Sprintf("the controller name %q is taken; change it in your file's Register call", name))
	}
	if r.entries == nil {
		r.entries = map[string]entry[C]{}
	}
	r.entries[name] = entry[C]{about, create}
}

// Names returns the registered names, sorted.
func (r *Registry[C]) Names() []string { return slices.Sorted(maps.Keys(r.entries)) }

// About returns a controller's one-line description.
func (r *Registry[C]) About(name string) string { return r.entries[name].about }

// New makes a fresh controller. The name must be one of Names.
func (r *Registry[C]) New(name string) C { return r.entries[name].create() }
