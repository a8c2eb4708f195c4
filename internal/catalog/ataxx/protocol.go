package ataxx

import (
	"context"
	"strings"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// uai is the protocol of Ataxx engines. One process plays many games.
// The referee's end is in engine.go, and the program's end in serve.go.
type uai struct{}

func (uai) Connect(program protocol.Program) referee.Seater {
	pool := &protocol.Pool{Goodbye: goodbye}
	open := func() referee.Player {
		return &engine{program: program, pool: pool, running: pool.Take()}
	}
	askForOptions := func(ctx context.Context) ([]referee.DeclaredOption, error) {
		return declaredOptions(ctx, program)
	}
	return referee.Seater{Open: open, Release: pool.StopAll, DeclaredOptions: askForOptions}
}

func (uai) Pack(view game.View) protocol.Extras {
	turn := view.(rules.View)
	return protocol.Extras{Time: turn.Time, Seed: turn.Seed}
}

func (uai) Unpack(_ game.View, packet protocol.Packet) (game.View, error) {
	firstLine, _, _ := strings.Cut(packet.Prompt, "\n")
	position, err := rules.ParseFEN(strings.TrimPrefix(firstLine, "position fen"))
	if err != nil {
		return nil, err
	}
	turn := &rules.Turn{Position: position, Time: packet.Time, Seed: packet.Seed}
	return rules.View{Turn: turn}, nil
}
