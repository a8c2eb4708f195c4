package input

import (
	"slices"
	"strings"
)

// Key is a key of the keyboard, as the settings store it. It is one of the signs "+", "-" and ".", or else Ebitengine's
// name for a key of a US keyboard, such as "P", "Digit1" or "ArrowUp". A Layout says where it is on other keyboards.
type Key string

// signKeys gives the key that a character stands for. These go by what is typed, because many layouts hide them
// behind Shift.
var signKeys = map[string]Key{"+": "+", "=": "+", "-": "-", ".": "."}

// SignKey returns the key that stands for a typed character, if that is one of the signs.
func SignKey(character rune) (Key, bool) {
	key, ok := signKeys[string(character)]
	return key, ok
}

// usPunctuation has what a US keyboard shows on the keys that are neither letters nor digits.
var usPunctuation = map[Key]string{
	"Backquote": "`", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": `\`,
	"Semicolon": ";", "Quote": "'", "Comma": ",", "Period": ".", "Slash": "/", "IntlBackslash": "<",
}

// numpadPrints has what the numpad's typing keys show. They are the same in every layout.
var numpadPrints = map[Key]string{
	"Numpad0": "0", "Numpad1": "1", "Numpad2": "2", "Numpad3": "3", "Numpad4": "4", "Numpad5": "5", "Numpad6": "6",
	"Numpad7": "7", "Numpad8": "8", "Numpad9": "9", "NumpadAdd": "+", "NumpadSubtract": "-", "NumpadEqual": "=",
	"NumpadMultiply": "*", "NumpadDivide": "/", "NumpadDecimal": "point",
}

// functionKeys leaves out F5, with which a browser reloads the page.
var functionKeys = []Key{"F1", "F2", "F3", "F4", "F6", "F7", "F8", "F9", "F10", "F11", "F12"}

var shortNames = map[Key]string{
	"ArrowUp": "Up", "ArrowDown": "Down", "ArrowLeft": "Left", "ArrowRight": "Right", "Escape": "Esc",
	"NumpadEnter": "Enter", "PageUp": "PgUp", "PageDown": "PgDn",
}

// IsLetter reports whether the key is one of A to Z.
func (k Key) IsLetter() bool {
	return len(k) == 1 && k >= "A" && k <= "Z"
}

func (k Key) isDigit() bool {
	return len(k) == len("Digit0") && k >= "Digit0" && k <= "Digit9"
}

// FollowsLayout reports whether the key's character depends on the layout.
func (k Key) FollowsLayout() bool {
	return k.IsLetter() || k.isDigit() || usPunctuation[k] != ""
}

// Types reports whether the key types a character.
func (k Key) Types() bool {
	return k.FollowsLayout() || k == "Space" || signKeys[string(k)] != "" || numpadPrints[k] != ""
}

func (k Key) canBeBound() bool {
	if fixedKeys[k] != 0 || k == "=" {
		return false
	}
	return k.Types() || arrows[k] != 0 || slices.Contains(functionKeys, k)
}

// usLabel returns what the key is called on a US keyboard.
func (k Key) usLabel() string {
	switch {
	case k.isDigit():
		return strings.TrimPrefix(string(k), "Digit")
	case usPunctuation[k] != "":
		return usPunctuation[k]
	case numpadPrints[k] != "":
		return "Num " + numpadPrints[k]
	case shortNames[k] != "":
		return shortNames[k]
	default:
		return string(k)
	}
}
