package scenes

import (
	"fmt"
	"image"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// playOnScene is "Play from here": it asks for a side and a rival, and starts a game in the middle of a recorded one.
type playOnScene struct {
	app    *app
	review *review
	// history has the moves that stay as they were.
	history []game.Decision
	// picture shows the board after those moves.
	picture sprites.Picture
	// seat is the person's.
	seat  int
	rival playerField

	page   ui.Page
	levels ui.Gallery
	// building is nil unless the rival is being built.
	building *playerBuild
}

func newPlayOnScene(a *app, r *review, played int) *playOnScene {
	playback := replay.New(r.game, r.record)
	playback.Seek(played)
	s := &playOnScene{
		picture: playback.Picture,
		app:     a,
		review:  r,
		history: withFreshClocks(r.record.Decisions[:played]),
		seat:    r.record.Decisions[played].Seat,
	}
	s.rival.Label = "Rival"
	s.rival.Hint = personHint
	s.rival.Set(r.rivalOf(s.seat))
	return s
}

// withFreshClocks returns the moves as if they had taken no time, and without what the bots wrote about them.
func withFreshClocks(decisions []game.Decision) []game.Decision {
	var moves []game.Decision
	for _, d := range decisions {
		moves = append(moves, game.Decision{Seat: d.Seat, Move: d.Move, Fault: d.Fault})
	}
	return moves
}

// rivalOf returns the PLAYER that a seat faced, or the strongest level if that was a person. A record from elsewhere
// must not get a program run by a press of Enter, so it can only suggest a compiled-in bot.
func (r *review) rivalOf(seat int) string {
	spec := r.player(1 - seat).Spec
	if r.game.Bots.Has(spec) || (r.playedHere && spec != entry.Human && entry.Exists(r.game, spec)) {
		return spec
	}
	levels := r.game.Window.Levels
	return levels[len(levels)-1].Bot
}

func (s *playOnScene) close() {
	if s.building != nil {
		s.building.cancel()
	}
}

func (s *playOnScene) update(f *ui.Frame) {
	showKeyBar(f, menuKeys, "back")
	s.rival.check(s.review.game)
	_, area := f.Screen(fmt.Sprintf("Play from move %d", len(s.history)+1), pageWidth)
	page := &s.page
	page.Begin(f, area)
	label := "Play"
	if s.building != nil {
		label = "Building…"
	}
	if page.MainButton(label, page.Row()) {
		s.start()
	}
	if page.Stepper("You play as", s.describeSide(), page.Row()) != 0 {
		s.seat = 1 - s.seat
	}
	s.showLevels(f)
	s.showRivalField(f)
	page.Text("The clocks start afresh. It is practice, and sets no best score and no star.",
		sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignCentre})
	s.drawBoard(f, area)
	page.End(f)

	if f.In.Dropped != "" {
		s.rival.Set(f.In.Dropped)
	}
	if f.Pressed(input.Back) {
		s.app.scenes.close(s)
		return
	}
	s.openGameIfBuilt()
}

// drawBoard uses what the page has left of its area, if that is enough.
func (s *playOnScene) drawBoard(f *ui.Frame, area image.Rectangle) {
	const leastHeight = 120
	area.Min.Y = s.page.Rest.Min.Y
	if area.Dy() < leastHeight {
		return
	}
	if style := s.review.game.Window.StylePreview; style != nil {
		style(s.picture, s.app.prefs)
	}
	s.picture.DrawBoard(f.Painter, area)
}

func (s *playOnScene) describeSide() string {
	side := sprites.Shorten(s.review.player(s.seat).Name, shortNameWidth)
	if s.seat == s.review.record.Decisions[len(s.history)].Seat {
		return side + ", to move"
	}
	return side
}

func (s *playOnScene) showLevels(f *ui.Frame) {
	const cardHeight = 80
	levels := s.review.game.Window.Levels
	s.levels.Count = len(levels)
	s.levels.Chosen = slices.IndexFunc(levels, func(level gamedef.Level) bool { return level.Bot == s.rival.player() })
	s.levels.Least = image.Pt(ui.RowHeight+ui.Margin, cardHeight)
	height := cardHeight
	if f.Upright() {
		height += ui.RowGap + cardHeight
	}
	picked := s.page.Gallery(&s.levels, s.page.Take(height), func(i int, inside image.Rectangle) {
		card := rivalCard{title: levels[i].Name, icon: gamedef.SkinIcon(levels[i].Image), level: i + 1}
		drawRival(f, card, len(levels), i == s.levels.Chosen, inside)
	})
	if picked {
		s.rival.Set(levels[s.levels.Chosen].Bot)
	}
}

func (s *playOnScene) showRivalField(f *ui.Frame) {
	const browseWidth = 64
	row := s.page.Row()
	browse := sprites.CutRight(&row, browseWidth, ui.RowGap)
	focused := s.page.Field(&s.rival.Field, row)
	if s.page.Button("Browse", browse) {
		bots := playerRows(s.review.game)
		s.app.scenes.open(newPickerScene(s.app, s.rival.Label, bots, s.rival.player(), s.rival.Set))
	} else if focused && f.Pressed(input.Confirm) {
		s.start()
	}
	s.page.Text(s.rival.Problem, sprites.Style{Color: f.Colors.Bad})
	if s.rival.isName {
		s.page.Text(fmt.Sprintf("No bot or file has this name, so a person called %s plays.", s.rival.player()),
			sprites.Style{Color: f.Colors.Dim})
	}
}

// series has the record's board and options, and the game's usual times: a contest's may be far too short for a person.
func (s *playOnScene) series() schedule.Series {
	setup := s.review.record.Setup
	series := schedule.NewSeries(s.review.game, setup.Seed)
	series.BotSeed = setup.BotSeed
	series.Options = setup.Options
	if setup.Map != "" {
		series.UseMaps(setup.MapName, []string{setup.Map})
	}
	return series
}

// start builds the rival. The game opens in a later tick.
func (s *playOnScene) start() {
	if s.building != nil {
		return
	}
	s.rival.check(s.review.game)
	players := make([]string, 2)
	players[s.seat] = "You=" + entry.Human
	players[1-s.seat] = s.rival.player()
	if s.rival.player() == "" || s.rival.isName {
		players[1-s.seat] = "Friend=" + entry.Human
	}
	config := s.app.entries
	// The command line's options were for other players.
	config.Options = nil
	s.building = startPlayerBuild(s.series(), players, config)
}

func (s *playOnScene) openGameIfBuilt() {
	build := s.building
	if build == nil || !build.finished() {
		return
	}
	s.building = nil
	if build.err != nil {
		s.rival.Problem = build.err.Error()
		s.app.logError(build.err)
		s.app.notify("The rival cannot play")
		return
	}
	entrants := build.entrants
	if name := s.app.prefs.Name; name != "" {
		rename(entrants[s.seat], name, entrants)
	}
	if s.rival.isName {
		rename(entrants[1-s.seat], s.rival.player(), entrants)
	}
	nameCharacters(s.series(), entrants)
	s.app.report(s.openGame(entrants))
}

func (s *playOnScene) openGame(entrants []*referee.Entrant) error {
	live := &liveGame{app: s.app, series: s.series(), entrants: entrants}
	if err := live.restart(s.history); err != nil {
		return err
	}
	live.practice = true
	scene := newTurnsScene(s.app, live)
	scene.playsOn = true
	scene.restart = func() {
		if err := live.restart(s.history); err != nil {
			s.app.report(err)
			return
		}
		live.practice = true
		scene.reset()
	}
	s.app.scenes.close(s)
	s.app.scenes.open(scene)
	return nil
}
