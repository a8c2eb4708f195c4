//go:build !js

package protocol

// Pacman's and BallFight's protocols have no way to list options. But a program that serves a Go controller runs our
// own code, so it can be asked for its named numbers beside the protocol.

import (
	"context"
	"debug/buildinfo"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

const (
	ownModule = "github.com/botcade/botcade"
	// listVariable is set for a served controller that is to list its numbers, and not play.
	listVariable = "BOTCADE_LIST_NUMBERS"
	// listStart begins the line with which it answers, and has the version. A JSON list of numbers follows.
	listStart = "numbers 1 "
	listTime  = 10 * time.Second
)

type listedNumber struct {
	Name    string `json:"name"`
	Default string `json:"default"`
}

// IsAskedForNumbers reports whether this program was started by ServedNumbers.
func IsAskedForNumbers() bool {
	return os.Getenv(listVariable) != ""
}

// ListNumbers writes the answer that ServedNumbers waits for.
func ListNumbers(out io.Writer, declared []referee.DeclaredOption) error {
	numbers := []listedNumber{}
	for _, option := range declared {
		if option.Kind == referee.RealOption {
			numbers = append(numbers, listedNumber{Name: option.Name, Default: option.Default})
		}
	}
	list, err := json.Marshal(numbers)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(out, "%s%s\n", listStart, list)
	return err
}

// ServedNumbers returns the named numbers of a program that serves a Go controller. It returns none for any other
// program, or for one that was built with an older botcade.
func ServedNumbers(ctx context.Context, command process.Command) ([]referee.DeclaredOption, error) {
	if !isBuiltWithBotcade(command.Args[0]) {
		return nil, nil
	}
	command.Env = slices.Concat(command.Env, []string{listVariable + "=1"})
	p, err := process.Start(command)
	if err != nil {
		return nil, err
	}
	defer p.Stop(0)
	p.Ask("", listTime)
	// So a program that does not know the question ends at once.
	p.CloseInput()
	for {
		line, err := p.ReadLine(ctx)
		if err != nil {
			// Whatever is wrong with the program shows in its games.
			return nil, ctx.Err()
		}
		if declared, isList := parseNumbers(line); isList {
			return declared, nil
		}
	}
}

func parseNumbers(line string) (declared []referee.DeclaredOption, isList bool) {
	list, found := strings.CutPrefix(line, listStart)
	var numbers []listedNumber
	if !found || json.Unmarshal([]byte(list), &numbers) != nil {
		return nil, false
	}
	for _, number := range numbers {
		option := referee.DeclaredOption{Name: number.Name, Kind: referee.RealOption, Default: number.Default}
		declared = append(declared, option)
	}
	return declared, true
}

func isBuiltWithBotcade(program string) bool {
	path, err := exec.LookPath(program)
	if err != nil {
		return false
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return false
	}
	isOurs := func(module *debug.Module) bool { return module.Path == ownModule }
	return isOurs(&info.Main) || slices.ContainsFunc(info.Deps, isOurs)
}
