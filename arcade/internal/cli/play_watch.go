package cli

// This file has `play --watch`.

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/watch"
	"github.com/botcade/botcade/scenes"
)

func watchInWindow(
	cmd *cobra.Command, window scenes.Window, series schedule.Series, players []string, keep keepFlags,
) error {
	g := series.Game
	for _, player := range players {
		// A slip in a name is nothing that a save could mend.
		if !entry.Exists(g, player) {
			_, err := entry.ResolveAll(cmd.Context(), g, []string{player}, window.Entries)
			return err
		}
	}
	watcher := watch.Watcher{
		Files: func() []string { return watchedFiles(g, players, keep) },
		Build: func(ctx context.Context) ([]*referee.Entrant, error) {
			return buildPlayers(ctx, cmd, series, players, window.Entries)
		},
	}
	hasFiles := len(watcher.Files()) > 0
	if !hasFiles && !slices.ContainsFunc(players, hasGoSource) {
		return usagef("--watch needs a player that is a file or a folder, as in `botcade play %s mybot.py --watch`, "+
			"or a compiled-in bot whose Go module is the current folder", g.Name)
	}
	if err := keep.prepare(g); err != nil {
		return err
	}
	window.Finished = printAndKeep(cmd, keep)
	if hasFiles {
		return runWatcher(cmd, window, series, watcher)
	}

	dir, err := os.MkdirTemp("", "botcade-watch-")
	if err != nil {
		return err
	}
	watcher.Files = entry.ControllerFiles
	watcher.Build = func(ctx context.Context) ([]*referee.Entrant, error) {
		entrants, err := buildPlayers(ctx, cmd, series, players, window.Entries)
		if err != nil {
			return entrants, err
		}
		return entrants, entry.RebuildControllers(ctx, dir, g, entrants, window.Entries)
	}
	err = runWatcher(cmd, window, series, watcher)
	return errors.Join(err, os.RemoveAll(dir))
}

func hasGoSource(player string) bool {
	_, spec := entry.SplitPlayer(player)
	return entry.HasSource(spec)
}

// runWatcher returns when the window has been closed.
func runWatcher(cmd *cobra.Command, window scenes.Window, series schedule.Series, watcher watch.Watcher) error {
	looks := time.NewTicker(watch.Interval)
	defer looks.Stop()
	watcher.Looks = looks.C
	events := make(chan watch.Event)
	ctx, cancel := context.WithCancel(cmd.Context())
	var watching sync.WaitGroup
	watching.Go(func() { watcher.Run(ctx, events) })

	err := window.Watch(ctx, series, events)
	// A compiler may still be running, and must not outlive the window.
	cancel()
	watching.Wait()
	return err
}

func buildPlayers(
	ctx context.Context, cmd *cobra.Command, series schedule.Series, players []string, config entry.Config,
) ([]*referee.Entrant, error) {
	entrants, err := entry.ResolveAll(ctx, series.Game, players, config)
	if err != nil {
		return entrants, err
	}
	if err := series.Odds.CheckEntrants(entrants); err != nil {
		return entrants, err
	}
	warnings, err := entry.CheckOptions(ctx, series.Game, entrants, nil, config.Options)
	warn(cmd, warnings...)
	return entrants, err
}

// watchedFiles leaves out what this command writes itself, or each game would start the next.
func watchedFiles(g *gamedef.Game, players []string, keep keepFlags) []string {
	leftOut := slices.DeleteFunc([]string{keep.recordDir, keep.pgnFile}, func(path string) bool { return path == "" })
	var paths []string
	for _, player := range players {
		_, spec := entry.SplitPlayer(player)
		if spec == entry.Human || g.Bots.Has(spec) {
			continue
		}
		if findHomeworkRecipe(g, spec) != nil {
			// The course's AIs are built with the other files of their folder.
			spec = filepath.Dir(spec)
		}
		paths = append(paths, build.InputsOf(spec, leftOut)...)
	}
	return slices.DeleteFunc(paths, isOwnOutput)
}

// isOwnOutput reports whether the shell has sent this command's output to a file.
func isOwnOutput(path string) bool {
	file, err := os.Stat(path)
	if err != nil {
		return false
	}
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if output, err := stream.Stat(); err == nil && os.SameFile(file, output) {
			return true
		}
	}
	return false
}
