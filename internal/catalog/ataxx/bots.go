package ataxx

import (
	"context"
	"fmt"
	"runtime/debug"
	"strconv"
	"sync/atomic"

	"github.com/botcade/botcade/controllers"
	champion "github.com/botcade/botcade/controllers/champion/ataxx"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/sitefile"
)

// prepareBot waits for the champion's weights, which the web site sends only after the title shows.
func prepareBot(ctx context.Context, name string) error {
	if name != "champion" && name != "level8" {
		return nil
	}
	if err := sitefile.Load(ctx, sitefile.AtaxxNetwork, sitefile.AtaxxPolicy); err != nil {
		return err
	}
	// The first champion to be made unpacks them, which should not cost it time on its clock.
	champion.New()
	return nil
}

func newBot(name string) referee.Bot {
	return newBotWithOptions(name, nil)
}

func newBotWithOptions(name string, options []protocol.Option) referee.Bot {
	if len(options) > 0 {
		// The last game's table may be large. If it lingered beside the next, a worker could break its memory cap.
		debug.FreeOSMemory()
	}
	var controller controllers.Ataxx
	return func(view game.View) (move, debugText string) {
		if controller == nil {
			controller = controllers.AtaxxBots.New(name)
			setOptions(controller, options)
		}
		turn := view.(rules.View).Turn
		// A bot may report from any of its goroutines.
		var latest atomic.Pointer[rules.Info]
		turn.Progress = func(info rules.Info) { latest.Store(&info) }
		move = controller.MakeMove(turn).String()
		return move, infoLine(latest.Load()) + turn.Logged()
	}
}

// infoLine puts a search's result on record in the words that an engine would use, which is where PGN looks for it.
func infoLine(info *rules.Info) string {
	if info == nil {
		return ""
	}
	line := fmt.Sprintf("info depth %d score cp %d nodes %d", info.Depth, info.Score, info.Nodes)
	if len(info.Line) > 0 {
		line += " pv"
	}
	for _, move := range info.Line {
		line += " " + move.String()
	}
	return line + "\n"
}

// setOptions gives a controller those of the options that it declares. It panics if the controller then refuses
// one, which the referee reports as that bot's fault.
func setOptions(controller controllers.Ataxx, options []protocol.Option) {
	if len(options) == 0 {
		return
	}
	protocol.SetNumbers(controller, options)
	declared := optionsOf(controller)
	if len(declared) == 0 {
		return
	}
	for _, option := range protocol.OptionsToSend(options, declared) {
		value, err := strconv.Atoi(option.Value)
		if err != nil || !controller.(tunable).SetOption(option.Name, value) {
			panic("it declares an option, but does not take " + option.String())
		}
	}
}

// optionsOf returns only the options that are numbers, because SetOption takes nothing else.
func optionsOf(controller controllers.Ataxx) []referee.DeclaredOption {
	withOptions, ok := controller.(tunable)
	if !ok {
		return nil
	}
	var declared []referee.DeclaredOption
	for _, line := range withOptions.Options() {
		if option, ok := parseOption(line); ok && option.Kind == referee.NumberOption {
			declared = append(declared, option)
		}
	}
	return declared
}

func botOptions(name string) (declared []referee.DeclaredOption, err error) {
	defer func() {
		// The bot will panic in its games too, and the details are reported there.
		if recover() != nil {
			err = referee.ErrNoGreeting
		}
	}()
	controller := controllers.AtaxxBots.New(name)
	return append(optionsOf(controller), protocol.DeclareNumbers(controller)...), nil
}
