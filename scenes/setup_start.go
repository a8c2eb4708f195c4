package scenes

import (
	"context"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// playerBuild resolves the players in a goroutine, because a compiler may take seconds.
type playerBuild struct {
	cancel context.CancelFunc
	// done is closed once entrants and err are set. After an error, entrants has those before the one that failed.
	done     chan struct{}
	entrants []*referee.Entrant
	err      error
}

func startPlayerBuild(series schedule.Series, players []string, config entry.Config) *playerBuild {
	ctx, cancel := context.WithCancel(context.Background())
	build := &playerBuild{cancel: cancel, done: make(chan struct{})}
	go func() {
		defer close(build.done)
		defer cancel()
		build.entrants, build.err = entry.ResolveAll(ctx, series.Game, players, config)
		if build.err == nil {
			build.err = series.Odds.CheckEntrants(build.entrants)
		}
		if build.err == nil {
			// The warnings are about engines that do not start, which the game itself is about to show.
			_, build.err = entry.CheckOptions(ctx, series.Game, build.entrants, nil, config.Options)
		}
	}()
	return build
}

func (b *playerBuild) finished() bool {
	select {
	case <-b.done:
		return true
	default:
		return false
	}
}

// start is what "Play" does. The game opens in a later tick, once its players are built.
func (s *setupScene) start() {
	if s.building != nil {
		return
	}
	// The map's file may have changed since it was read.
	s.mapField.checked = false
	s.checkFields()
	if s.mapField.Problem != "" {
		s.app.notify(s.mapField.Problem)
		return
	}
	for seat := range s.players {
		s.players[seat].Problem = ""
	}
	s.building = startPlayerBuild(s.series, s.playerArguments(), s.app.entries)
}

func (s *setupScene) openGameIfBuilt() {
	build := s.building
	if build == nil || !build.finished() {
		return
	}
	s.building = nil
	if build.err != nil {
		s.showBuildError(build)
		return
	}
	s.namePeople(build.entrants)
	nameCharacters(s.series, build.entrants)
	s.remember()
	s.app.scenes.backTo(s)
	s.app.report(s.app.openGame(s.series, build.entrants, false))
	// The next game from this screen should be a different one.
	s.series.Seed++
}

// showBuildError puts the whole error under the player's field, where there is room for a compiler's message.
func (s *setupScene) showBuildError(build *playerBuild) {
	// A problem with the players as a whole shows under the last of them.
	failedSeat := min(len(build.entrants), s.seats-1)
	s.players[failedSeat].Problem = build.err.Error()
	s.app.logError(build.err)
	s.app.notify(s.players[failedSeat].Label + " cannot play")
	if s.app.scenes.top() == scene(s) {
		s.app.scenes.open(&moreScene{setup: s})
	}
}
