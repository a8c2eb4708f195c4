package relay

import (
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// WorkersIn is like Workers, but the bot is the one in a newer build of this program. It runs in the current folder,
// as a compiled-in bot does outside a contest.
func WorkersIn(
	program string, g *gamedef.Game, bot string, options []protocol.Option, confinement process.Confinement,
) referee.Seater {
	command := process.Command{
		Args:        []string{program, WorkerCommand, g.Name, bot},
		Confinement: process.Confinement{Memory: confinement.Memory, Ponder: confinement.Ponder},
	}
	for _, option := range options {
		command.Args = append(command.Args, "--option="+bot+"."+option.String())
	}
	pool := &protocol.Pool{}
	open := func() referee.Player {
		return &worker{protocol: g.Programs.Protocol, command: command, pool: pool, running: pool.Take()}
	}
	return referee.Seater{Open: open, Release: pool.StopAll}
}
