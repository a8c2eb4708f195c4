package entry

import (
	"errors"
	"strings"

	"github.com/botcade/botcade/internal/protocol"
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
	if !found || strings.ContainsAny(text, "\r\n") {
		return Option{}, errors.New("an option is NAME=VALUE, on one line")
	}
	return Option{Key: key, Value: value}, nil
}

// String returns the option as it is typed.
func (o Option) String() string {
	return o.Key + "=" + o.Value
}

// optionsFor returns the options that are meant for one player.
func optionsFor(player string, all []Option) []protocol.Option {
	var options []protocol.Option
	for _, option := range all {
		name, forThisPlayer := strings.CutPrefix(option.Key, player+".")
		forEveryone := !strings.Contains(option.Key, ".")
		if forThisPlayer || forEveryone {
			options = append(options, protocol.Option{Name: name, Value: option.Value})
		}
	}
	return options
}
