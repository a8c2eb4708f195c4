// Package scenes is botcade's window. A [Window] opens on the title screen, on a game or on a replay, and runs until
// the user closes it.
//
// Each screen is a scene, and the scenes lie on a stack: opening a screen puts it on top, and Escape takes it off
// again. Sixty times a second the top scene gets a frame, which holds that tick's input as a plain value and a
// canvas to draw on. Only the loop at the outside knows of Ebitengine, so tests can drive every screen without
// a display.
//
// No scene knows a particular game. All that differs between games, from the icons on the title screen to how a
// person makes a move, comes from the description that each game's own package gives.
//
// The loop never waits for a bot. The referee runs in a goroutine of its own, and the picture follows it.
package scenes

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/watch"
	"github.com/botcade/botcade/sprites"
)

// Window says how to open the window. Its zero value has the default skin, and saves no settings.
// A program can open only one window, once, and must do so from its main goroutine.
type Window struct {
	// Library is not used.
	//
	// Deprecated: the window carries the built-in maps and skins itself.
	Library struct{ Shipped fs.FS }
	// Skin came from the folder SkinName. If it is nil, the settings choose.
	Skin     *sprites.Skin
	SkinName string
	// Settings are the user's. If they are nil, the defaults hold.
	Settings *settings.Settings
	// Saves keeps the user's maps and replays. If it is nil, they last only while the window is open.
	Saves saves.Store
	// Entries says how the players that are chosen on a set-up screen are run.
	Entries entry.Config
	// Seed, unless it is nil, replaces the random seed of the games chosen on the title screen.
	Seed *int64
	// Notice, unless it is nil, is shown at the start.
	Notice error
	// Finished, unless it is nil, is told of each game that reaches its end. Its error is shown to the user.
	Finished func(*game.Record) error
	// Log, unless it is nil, takes messages for the terminal.
	Log io.Writer
}

// Menu opens the window on the title screen, and returns when the window is closed.
func (w Window) Menu(ctx context.Context) error {
	return w.show(ctx, func(a *app) error {
		a.goToMenu()
		a.offerDraft()
		return nil
	})
}

// Play opens the window on a game, or with no entrants on its set-up screen, and returns when the window is closed.
func (w Window) Play(ctx context.Context, series schedule.Series, entrants []*referee.Entrant) error {
	return w.show(ctx, func(a *app) error {
		return a.openSeries(series, entrants)
	})
}

// Watch is like Play, but takes its players from a watcher's events. Each new build starts the game again.
func (w Window) Watch(ctx context.Context, series schedule.Series, events <-chan watch.Event) error {
	return w.show(ctx, func(a *app) error {
		return a.openWatch(series, events)
	})
}

// PlayStages opens the window on some stages of one game, and returns when the window is closed.
func (w Window) PlayStages(ctx context.Context, stages career.Career) error {
	if len(stages) == 0 {
		return errors.New("there is no stage to play")
	}
	return w.show(ctx, func(a *app) error {
		a.goToMenu()
		a.openOwnStages(stages)
		return nil
	})
}

// PlayDaily opens the window on today's challenge of a game, and returns when the window is closed.
func (w Window) PlayDaily(ctx context.Context, g *gamedef.Game) error {
	return w.show(ctx, func(a *app) error {
		a.goToMenu()
		return a.openDaily(g)
	})
}

// Replay opens the window on a record, and returns when the window is closed.
func (w Window) Replay(ctx context.Context, playback *replay.Playback) error {
	return w.show(ctx, func(a *app) error {
		a.scenes.open(newReplayScene(a, playback))
		return nil
	})
}

// ReplayFrom is like Replay, but starts paused on the board that a decision saw. Decisions count from 1.
func (w Window) ReplayFrom(ctx context.Context, playback *replay.Playback, decision int) error {
	if count := len(playback.Record.Decisions); decision < 1 || decision > count {
		return fmt.Errorf("there is no decision %d in a game of %d decisions", decision, count)
	}
	return w.show(ctx, func(a *app) error {
		scene := newReplayScene(a, playback)
		scene.openAt(decision - 1)
		a.scenes.open(scene)
		return nil
	})
}

func (w Window) show(ctx context.Context, openFirstScene func(*app) error) error {
	a, err := newApp(w)
	if err != nil {
		return err
	}
	defer a.close()
	if err := openFirstScene(a); err != nil {
		return err
	}
	a.switchScenes()
	return runLoop(ctx, a)
}
