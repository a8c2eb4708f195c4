package cli

import (
	"errors"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/catalog/encodings"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/learn"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/referee"
)

// observeName is the one command that a program in a sandbox may use.
const observeName = "observe"

// learningNodes is what a searching rival gets unless a limit is given. That is quick, and it repeats.
const learningNodes = 10_000

type environmentFlags struct {
	series            seriesFlags
	players           playerFlags
	sandbox           sandboxFlag
	games, jobs, seat int
}

func environmentCommand() *cobra.Command {
	var f environmentFlags
	cmd := &cobra.Command{
		Use:    "environment GAME [RIVAL...]",
		Short:  "Play games for the Python package",
		Hidden: true,
		Args:   needArgs(1, anyNumber),
		// Python ends it by closing its input.
		Annotations: map[string]string{diesOnSignal: "yes"},
		RunE:        f.run,
	}
	f.series.limits.addTo(cmd)
	f.players.addTo(cmd)
	f.sandbox.addTo(cmd)
	addGameOptionFlags(cmd)
	cmd.Flags().StringArrayVar(&f.series.maps, "map", nil, "a map `FILE`; may be repeated")
	cmd.Flags().IntVar(&f.games, "games", 1, "how many games to play at once")
	// Python waits while the games take their step, so no core need be left for it.
	cores := min(runtime.GOMAXPROCS(0), jobs.Max)
	cmd.Flags().IntVar(&f.jobs, "jobs", cores, "how many games to step at the same time")
	cmd.Flags().IntVar(&f.seat, "seat", learn.AnySeat, "the learner's seat (default: chosen by the seed)")
	return cmd
}

func (f *environmentFlags) run(cmd *cobra.Command, args []string) error {
	out := takeStdout()
	g, err := findGame(args[0])
	if err != nil {
		return err
	}
	rivals := args[1:]
	if err := f.check(cmd, g, len(rivals)+1); err != nil {
		return err
	}
	c := learn.Config{Games: f.games, Jobs: f.jobs, Seat: f.seat}
	if c.Encoding, err = encodings.Find(g.Name); err != nil {
		return err
	}
	if c.Series, err = f.series.read(cmd, g); err != nil {
		return err
	}
	given := cmd.Flags().Changed
	if !slices.ContainsFunc([]string{"clock", "move-time", "nodes", "depth"}, given) {
		c.Series.Limits.Nodes = learningNodes
	}
	if err := f.players.confine(cmd, &f.sandbox, f.series.maps); err != nil {
		return err
	}
	if c.Rivals, err = f.players.resolveBots(cmd, g, rivals); err != nil {
		return err
	}
	if !slices.ContainsFunc([]string{"clock", "move-time", "option", "sandbox"}, given) {
		stopTiming(g, c.Rivals)
	}
	// The heap is small, and each step leaves views behind.
	debug.SetGCPercent(200)
	return learn.Serve(cmd.Context(), c, os.Stdin, out)
}

func (f *environmentFlags) check(cmd *cobra.Command, g *gamedef.Game, seats int) error {
	switch {
	case f.games < 1 || f.games > learn.MaxGames:
		return usagef("the number of games must be from 1 to %d, not %d", learn.MaxGames, f.games)
	case f.jobs < 1 || f.jobs > jobs.Max:
		return usagef("--jobs must be from 1 to %d", jobs.Max)
	case !g.Allows(seats):
		return usagef("with the learner, that makes %d players; %v", seats, g.CheckSeats(seats))
	case cmd.Flags().Changed("seat") && (f.seat < 0 || f.seat >= seats):
		return usagef("the seat must be from 0 to %d, not %d", seats-1, f.seat)
	case len(f.series.limits.odds) > 0:
		return usagef("only the rivals are timed, and all alike; leave out PLAYER=")
	}
	return nil
}

// stopTiming lets the compiled-in rivals be called directly. Timing a simple bot takes longer than its decision.
func stopTiming(g *gamedef.Game, rivals []*referee.Entrant) {
	for _, rival := range rivals {
		if g.Bots.Has(rival.Spec) {
			rival.Open = func() referee.Player { return referee.Untimed(g.Bots.New(rival.Spec)) }
		}
	}
}

func observeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:         observeName + " GAME",
		Short:       "Turn a contest's decisions into arrays, for a bot made with the Python package",
		Hidden:      true,
		Args:        needArgs(1, 1),
		Annotations: map[string]string{diesOnSignal: "yes"},
		RunE:        runObserve,
	}
	addGameOptionFlags(cmd)
	return cmd
}

func runObserve(cmd *cobra.Command, args []string) error {
	g, err := findGame(args[0])
	if err != nil {
		return err
	}
	encoding, err := encodings.Find(g.Name)
	if err != nil {
		return err
	}
	options, err := readGameOptionFlags(cmd, g)
	if err != nil {
		return err
	}
	return learn.Observe(encoding, options, os.Stdin, takeStdout())
}

// offerSelf lets the bots that this program starts call it. If this program was itself started by a bot in a
// sandbox, it fails for any command but observe, so that an entry cannot simply have the champion play for it.
func offerSelf(args []string) error {
	if process.IsOffered() && (len(args) == 0 || args[0] != observeName) {
		return errors.New("in a sandbox, botcade only makes observations for the Python package")
	}
	return process.OfferSelf()
}
