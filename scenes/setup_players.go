package scenes

import (
	"context"
	"fmt"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
)

const personHint = "a person"

// playerField holds a PLAYER argument, as the command line takes it. An empty field means a person.
type playerField struct {
	ui.Field
	// checked is the text that Problem is about.
	checked string
}

// newPlayerFields starts with the entrants. Where there are none, a person plays against the weakest level.
func newPlayerFields(g *gamedef.Game, entrants []*referee.Entrant) []playerField {
	fields := make([]playerField, g.MostSeats())
	var earlierNames []string
	for seat := range fields {
		fields[seat].Hint = personHint
		if seat < len(entrants) {
			fields[seat].Set(fieldTextOf(entrants[seat], earlierNames))
			earlierNames = append(earlierNames, entrants[seat].Name)
		} else if seat > 0 {
			fields[seat].Set(g.Window.Levels[0].Bot)
		}
	}
	return fields
}

// fieldTextOf returns the text that gives an entrant again. It keeps a name that the user chose, because an
// option can be meant for the player of that name.
func fieldTextOf(entrant *referee.Entrant, earlierNames []string) string {
	usualName, _ := entry.SplitPlayer(entrant.Spec)
	switch {
	case entrant.Name != entry.UniqueName(usualName, earlierNames):
		return entrant.Name + "=" + entrant.Spec
	case entrant.IsHuman():
		return ""
	default:
		return entrant.Spec
	}
}

// keepNamesWithOdds spells out a person who has odds, because an empty field would give that person another name.
func (s *setupScene) keepNamesWithOdds(entrants []*referee.Entrant) {
	for seat, entrant := range entrants {
		if _, hasOdds := s.series.Odds[entrant.Name]; hasOdds && entrant.IsHuman() {
			s.players[seat].Set(entrant.Name + "=" + entry.Human)
		}
	}
}

func (p *playerField) player() string {
	return pathIn(&p.Field)
}

func (p *playerField) isPerson() bool {
	_, spec := entry.SplitPlayer(p.player())
	return spec == "" || spec == entry.Human
}

// check looks at the disk, so it does nothing unless the text has changed.
func (p *playerField) check(g *gamedef.Game) {
	text := p.player()
	if text == p.checked {
		return
	}
	p.checked = text
	p.Problem = ""
	if text != "" && !entry.Exists(g, text) {
		p.Problem = "no such file, and no bot of that name"
	}
}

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

// start is what "Start game" does. The game opens in a later tick, once its players are built.
func (s *setupScene) start() {
	// The map's file may have changed since it was read.
	s.preview.fresh = false
	s.checkFields()
	if s.building != nil || s.mapField.Problem != "" {
		return
	}
	var players []string
	for seat := range s.seats {
		field := &s.players[seat]
		field.Problem = ""
		player := field.player()
		if player == "" {
			player = fmt.Sprintf("Player %d=%s", seat+1, entry.Human)
		}
		players = append(players, player)
	}
	s.building = startPlayerBuild(s.series, players, s.app.entries)
}

func (s *setupScene) openGameIfBuilt() {
	build := s.building
	if build == nil || !build.finished() {
		return
	}
	s.building = nil
	if build.err != nil {
		// A problem with the players as a whole shows under the last of them.
		failedSeat := min(len(build.entrants), s.seats-1)
		s.players[failedSeat].Problem = build.err.Error()
		s.app.logError(build.err)
		return
	}
	s.remember()
	s.app.report(s.app.openGame(s.series, build.entrants))
	// The next game from this screen should be a different one.
	s.series.Seed++
}
