//go:build !js

package entry

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/process"
)

// keptProgram is a program that has been built, and when each file that its command names or imports was
// last changed.
type keptProgram struct {
	Program
	changed map[string]time.Time
}

// BuildingOnce returns a config for resolving the same PLAYERs many times, always to the same code. Each is built only
// the first time. A script or an executable runs where it lies, so resolving that fails once it has been changed.
func (c Config) BuildingOnce() Config {
	var lock sync.Mutex
	programs := map[string]keptProgram{}
	once := c
	once.FindRecipe = func(g *gamedef.Game, spec string) Recipe {
		return func(ctx context.Context, confinement process.Confinement) (Program, error) {
			lock.Lock()
			defer lock.Unlock()
			if kept, found := programs[spec]; found {
				return kept.Program, kept.checkUnchanged()
			}
			built, err := recipeFor(g, spec, c)(ctx, confinement)
			if err == nil {
				programs[spec] = keep(built)
			}
			return built, err
		}
	}
	return once
}

func keep(built Program) keptProgram {
	kept := keptProgram{Program: built, changed: map[string]time.Time{}}
	for _, path := range slices.Concat(built.Command.Args, importedBy(built.Command.Args)) {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			kept.changed[path] = info.ModTime()
		}
	}
	return kept
}

func (k keptProgram) checkUnchanged() error {
	for path, changed := range k.changed {
		if info, err := os.Stat(path); err != nil || !info.ModTime().Equal(changed) {
			return fmt.Errorf("%s was changed during the run; to go on, undo that and repeat the command", path)
		}
	}
	return nil
}
