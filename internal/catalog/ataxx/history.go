package ataxx

import (
	"strings"

	"github.com/botcade/botcade/internal/protocol"
)

// Greeting implements protocol.Greeter. It is what getReady sends to a new process.
func (uai) Greeting(options []string) string {
	var sent []protocol.Option
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		sent = append(sent, protocol.Option{Name: name, Value: value})
	}
	return "uai\n" + setOptionCommands(sent, nil) + "isready\n" + newGameRequest
}
