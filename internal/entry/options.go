package entry

import (
	"errors"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// Option is one --option flag.
type Option struct {
	// Key is NAME for an option of every program, or PLAYER.NAME for an option of one.
	Key   string
	Value string
}

// ParseOption reads [PLAYER.]NAME=VALUE.
func ParseOption(text string) (Option, error) {
	key, value, found := strings.Cut(text, "=")
	if !found || strings.TrimSpace(key) == "" || strings.ContainsAny(text, "\r\n") {
		return Option{}, errors.New("an option is NAME=VALUE, on one line")
	}
	return Option{Key: key, Value: value}, nil
}

// String returns the option as it is typed.
func (o Option) String() string {
	return o.Key + "=" + o.Value
}

func (o Option) isForEveryone() bool {
	return !strings.Contains(o.Key, ".")
}

// optionsFor returns the options that are meant for one player. Its own value goes before one for everyone.
func optionsFor(player string, all []Option) []protocol.Option {
	var ownNames []string
	for _, option := range all {
		if name, isOwn := strings.CutPrefix(option.Key, player+"."); isOwn {
			ownNames = append(ownNames, name)
		}
	}
	var options []protocol.Option
	for _, option := range all {
		name, isOwn := strings.CutPrefix(option.Key, player+".")
		meant := protocol.Option{Name: name, Value: option.Value}
		isShared := option.isForEveryone() && !slices.ContainsFunc(ownNames, meant.HasName)
		if isOwn || isShared {
			options = append(options, meant)
		}
	}
	return options
}

// newBot makes a compiled-in bot for one game.
func newBot(g *gamedef.Game, bot string, options []protocol.Option) referee.Bot {
	if len(options) == 0 || g.Bots.NewWithOptions == nil {
		return g.Bots.New(bot)
	}
	return g.Bots.NewWithOptions(bot, options)
}
