// Package protocol holds what the games' protocols have in common. A protocol is the text that the referee and a
// bot's program send to each other.
package protocol

import (
	"io"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

const (
	// MaxReply is far more text than any answer needs.
	MaxReply = 4 << 10
	// ExitTime is how long a program may tidy up after its input has ended.
	ExitTime = 100 * time.Millisecond
)

// Protocol is one game's protocol, from both ends.
type Protocol interface {
	// Connect is the referee's end: it makes players that ask a program for their decisions.
	Connect(Program) referee.Seater
	// Serve is the program's end: it answers with a compiled-in bot until the input ends.
	Serve(Session) error

	// Pack returns what a view holds beyond its text, for another botcade to unpack.
	Pack(game.View) Extras
	// Unpack rebuilds a view. previous is the game's view before this one, or nil.
	Unpack(previous game.View, p Packet) (game.View, error)
}

// Program says how to start a bot's program.
type Program struct {
	Command process.Command
	// StartTime is how long it may take to get ready, off its clock.
	StartTime time.Duration
	// Options are all that are meant for it. OptionsToSend says which of them it gets.
	Options []Option
}

// Option is a setting of a program, such as the size of an Ataxx engine's hash table.
type Option struct {
	Name, Value string
}

// Packet carries a view to another botcade: a worker process, or a client of a ladder.
type Packet struct {
	ID int `json:"id"`
	// First is set at a game's first decision. Only that one has the Intro.
	First  bool   `json:"first,omitempty"`
	Intro  string `json:"intro,omitempty"`
	Prompt string `json:"prompt"`
	// Allowed is how long the player may take.
	Allowed time.Duration `json:"allowed_ns"`
	// Silence, unless it is 0, is how much longer than that the referee listens. A reply in that time is a fault,
	// but the player is not asked again until it has come.
	Silence time.Duration `json:"silence_ns,omitempty"`
	// AwaitLate asks a worker for no decision, but to wait for the answer that it has just reported as late.
	AwaitLate bool `json:"await_late,omitempty"`
	Extras
}

// Extras are what a compiled-in bot knows of a decision, beyond the text that a program gets.
type Extras struct {
	Time    game.Time         `json:"time,omitzero"`
	Seed    int64             `json:"seed,omitempty"`
	Options map[string]string `json:"options,omitempty"`
}

// Session is a compiled-in bot that is being run as a program.
type Session struct {
	Bot    string
	Limits game.Limits
	// Options are the game's own, as in game.Setup.
	Options map[string]string
	In      io.Reader
	// Out takes the answers, and Log the debug text.
	Out, Log io.Writer
}

// Reply writes a move as a line. The debug text goes first, so that the referee keeps it with this move.
func (s Session) Reply(move, debug string) error {
	if debug != "" {
		if _, err := io.WriteString(s.Log, debug); err != nil {
			return err
		}
	}
	_, err := io.WriteString(s.Out, move+"\n")
	return err
}
