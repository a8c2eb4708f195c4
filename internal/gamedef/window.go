package gamedef

import (
	"errors"
	"fmt"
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
	// NoMap says what is played when no map is chosen, such as "a random board".
	NoMap string

	// Exactly one of these says how a person plays: in turns, or by steering while the game runs.
	Turns    *Turns
	RealTime *RealTime

	// Options shows the game's own choices on the set-up screen, and returns them as the user leaves them in this
	// tick. It is nil if there is nothing to choose.
	Options func(panel OptionsPanel, chosen Choices) Choices
	// StylePreview makes the set-up screen's picture follow the user's settings, just before it is drawn.
	// It is nil if no setting changes the picture.
	StylePreview func(picture sprites.Picture, prefs *settings.Settings)
	// EditMap opens a map in the editor. text is in the standard form, or empty for a new map.
	// It is nil if the game has no editor.
	EditMap func(text string) (EditableMap, error)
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

// Level is a compiled-in bot, under a word for its strength.
type Level struct {
	Name, Bot string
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
}

// TurnControls let a person make moves in one game. In every tick the window calls Draw, and then Update.
type TurnControls interface {
	// Keys lists the game's own keys, for the key bar.
	Keys() []ui.Key
	// Draw draws the game with whatever the person is pointing at. It returns the room that is left for buttons.
	Draw(p sprites.Painter, area image.Rectangle, status TurnStatus) (panel image.Rectangle)
	// Update shows the game's own buttons in the panel, and reads the input. It returns a person's move in the
	// tick in which it is made, and otherwise "".
	Update(f *ui.Frame, panel image.Rectangle, turn Turn) (move string)
}

// HintPointer is for TurnControls that can point at a hint on the board. Without it, a hint is the move's text.
type HintPointer interface {
	// PointAt shows a move, and returns a few words to go with it.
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
}

// Steering turns one person's keys into moves.
type Steering interface {
	// Read is called in every tick of the window.
	Read(stick input.Stick)
	// Move is called whenever the game needs this person's decision.
	Move() string
}

// OptionsPanel is the part of the set-up screen that belongs to the game.
type OptionsPanel struct {
	Frame *ui.Frame
	Form  *ui.Form
	Area  image.Rectangle
	// Prefs are the user's settings, which the game's check boxes may change.
	Prefs *settings.Settings
}

// Choices are what a game's own options can change on the set-up screen.
type Choices struct {
	Seats  int
	Limits game.Limits
	// Options are those of game.Setup. To change one, return a new map.
	Options map[string]string
}

// EditableMap is a map in the editor. A cell's X runs to the right on the screen, and its Y down.
type EditableMap interface {
	// File returns the text from which MapFormat.Read, given the same options, reads this map.
	File(options map[string]string) (string, error)
	// Clone returns a copy that later changes leave alone.
	Clone() EditableMap
	// Size returns the number of columns and of rows.
	Size() image.Point
	// Resize ignores a size that the game does not allow.
	Resize(size image.Point)
	// Brushes lists what can be painted. The first brush erases, and the editor starts with the second.
	Brushes() []Brush
	// Paint changes a cell with the brush that has some index.
	Paint(cell image.Point, brush int)
	// Draw draws the map inside an area, and returns the rectangle that its cells fill.
	Draw(p sprites.Painter, area image.Rectangle) image.Rectangle
	// Status describes the map in a sentence, and says whether it is in order.
	Status() (text string, ok bool)
}

// Brush is something that the editor can paint.
type Brush struct {
	Name string
	// Unique is set for a thing of which a map has only one, so that painting it is never mirrored.
	Unique bool
}

// Check fails if the description lacks a part that the window needs, or does not fit the game that it belongs to.
func (w *Window) Check(g *Game) error {
	err := errors.Join(w.checkParts(), w.checkWayToPlay(g), w.checkBots(g))
	if err != nil {
		return fmt.Errorf("the window cannot show %s: %w", g.Name, err)
	}
	return nil
}

func (w *Window) checkParts() error {
	switch {
	case w.Pitch == "":
		return errors.New("its Window has no Pitch")
	case len(w.Icons) == 0:
		return errors.New("its Window has no Icons")
	case len(w.Lessons) == 0:
		return errors.New("its Window has no Lessons")
	case len(w.Levels) == 0:
		return errors.New("its Window has no Levels")
	case w.NoMap == "":
		return errors.New("its Window has no NoMap")
	}
	for _, lesson := range w.Lessons {
		if lesson.Icon == nil {
			return fmt.Errorf("its lesson %q has no Icon", lesson.Title)
		}
	}
	return nil
}

func (w *Window) checkWayToPlay(g *Game) error {
	switch {
	case w.Turns == nil && w.RealTime == nil:
		return errors.New("its Window has neither Turns nor RealTime")
	case w.Turns != nil && w.RealTime != nil:
		return errors.New("its Window has both Turns and RealTime")
	case w.Turns != nil && w.Turns.NewControls == nil:
		return errors.New("its Turns have no NewControls")
	case w.RealTime != nil && w.RealTime.NewSteering == nil:
		return errors.New("its RealTime has no NewSteering")
	case w.RealTime != nil && g.MostSeats() > input.People:
		return fmt.Errorf("it has %d seats, and only %d people can steer at once", g.MostSeats(), input.People)
	default:
		return nil
	}
}

func (w *Window) checkBots(g *Game) error {
	var bots []string
	for _, level := range w.Levels {
		bots = append(bots, level.Bot)
	}
	if w.Turns != nil && w.Turns.HintBot != "" {
		bots = append(bots, w.Turns.HintBot)
	}
	if w.Demo != nil {
		if err := g.CheckSeats(len(w.Demo.Bots)); err != nil {
			return fmt.Errorf("its Demo cannot be played: %w", err)
		}
		bots = append(bots, w.Demo.Bots...)
	}
	for _, bot := range bots {
		if !g.Bots.Has(bot) {
			return fmt.Errorf("its Window names the bot %q, which is not compiled in", bot)
		}
	}
	return nil
}
