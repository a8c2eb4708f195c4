package devices

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/testkit"
)

const allPlaces = `Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal
	Q W E R T Y U I O P BracketLeft BracketRight A S D F G H J K L Semicolon Quote Z X C V B N M Comma Period Slash`

// layouts has what each of allPlaces types.
var layouts = map[string]string{
	"us":     "1234567890-=" + "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,./",
	"hu":     "123456789öüó" + "qwertzuiopőú" + "asdfghjkléá" + "yxcvbnm,.-",
	"de":     "1234567890ß´" + "qwertzuiopü+" + "asdfghjklöä" + "yxcvbnm,.-",
	"fr":     `&é"'(-è_çà)=` + "azertyuiop^$" + "qsdfghjklmù" + "wxcvbn,;:!",
	"ru":     "1234567890-=" + "йцукенгшщзхъ" + "фывапролджэ" + "ячсмитьбю.",
	"dvorak": "1234567890[]" + "',.pyfgcrl/=" + "aoeuidhtns-" + ";qjkxbmwvz",
}

func places(names string) []ebiten.Key {
	var all []ebiten.Key
	for name := range strings.FieldsSeq(names) {
		var place ebiten.Key
		if err := place.UnmarshalText([]byte(name)); err != nil {
			panic(err)
		}
		all = append(all, place)
	}
	return all
}

func namer(layout string) keyNamer {
	all := places(allPlaces)
	return func(place ebiten.Key) string {
		index := slices.Index(all, place)
		if index < 0 {
			return ""
		}
		return string([]rune(layouts[layout])[index])
	}
}

func keyboardWith(layout string) *keyboard {
	k := &keyboard{}
	k.layout.watch(keyReport{}, namer(layout))
	return k
}

// pressing is a tick in which some places go down together.
func pressing(names, text string) keyReport {
	return keyReport{down: places(names), began: places(names), text: text}
}

func (k *keyboard) tick(keys input.Keymap, report keyReport) input.Input {
	in := input.Input{Prompts: input.Prompts{Keymap: keys}}
	k.update(&in, report)
	return in
}

func TestKeysFollowTheLayout(t *testing.T) {
	tests := []struct {
		layout, places, typed string
		want                  input.Action
		wantText              string
	}{
		{"us", "Equal", "=", input.Faster, "="},
		{"us", "ShiftLeft Equal", "+", input.Faster, "+"},
		{"us", "NumpadSubtract", "-", input.Slower, "-"},
		{"us", "Period", ".", input.Step, "."},
		{"us", "ShiftLeft Tab", "", input.Previous, ""},
		{"hu", "ShiftLeft Digit3", "+", input.Faster, "+"},
		{"hu", "ShiftLeft Digit7", "=", input.Faster, "="},
		{"hu", "Slash", "-", input.Slower, "-"},
		{"hu", "Minus", "ü", 0, "ü"},
		{"hu", "Equal", "ó", 0, "ó"},
		{"hu", "ShiftLeft Digit3 W", "+W", input.Faster | input.Up, "+W"},
		{"de", "BracketRight", "+", input.Faster, "+"},
		{"de", "Slash", "-", input.Slower, "-"},
		{"de", "Minus", "ß", 0, "ß"},
		{"fr", "Digit6", "-", input.Slower, "-"},
		{"fr", "A", "q", input.Left, "q"},
		{"fr", "Z", "w", 0, "w"},
		{"fr", "Semicolon", "m", input.View, "m"},
		{"fr", "M", ",", 0, ","},
		{"ru", "P", "з", input.Pause, "з"},
		{"ru", "W", "ц", input.Up, "ц"},
		{"dvorak", "R", "p", input.Pause, "p"},

		// A browser reports the character of a shortcut, and a desktop does not.
		{"us", "ControlLeft R", "", 0, ""},
		{"us", "MetaLeft R", "r", 0, ""},
		{"us", "AltLeft R", "r", 0, ""},
		{"us", "AltRight R", "r", 0, ""},
		{"us", "AltLeft Enter", "", 0, ""},
		{"hu", "ControlLeft ShiftLeft Digit3", "+", 0, ""},
		{"de", "AltRight Q", "@", input.TurnLeft, "@"},
		{"de", "ControlLeft AltRight Q", "@", input.TurnLeft, "@"},
		{"de", "AltLeft L", "@", 0, "@"},
	}
	for _, test := range tests {
		in := keyboardWith(test.layout).tick(nil, pressing(test.places, test.typed))
		if in.Pressed != test.want || in.Text != test.wantText {
			t.Errorf("%+v: pressed %b and typed %q", test, in.Pressed, in.Text)
		}
	}
}

