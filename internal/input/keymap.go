package input

import (
	"errors"
	"fmt"
	"slices"
)

// Keymap has the keys that the user has changed, by the ID of their binding. Entries that make no sense are ignored.
type Keymap map[string]Key

// Bind returns a new keymap with another key for a binding. If the key is in use, the two bindings swap their keys,
// except that an action gets a free key instead of an arrow. An error is a sentence for the user, and comes with the
// keymap as it was.
func (k Keymap) Bind(id string, key Key) (Keymap, error) {
	index, ok := findBinding(id)
	if !ok {
		return k, fmt.Errorf("there is no control called %q", id)
	}
	if err := bindings[index].refuse(key); err != nil {
		return k, err
	}
	keys := k.boundKeys()
	keys.give(index, key)

	changed := Keymap{}
	for otherID, otherKey := range k {
		// A newer version may know this binding.
		if _, known := findBinding(otherID); !known {
			changed[otherID] = otherKey
		}
	}
	for i, b := range bindings {
		if keys[i] != b.key {
			changed[b.id] = keys[i]
		}
	}
	return changed, nil
}

// refuse returns why the binding cannot have a key, or nil if it can.
func (b binding) refuse(key Key) error {
	switch {
	case key == "":
		return errors.New("no key was pressed")
	case fixedKeys[key] != 0:
		return fmt.Errorf("%s is kept for the menus, so choose another key", key.usLabel())
	case !key.canBeBound():
		return fmt.Errorf("%s is kept for the system, so choose another key", key.usLabel())
	case arrows[key] != 0 && !b.action.Has(Directions):
		return fmt.Errorf("%s is kept for steering and the menus, so choose another key", key.usLabel())
	default:
		return nil
	}
}

// boundKeys has the key of each binding. No key is in it twice.
type boundKeys [len(bindings)]Key

func (k Keymap) boundKeys() boundKeys {
	var keys boundKeys
	for i, b := range bindings {
		keys[i] = b.key
	}
	for i, b := range bindings {
		if key, ok := k[b.id]; ok && b.refuse(key) == nil {
			keys.give(i, key)
		}
	}
	return keys
}

func (keys *boundKeys) give(index int, key Key) {
	other := slices.Index(keys[:], key)
	old := keys[index]
	keys[index] = key
	if other < 0 {
		return
	}
	if bindings[other].refuse(old) != nil {
		old = keys.spare()
	}
	keys[other] = old
}

// spare returns a key that is not in use.
func (keys *boundKeys) spare() Key {
	for _, key := range spareKeys {
		if !slices.Contains(keys[:], key) {
			return key
		}
	}
	return ""
}

// spareKeys is longer than bindings, so one of them is always free.
var spareKeys = []Key{
	"G", "Y", "Z", "Digit1", "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9", "Digit0",
	"A", "B", "C", "D", "E", "F", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X",
	"F1", "F4",
}

// Effect is what a key does.
type Effect struct {
	// Action is what counts as pressed.
	Action Action
	// Steer is the direction in which the key steers Person, if it steers anyone.
	Steer  Action
	Person int
}

// EffectOf returns what a key does. It is the zero value for a key that does nothing.
func (k Keymap) EffectOf(key Key) Effect {
	if action, ok := fixedKeys[key]; ok {
		return Effect{Action: action}
	}
	effect := Effect{Action: extraKeys[key]}
	keys := k.boundKeys()
	if index := slices.Index(keys[:], key); index >= 0 {
		b := bindings[index]
		effect = Effect{Action: b.action, Steer: b.action & Directions, Person: b.person}
	}
	if direction, ok := arrows[key]; ok {
		effect.Action = direction
	}
	return effect
}
