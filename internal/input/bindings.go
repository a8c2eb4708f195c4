package input

// Binding is something to which the user can give a key.
type Binding struct {
	// ID is its name in the settings, and Label its name for people.
	ID, Label string
}

// Bindings lists all that can be given another key, in the order in which to show it.
func Bindings() []Binding {
	var all []Binding
	for _, b := range bindings {
		all = append(all, Binding{ID: b.id, Label: b.label})
	}
	return all
}

type binding struct {
	id, label string
	key       Key
	action    Action
	// person is whose direction this is. It means nothing for other actions.
	person int
}

// The IDs are stored in the settings, so they must not change.
var bindings = [...]binding{
	{"up1", "Player 1 up", "ArrowUp", Up, 0},
	{"left1", "Player 1 left", "ArrowLeft", Left, 0},
	{"down1", "Player 1 down", "ArrowDown", Down, 0},
	{"right1", "Player 1 right", "ArrowRight", Right, 0},
	{"up2", "Player 2 up", "W", Up, 1},
	{"left2", "Player 2 left", "A", Left, 1},
	{"down2", "Player 2 down", "S", Down, 1},
	{"right2", "Player 2 right", "D", Right, 1},
	{"up3", "Player 3 up", "I", Up, 2},
	{"left3", "Player 3 left", "J", Left, 2},
	{"down3", "Player 3 down", "K", Down, 2},
	{"right3", "Player 3 right", "L", Right, 2},
	{"up4", "Player 4 up", "Numpad8", Up, 3},
	{"left4", "Player 4 left", "Numpad4", Left, 3},
	{"down4", "Player 4 down", "Numpad5", Down, 3},
	{"right4", "Player 4 right", "Numpad6", Right, 3},

	{"pause", "Pause", "P", Pause, 0},
	{"restart", "Restart", "R", Restart, 0},
	{"step", "Step", "N", Step, 0},
	{"faster", "Faster", "+", Faster, 0},
	{"slower", "Slower", "-", Slower, 0},
	{"view", "Switch view", "M", View, 0},
	{"chart", "Score chart", "C", Chart, 0},
	{"hint", "Hint", "H", Hint, 0},
	{"undo", "Undo", "U", Undo, 0},
	{"turn_left", "Turn left", "Q", TurnLeft, 0},
	{"turn_right", "Turn right", "E", TurnRight, 0},
	{"pass", "Pass", "X", Pass, 0},
	{"thoughts", "Bots' thoughts", "T", Thoughts, 0},
	{"evaluation", "Evaluation bar", "B", Evaluation, 0},
	{"output", "Process output", "O", Output, 0},
	{"fancy", "Fancy display", "F", Fancy, 0},
	{"animation", "Animation", "V", Animation, 0},
	{"skin", "Next skin", "F2", Skin, 0},
	{"mute", "Sound", "F3", Mute, 0},
	{"fullscreen", "Full screen", "F11", Fullscreen, 0},
	{"screenshot", "Screenshot", "F12", Screenshot, 0},
}

// fixedKeys cannot be changed, so that menus and text fields always work.
var fixedKeys = map[Key]Action{
	"Enter": Confirm, "NumpadEnter": Confirm, "Space": Confirm, "Escape": Back, "Tab": Next,
	"Backspace": Erase, "Delete": Delete, "Home": Home, "End": End, "PageUp": PageUp, "PageDown": PageDown,
}

// arrows move through menus, whomever they steer.
var arrows = map[Key]Action{"ArrowUp": Up, "ArrowDown": Down, "ArrowLeft": Left, "ArrowRight": Right}

// extraKeys are second keys for actions. They work until a binding takes them.
var extraKeys = map[Key]Action{".": Step}

// findBinding returns the index of a binding.
func findBinding(id string) (int, bool) {
	for i, b := range bindings {
		if b.id == id {
			return i, true
		}
	}
	return 0, false
}

// steers reports whether a key is one of a person's directions before the user changes anything.
func steers(key Key) bool {
	for _, b := range bindings {
		if b.key == key {
			return b.action.Has(Directions)
		}
	}
	return false
}
