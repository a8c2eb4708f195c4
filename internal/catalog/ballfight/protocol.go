package ballfight

import (
	"io"
	"strconv"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

const (
	maxPrompt = 1 << 20
	// launchTime is about how long botcade takes to start. The referee's clock is running by then.
	launchTime = 40 * time.Millisecond
)

// oneMoveProtocol starts a program anew for each move. The referee's end is in program.go.
type oneMoveProtocol struct{}

func (oneMoveProtocol) Connect(p protocol.Program) referee.Seater {
	open := func() referee.Player {
		return &program{command: p.Command}
	}
	return referee.Seater{Open: open}
}

func (oneMoveProtocol) Serve(session protocol.Session) error {
	options, err := rules.ParseOptions(session.Options)
	if err != nil {
		return err
	}
	prompt, err := io.ReadAll(io.LimitReader(session.In, maxPrompt))
	if err != nil {
		return err
	}
	moveTime := session.Limits.MoveTime
	timeLeft := game.Time{Limit: max(moveTime-launchTime, moveTime/4)}
	view, err := rules.ParsePrompt(string(prompt), options, timeLeft)
	if err != nil {
		return err
	}
	bot := newBotWithOptions(session.Bot, protocol.OptionsFromEnvironment())
	return session.Reply(bot(view))
}

func (oneMoveProtocol) Pack(view game.View) protocol.Extras {
	turn := view.(rules.View)
	return protocol.Extras{
		Time: turn.Time,
		Seed: turn.Seed,
		Options: map[string]string{
			"min-group": strconv.Itoa(turn.Board.MinGroup()),
			"top-first": strconv.FormatBool(turn.TopFirst),
		},
	}
}

func (oneMoveProtocol) Unpack(_ game.View, packet protocol.Packet) (game.View, error) {
	options, err := rules.ParseOptions(packet.Options)
	if err != nil {
		return nil, err
	}
	view, err := rules.ParsePrompt(packet.Prompt, options, packet.Time)
	if err != nil {
		return nil, err
	}
	view.Seed = packet.Seed
	return view, nil
}
