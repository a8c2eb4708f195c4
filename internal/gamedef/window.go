package gamedef

import (
	"image"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// Window is all that the window needs to know of a game. A field may be left out only where its comment says so.
// Nothing in it needs a display, so a bot that is built from a game's package does not carry a graphics library.
type Window struct {
	// Pitch is the sentence on the game's card on the title screen, and Icons are the pictures above it.
	Pitch string
	Icons []Icon
	// Lessons are the rows of "How to play".
	Lessons []Lesson
	// Levels are the rivals that the set-up screen offers, the weakest first.
	Levels []Level
	// FormerLevels are those that an earlier release offered. One gets a card while a set-up has it. It may be nil.
	FormerLevels []Level
	// NoMap says what is played when no map is chosen, such as "a random board". NoMapTitle is its short name.
	NoMap, NoMapTitle string
	// Variant tells apart the set-ups on one map whose scores cannot be compared, in a few words. It returns ""
	// for the usual one. It may be nil.
	Variant func(setup game.Setup) string

	// Exactly one of these says how a person plays: in turns, or by steering while the game runs.
	Turns    *Turns
	RealTime *RealTime

	// Options shows the game's own choices behind the set-up's "More", and returns them as the user leaves them in this
	// tick. It is nil if there is nothing to choose.
	Options func(page *ui.Page, chosen Choices) Choices
	// StylePreview makes the set-up screen's picture follow the user's settings, just before it is drawn.
	// It is nil if no setting changes the picture.
	StylePreview func(picture sprites.Picture, prefs *settings.Settings)
	// EditMap opens a map in the editor. text is in the standard form, or empty for a new map.
	// MapText returns that text for the board of a game. Both are nil if the game has no editor.
	EditMap func(text string) (EditableMap, error)
	MapText func(state game.State) string
	// Demo is a game that can run behind the title screen. It may be nil.
	Demo *Demo
}

// Icon draws a small picture into a box.
type Icon func(p sprites.Painter, box image.Rectangle)

// SkinIcon returns the icon that is one of the skin's images.
func SkinIcon(name string) Icon {
	return func(p sprites.Painter, box image.Rectangle) {
		p.Icon(name, box, sprites.Plain)
	}
}

// Lesson explains one rule in a line or two.
type Lesson struct {
	Icon        Icon
	Title, Text string
}

// Demo is a game between compiled-in bots.
type Demo struct {
	// Map names a built-in map. It is empty for the game's default.
	Map  string
	Bots []string
}

// Turns describes a game in which one player moves at a time.
type Turns struct {
	// NewControls makes the controls for one game. The picture is the one that Game.Picture made of the state.
	NewControls func(state game.State, picture sprites.Picture, prefs *settings.Settings) TurnControls
	// HintBot names the compiled-in bot that suggests moves. It is empty if the game gives no hints.
	HintBot string
	// ForcedMove is a move that a person never chooses, so undo goes back past it. It is empty if there is none.
	ForcedMove string
	// MoveInWords is nil if people can read the game's own notation.
	MoveInWords func(move string) string
	// Switches are the settings that only this game has.
	Switches []Switch
}

// Switch is a setting that is on or off. Its action's key changes it during a game.
type Switch struct {
	Label  string
	Action input.Action
	In     func(prefs *settings.Settings) *bool
}

// TurnControls let a person make moves in one game. In every tick the window calls Draw, and then Update.
type TurnControls interface {
	// Keys lists the keys that work on the board, and Gestures says the same for a touch screen.
	Keys() []ui.Key
	Gestures() string
	// Draw draws the game with whatever the person is pointing at. It returns the room that is left for buttons.
	Draw(p sprites.Painter, area image.Rectangle, status TurnStatus) (panel image.Rectangle)
	// Update shows the game's own buttons in the panel, and reads the input. It returns a person's move in the
	// tick in which it is made, and otherwise "".
	Update(f *ui.Frame, panel image.Rectangle, turn Turn) (move string)
}

// HintPointer is for TurnControls that can point at a hint on the board. Without it, a hint is the move's text.
type HintPointer interface {
	// PointAt marks a move until the person has moved, and returns a few words to go with it.
	PointAt(move string) (words string, err error)
}

// TurnStatus is what the window knows of the player to move.
type TurnStatus struct {
	// Words are "your turn" or the like. They are empty during a pause or an animation.
	Words string
	// Thinking is how long the player has been at this move.
	Thinking time.Duration
}

// Turn tells the controls whose input is wanted.
type Turn struct {
	// PeoplePlay is set unless the game is between bots alone.
	PeoplePlay bool
	// PersonToMove is set while the game waits for a person's move.
	PersonToMove bool
}

// RealTime describes a game that runs on by itself, one step a tick, while people steer.
type RealTime struct {
	// NewSteering makes the steering for the person in one seat.
	NewSteering func(state game.State, seat int) Steering
	// PointOut shows the people where their figures are, during the countdown. It may be nil.
	PointOut func(f *ui.Frame, picture sprites.Picture, seats []int)
	// SetView tells the picture how to show the game, just before it is drawn.
	SetView func(picture sprites.Picture, view View)
	// DrawChart draws the scores over time, for the results.
	DrawChart func(p sprites.Painter, picture sprites.Picture, area image.Rectangle)
}

// View is how the user wants to see a real-time game.
type View struct {
	// Camera follows the people in some seats, or the action if there are none. Without it, the whole board shows.
	Camera bool
	People []int
	Chart  bool
	// WholeIfRoomy does without the camera where the whole board is large enough to play on.
	WholeIfRoomy bool
	// Corner is the room at the top right that the window needs for its buttons.
	Corner image.Point
}

// Steering turns one person's keys into moves.
type Steering interface {
	// Read is called in every tick of the window.
	Read(stick input.Stick)
	// Move is called whenever the game needs this person's decision.
	Move() string
}

// Choices are what a game's own options can change on the set-up screen.
type Choices struct {
	Limits game.Limits
	// Options are those of game.Setup. To change one, return a new map.
	Options map[string]string
}
