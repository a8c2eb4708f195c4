package input

// Key is a key of the keyboard, as the settings store it.
type Key string

// Binding is something to which the user can give a key.
type Binding struct {
	// ID is its name in the settings, and Label its name for people.
	ID, Label string
}

// Bindings lists all that can be given another key, in the order in which to show it.
func Bindings() []Binding {
	return []Binding{{ID: "pause", Label: "Pause"}}
}

// Keymap has the keys that the user has changed, by the ID of their binding.
type Keymap map[string]Key

// Bind returns the keymap with a new key for a binding. An error is a sentence for the user.
func (k Keymap) Bind(id string, key Key) (Keymap, error) {
	return Keymap{id: key}, nil
}
