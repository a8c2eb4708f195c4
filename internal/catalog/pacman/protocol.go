package pacman

import (
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// lineProtocol runs one process for each game, which answers each turn with a line.
// The referee's end is in program.go, and the program's end in serve.go.
type lineProtocol struct{}

func (lineProtocol) Connect(p protocol.Program) referee.Seater {
	open := func() referee.Player {
		return &advisedProgram{program: &program{Program: p}}
	}
	return referee.Seater{Open: open}
}

// Pack has nothing to add, because the text tells a program all that a compiled-in bot knows.
func (lineProtocol) Pack(game.View) protocol.Extras {
	return protocol.Extras{}
}

func (lineProtocol) Unpack(previous game.View, packet protocol.Packet) (game.View, error) {
	if previous != nil {
		return previous.(rules.View).Next(packet.Prompt)
	}
	view, err := rules.ParseIntro(packet.Intro)
	if err != nil {
		return nil, err
	}
	return view.Next(packet.Prompt)
}
