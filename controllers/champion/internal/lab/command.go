// Package lab holds what the champions' labs share: their commands, and the flags for training a network.
package lab

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Command is one command of a lab. It defines its flags, and then parses the arguments.
type Command func(flags *flag.FlagSet, args []string) error

// Run runs the command that the first argument names.
func Run(commands map[string]Command, args []string) error {
	if len(args) == 0 || commands[args[0]] == nil {
		names := slices.Sorted(maps.Keys(commands))
		return fmt.Errorf("usage: lab %s [-help]", strings.Join(names, "|"))
	}
	name := args[0]
	return commands[name](flag.NewFlagSet(name, flag.ExitOnError), args[1:])
}

// ParseFlags parses the flags in args, and refuses any other argument.
func ParseFlags(flags *flag.FlagSet, args []string) error {
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%s takes only flags, not %q", flags.Name(), flags.Arg(0))
	}
	return nil
}
