package input

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/internal/testkit"
)

func TestBind(t *testing.T) {
	tests := []struct {
		name   string
		before Keymap
		id     string
		key    Key
		want   Keymap
	}{
		{"a free key", nil, "pause", "G", Keymap{"pause": "G"}},
		{"a key in use", nil, "pause", "R", Keymap{"pause": "R", "restart": "P"}},
		{"its own key", nil, "pause", "P", Keymap{}},
		{"a swap undone", Keymap{"pause": "R", "restart": "P"}, "pause", "P", Keymap{}},
		{"an arrow between people", nil, "up1", "W", Keymap{"up1": "W", "up2": "ArrowUp"}},
		{"no arrow for an action", nil, "up1", "E", Keymap{"up1": "E", "turn_right": "G"}},
		{"a newer version's entry", Keymap{"jump": "Z"}, "hint", "F1", Keymap{"jump": "Z", "hint": "F1"}},
	}
	for _, test := range tests {
		before := maps.Clone(test.before)
		got, err := before.Bind(test.id, test.key)
		if err != nil || !maps.Equal(got, test.want) {
			t.Errorf("%s: got %v and error %v, want %v", test.name, got, err, test.want)
		}
		if !maps.Equal(before, test.before) {
			t.Errorf("%s: the old keymap changed to %v", test.name, before)
		}
	}
}

func TestBindRefusesReservedKeys(t *testing.T) {
	reasons := map[Key]string{
		"Escape":   "Esc is kept for the menus",
		"Space":    "Space is kept for the menus",
		"F5":       "F5 is kept for the system",
		"ArrowUp":  "Up is kept for steering",
		"":         "no key",
		"Nonsense": "Nonsense is kept",
	}
	for key, reason := range reasons {
		got, err := Keymap{"hint": "G"}.Bind("pause", key)
		testkit.WantError(t, err, reason)
		if !maps.Equal(got, Keymap{"hint": "G"}) {
			t.Errorf("refusing %s left %v", key, got)
		}
	}
	_, err := Keymap{}.Bind("jump", "G")
	testkit.WantError(t, err, `no control called "jump"`)
}

func TestStoredKeymap(t *testing.T) {
	const stored = `{"up1": "W", "up2": "ArrowUp", "left1": "G", "faster": ".", "chart": "R",
		"jump": "P", "hint": "Nonsense", "undo": "Enter"}`
	var keys Keymap
	testkit.Check(t, json.Unmarshal([]byte(stored), &keys))
	effects := map[Key]Effect{
		"W":         {Action: Up, Steer: Up},
		"ArrowUp":   {Action: Up, Steer: Up, Person: 1},
		"ArrowLeft": {Action: Left},
		".":         {Action: Faster},
		"+":         {},
		"R":         {Action: Chart},
		"C":         {Action: Restart},
		"P":         {Action: Pause},
		"H":         {Action: Hint},
		"U":         {Action: Undo},
		"Enter":     {Action: Confirm},
	}
	for key, want := range effects {
		if got := keys.EffectOf(key); got != want {
			t.Errorf("%s does %+v, want %+v", key, got, want)
		}
	}
}

func TestEveryBindingKeepsAKeyOfItsOwn(t *testing.T) {
	candidates := []Key{"G", "Y", "Digit1"}
	for _, b := range bindings {
		candidates = append(candidates, b.key)
	}
	rapid.Check(t, func(t *rapid.T) {
		var keymap Keymap
		for range 40 {
			index := rapid.IntRange(0, len(bindings)-1).Draw(t, "binding")
			key := rapid.SampledFrom(candidates).Draw(t, "key")
			want := keymap.boundKeys()
			var err error
			keymap, err = keymap.Bind(bindings[index].id, key)
			if err == nil {
				want.give(index, key)
			}
			if got := keymap.boundKeys(); got != want {
				t.Fatalf("the keys read back as %v, want %v", got, want)
			}
		}
		keys := keymap.boundKeys()
		for i, key := range keys {
			if slices.Index(keys[:], key) != i || bindings[i].refuse(key) != nil {
				t.Fatalf("%s has the key %q in %v", bindings[i].id, key, keys)
			}
		}
	})
}

func TestThereIsAlwaysASpareKey(t *testing.T) {
	if len(spareKeys) <= len(Bindings()) {
		t.Errorf("%d spare keys are too few for %d bindings", len(spareKeys), len(Bindings()))
	}
}
