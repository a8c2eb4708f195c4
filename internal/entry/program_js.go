package entry

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
)

// execPrefix repeats build.ExecPrefix, because importing that package would add it to the download.
const execPrefix = "exec:"

func seatProgram(_ context.Context, g *gamedef.Game, entrant *referee.Entrant, _ Config) error {
	return fmt.Errorf("a browser cannot run programs, and %q is not a built-in %s bot (%s)",
		entrant.Spec, g.Name, strings.Join(g.Bots.Names(), ", "))
}

func seatWorkers(*gamedef.Game, *referee.Entrant, Config) error {
	return errors.New("a browser cannot give a bot a process of its own")
}
