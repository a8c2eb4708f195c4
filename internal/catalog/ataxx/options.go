package ataxx

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// maxOptions keeps an engine that declares options without end from using up the memory.
const maxOptions = 4096

// declaredOptions starts an engine only to hear its options.
func declaredOptions(ctx context.Context, program protocol.Program) ([]referee.DeclaredOption, error) {
	e := &engine{program: program}
	failure, err := e.start(ctx)
	if e.running != nil {
		e.running.Send(goodbye)
		e.running.Stop(protocol.ExitTime)
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, err
	case failure.Fault == nil:
		return e.declared, nil
	case failure.Fault.Starved:
		return nil, machine.Errorf("the machine is too busy to start an engine in time; stop its other work")
	default:
		return nil, referee.ErrNoGreeting
	}
}

// setOptionCommands returns the lines that give an engine its options.
func setOptionCommands(options []protocol.Option, declared []referee.DeclaredOption) string {
	var commands strings.Builder
	for _, option := range protocol.OptionsToSend(options, declared) {
		declaration, _ := option.FindIn(declared)
		if declaration.Kind == referee.ButtonOption {
			fmt.Fprintf(&commands, "setoption name %s\n", option.Name)
		} else {
			fmt.Fprintf(&commands, "setoption name %s value %s\n", option.Name, option.Value)
		}
	}
	return commands.String()
}

// parseOption reads a line such as "option name Hash type spin default 16 min 1 max 4096".
// It reports false for a line of any other kind. An option whose type it does not know takes any text.
func parseOption(line string) (referee.DeclaredOption, bool) {
	words := strings.Fields(line)
	if len(words) < 3 || words[0] != "option" || words[1] != "name" {
		return referee.DeclaredOption{}, false
	}
	// The name may have spaces, and any word in it but "type".
	words = words[2:]
	nameEnd := slices.Index(words, "type")
	if nameEnd < 0 {
		nameEnd = len(words)
	}
	option := referee.DeclaredOption{Name: strings.Join(words[:nameEnd], " ")}
	words = words[nameEnd:]
	option.Default = wordAfter(words, "default")

	switch strings.ToLower(wordAfter(words, "type")) {
	case "spin":
		option.Kind = referee.NumberOption
		option.Min = numberAfter(words, "min", math.MinInt64)
		option.Max = numberAfter(words, "max", math.MaxInt64)
	case "check":
		option.Choices = []string{"true", "false"}
	case "combo":
		option.Choices = comboChoices(words)
	case "button":
		option.Kind = referee.ButtonOption
	}
	if len(option.Choices) > 0 {
		option.Kind = referee.ChoiceOption
	}
	return option, option.Name != ""
}

// wordAfter returns the word that follows a keyword, or "" if there is none.
func wordAfter(words []string, keyword string) string {
	i := slices.Index(words, keyword)
	if i < 0 || i+1 == len(words) {
		return ""
	}
	return words[i+1]
}

func numberAfter(words []string, keyword string, otherwise int64) int64 {
	number, err := strconv.ParseInt(wordAfter(words, keyword), 10, 64)
	if err != nil {
		return otherwise
	}
	return number
}

// comboChoices returns the text after each "var". A choice may have spaces.
func comboChoices(words []string) []string {
	var choices []string
	for _, text := range strings.Split(strings.Join(words, " "), " var ")[1:] {
		choice, _, _ := strings.Cut(text, " default ")
		choices = append(choices, choice)
	}
	return choices
}
