//go:build !js

package entry

// This file builds compiled-in bots again while botcade runs, for an author who started it with `go run .`.

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/relay"
)

// ControllerFiles lists the Go files of the module in the current folder in which bots are written. In botcade's own
// source, those are the ones under controllers/.
func ControllerFiles() []string {
	if _, err := os.Stat("go.mod"); err != nil {
		return nil
	}
	folder := "controllers"
	if _, err := os.Stat(filepath.Join(folder, "registry.go")); err != nil {
		folder = "."
	}
	return slices.DeleteFunc(build.InputsOf(folder, nil), func(path string) bool { return filepath.Ext(path) != ".go" })
}

// HasSource reports whether one of the ControllerFiles registers a compiled-in bot.
func HasSource(bot string) bool {
	registers := regexp.MustCompile(`\.Register\w*\(\s*"` + regexp.QuoteMeta(bot) + `"`)
	return slices.ContainsFunc(ControllerFiles(), func(path string) bool {
		text, err := os.ReadFile(path)
		return err == nil && registers.Match(text)
	})
}

// RebuildControllers builds the program in the current folder into dir, and lets the compiled-in bots among some
// entrants play from that build.
func RebuildControllers(
	ctx context.Context, dir string, g *gamedef.Game, entrants []*referee.Entrant, config Config,
) error {
	// These allow for a first build, with nothing in Go's cache.
	const longestBuild, mostMemory = 10 * time.Minute, 8 << 30
	goTool, err := exec.LookPath("go")
	if err != nil {
		return fmt.Errorf("the bots cannot be built again: %w", err)
	}
	// Windows needs the extension, and the other systems do not mind it.
	program := filepath.Join(dir, "botcade.exe")
	command := process.Command{Args: []string{goTool, "build", "-p", "4", "-o", program, "."}}
	command.Memory = mostMemory
	// A build that is cancelled cannot remove its own work files.
	command.Env = []string{"GOTMPDIR=" + dir}
	if err := process.Run(ctx, command, longestBuild); err != nil {
		return fmt.Errorf("the program in this folder does not compile:\n%w", err)
	}
	for _, entrant := range entrants {
		if g.Bots.Has(entrant.Spec) {
			options := optionsFor(entrant.Name, config.Options)
			entrant.Seater = relay.WorkersIn(program, g, entrant.Spec, options, config.Confinement)
		}
	}
	return nil
}
