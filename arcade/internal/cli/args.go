package cli

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/gamedef"
)

const playerHelp = `PLAYER is human, a compiled-in name (see ` + "`botcade list`" + `), exec:COMMAND, or the path of
a program, a source file (.py, .c, .cpp, .go, .java, .rs, .js), a JAR, a folder or a ZIP.
NAME=PLAYER names it.`

// anyNumber is the most arguments of a command that takes any number.
const anyNumber = math.MaxInt

// needArgs checks the number of arguments, and shows the command's form when that is wrong.
func needArgs(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usagef("wrong number of arguments; the form is: botcade %s", cmd.Use)
		}
		return nil
	}
}

func findGame(name string) (*gamedef.Game, error) {
	g, err := catalog.Find(name)
	if err != nil {
		return nil, usageError{err}
	}
	return g, nil
}

// chosenGames returns the game that the first argument names, or all games if there is no argument.
func chosenGames(args []string) ([]*gamedef.Game, error) {
	if len(args) == 0 {
		return catalog.All(), nil
	}
	g, err := findGame(args[0])
	if err != nil {
		return nil, err
	}
	return []*gamedef.Game{g}, nil
}

// prepareArgs rewrites the arguments that cobra would misread.
func prepareArgs(original []string) []string {
	// The copy is never nil, which to cobra would mean os.Args.
	args := append([]string{}, original...)

	// A flag whose value is optional takes that value only after "=".
	at := slices.Index(args, "--sprt")
	if at >= 0 && at+1 < len(args) && strings.Count(args[at+1], ",") == 1 {
		args = slices.Replace(args, at, at+2, "--sprt="+args[at+1])
	}

	// A negative seed, and a FEN that starts with a blocked cell, look like flags. A space in front prevents that.
	for i, arg := range args {
		followsFlag := i > 0 && strings.HasPrefix(args[i-1], "--")
		if followsFlag || !strings.HasPrefix(arg, "-") {
			continue
		}
		_, isNumber := new(big.Int).SetString(arg, 10)
		isFEN := args[0] == "perft" && strings.Contains(arg, "/")
		if isNumber || isFEN {
			args[i] = " " + arg
		}
	}
	return args
}