func TestEachPromptNamesTheOneKeyThatWorks(t *testing.T) {
	for layout := range layouts {
		var found input.Action
		for _, place := range places(allPlaces) {
			character := namer(layout)(place)
			in := keyboardWith(layout).tick(nil, pressing(place.String(), character))
			isSign := strings.ContainsAny(character, "+=-.")
			if in.Pressed == 0 || in.Pressed.Has(input.Directions) || isSign {
				continue
			}
			want := strings.ToUpper(character)
			if layout == "ru" {
				want = place.String()
			}
			if got := in.Prompts.Of(in.Pressed); got != want || found.Has(in.Pressed) {
				t.Errorf("%s: the key %s does %b, whose prompt is %q", layout, want, in.Pressed, got)
			}
			found |= in.Pressed
		}
		for _, action := range input.AllActions() {
			if input.Key(input.Prompts{}.Of(action)).IsLetter() && !found.Has(action) {
				t.Errorf("%s: no key does %b", layout, action)
			}
		}
	}
}

func TestSwitchingTheLayoutRenamesTheStick(t *testing.T) {
	k := keyboardWith("us")
	for layout, want := range map[string]string{"fr": "ZQSD", "ru": "WASD", "dvorak": ",AOE"} {
		for range ticksPerCheck {
			k.layout.watch(keyReport{}, namer(layout))
		}
		if got := k.tick(nil, keyReport{}).Prompts.OfStick(1); got != want {
			t.Errorf("%s: the stick is %q, want %q", layout, got, want)
		}
	}
}

func TestABrowserThatNamesNoKeysIsLearnt(t *testing.T) {
	tests := []struct {
		place, typed string
		want         input.Action
		wantStick    string
	}{
		{"Minus", "ß", 0, "WASD"},
		{"BracketRight", "+", input.Faster, "WASD"},
		{"Semicolon", "m", input.View, "ZQSD"},
		{"P", "з", input.Pause, "WASD"},
		{"R", "p", input.Pause, "WASD"},
	}
	for _, test := range tests {
		var k keyboard
		report := pressing(test.place, test.typed)
		k.layout.learn(report, func(ebiten.Key) string { return "" })
		in := k.tick(nil, report)
		if in.Pressed != test.want || in.Prompts.OfStick(1) != test.wantStick {
			t.Errorf("%+v: pressed %b, and the stick is %q", test, in.Pressed, in.Prompts.OfStick(1))
		}
	}
}

func TestALateSignCountsOnce(t *testing.T) {
	k := keyboardWith("hu")
	k.tick(nil, pressing("ShiftLeft Digit3", ""))
	held := keyReport{down: places("ShiftLeft Digit3"), text: "+"}
	if in := k.tick(nil, held); in.Pressed != input.Faster || in.Key != "+" {
		t.Errorf("the sign presses %b as the key %q", in.Pressed, in.Key)
	}
	if in := k.tick(nil, held); in.Pressed != 0 {
		t.Errorf("its repeat presses %b", in.Pressed)
	}
}

func TestAHeldKeySteersAndRepeats(t *testing.T) {
	var k keyboard
	if in := k.tick(nil, pressing("J", "j")); in.Sticks[2] != (input.Stick{Pressed: input.Left, Held: input.Left}) {
		t.Errorf("the sticks are %v", in.Sticks)
	}
	repeats := 0
	for range 30 {
		in := k.tick(nil, keyReport{down: places("J")})
		if in.Sticks[2] != (input.Stick{Held: input.Left}) || in.Key != "" {
			t.Fatalf("the sticks are %v, and the key is %q", in.Sticks, in.Key)
		}
		if in.Typed == input.Left {
			repeats++
		}
	}
	if in := k.tick(nil, keyReport{}); repeats != 2 || in.Sticks[2].Held != 0 {
		t.Errorf("it repeated %d times and holds %b, want 2 and nothing", repeats, in.Sticks[2].Held)
	}
}

func TestARemappedKeyIsTypedOnlyIfItTypes(t *testing.T) {
	k := keyboardWith("hu")
	key := k.tick(nil, pressing("Semicolon", "é")).Key
	keys := testkit.Must(input.Keymap{"pause": "F4"}.Bind("mute", key))
	in := k.tick(keys, pressing("Semicolon F4", "é"))
	if in.Pressed != input.Mute|input.Pause || in.Typed != input.Mute || in.Prompts.Of(input.Mute) != "É" {
		t.Errorf("pressed %b and typed %b, with the prompt %q", in.Pressed, in.Typed, in.Prompts.Of(input.Mute))
	}
}

func TestKeysThatPaste(t *testing.T) {
	tests := []struct {
		layout, places string
		want           bool
	}{
		{"us", "ControlLeft V", true},
		{"us", "MetaRight V", true},
		{"us", "ShiftLeft Insert", true},
		{"ru", "ControlLeft V", true},
		{"dvorak", "ControlLeft Period", true},
		{"dvorak", "ControlLeft V", false},
		{"hu", "ControlLeft AltRight V", false},
		{"us", "V", false},
	}
	for _, test := range tests {
		if got := keyboardWith(test.layout).update(&input.Input{}, pressing(test.places, "")); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
