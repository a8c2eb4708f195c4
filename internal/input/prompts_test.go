package input

import "testing"

func TestPromptsOfActions(t *testing.T) {
	remapped := Keymap{"pause": "Numpad0", "left1": "Comma", "hint": "Digit2"}
	tests := []struct {
		prompts Prompts
		want    map[Action]string
	}{
		{Prompts{}, map[Action]string{
			Directions: "Arrows", Left: "Left", Confirm: "Enter", Back: "Esc", Faster: "+", Slower: "-", View: "M",
			Chart: "C", Skin: "F2", Pause | Hint: "",
		}},
		{Prompts{Keymap: remapped}, map[Action]string{Pause: "Num 0", Hint: "2", Directions: "Up/,/Down/Right"}},
		{Prompts{Device: Gamepad, Keymap: remapped}, map[Action]string{
			Directions: "Stick", Confirm: "A", TurnLeft: "LB", Pause: "Start", View: "RS", Skin: "",
		}},
		{Prompts{Device: Touch}, map[Action]string{Directions: "", Confirm: ""}},
	}
	for _, test := range tests {
		for action, want := range test.want {
			if got := test.prompts.Of(action); got != want {
				t.Errorf("%+v name action %b as %q, want %q", test.prompts, action, got, want)
			}
		}
	}
}

func TestEveryActionHasAKey(t *testing.T) {
	for _, action := range AllActions() {
		if (Prompts{}).Of(action) == "" {
			t.Errorf("action %b has no key", action)
		}
	}
}

func TestPromptsOfSticks(t *testing.T) {
	twoPads := Prompts{Device: Gamepad, Padless: [People]bool{false, false, true, true}}
	tests := []struct {
		prompts Prompts
		want    [People]string
	}{
		{Prompts{}, [People]string{"Arrows", "WASD", "IJKL", "Num 8456"}},
		{twoPads, [People]string{"Pad 1", "Pad 2", "IJKL", "Num 8456"}},
		{Prompts{Device: Touch}, [People]string{}},
	}
	for _, test := range tests {
		for person, want := range test.want {
			if got := test.prompts.OfStick(person); got != want {
				t.Errorf("%+v give person %d %q, want %q", test.prompts, person, got, want)
			}
		}
	}
}

func TestBindingsShowKeysOnAnyDevice(t *testing.T) {
	prompts := Prompts{Device: Touch, Keymap: Keymap{"pause": "G"}}
	for id, want := range map[string]string{"pause": "G", "up4": "Num 8", "jump": ""} {
		if got := prompts.OfBinding(id); got != want {
			t.Errorf("%s shows %q, want %q", id, got, want)
		}
	}
}
