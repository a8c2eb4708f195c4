package scenes

import "github.com/botcade/botcade/internal/settings"

func (s *setupScene) recentSetups() []settings.Setup {
	return s.app.prefs.Recent[s.game.Name]
}

// remember adds what is entered now to the recent set-ups.
func (s *setupScene) remember() {
	setup := settings.Setup{Map: s.mapPath(), Options: s.series.Options, Limits: s.series.Limits}
	for seat := range s.seats {
		setup.Players = append(setup.Players, s.players[seat].stored())
	}
	s.app.prefs.Remember(s.game.Name, setup)
	s.app.report(s.app.prefs.Save())
}

// recall fills the screen from a recent set-up. It ignores one that makes no game, as the settings' file may have
// been edited by hand.
func (s *setupScene) recall(setup settings.Setup) {
	series := s.series
	series.Limits = setup.Limits
	series.Options = setup.Options
	hasTimeLimit := setup.Limits.Clock > 0 || setup.Limits.MoveTime > 0
	if !hasTimeLimit || !s.game.Allows(len(setup.Players)) {
		return
	}
	// The options are tried on the default map. If the set-up's own map has gone, its field will say so.
	if err := s.app.loadMap(&series, ""); err != nil {
		return
	}
	if err := series.Check(); err != nil {
		return
	}

	s.series = series
	s.seats = len(setup.Players)
	s.mapField.Set(setup.Map)
	s.mapField.checked = false
	for seat, player := range setup.Players {
		s.players[seat].recall(s.game, player)
	}
}
