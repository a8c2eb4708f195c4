package scenes

import (
	"context"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// startDemo starts the title screen's demo, which is that of the first game that has one. With none it returns nil.
func startDemo(a *app) (*liveGame, error) {
	for _, g := range a.games {
		if g.Window.Demo != nil {
			return startDemoOf(a, g)
		}
	}
	return nil, nil
}

func startDemoOf(a *app, g *gamedef.Game) (*liveGame, error) {
	demo := g.Window.Demo
	entrants, err := entry.ResolveAll(context.Background(), g, demo.Bots, entry.Config{})
	if err != nil {
		return nil, err
	}
	series := schedule.NewSeries(g, a.drawSeed())
	if err := a.loadMap(&series, demo.Map); err != nil {
		return nil, err
	}
	return startGame(a, series, entrants)
}

// showDemo plays a tick of the demo, and draws it dimmed. When one game ends, the next begins.
func showDemo(f *ui.Frame, demo *liveGame) error {
	if demo.over() {
		demo.series = demo.series.Next()
		if err := demo.restart(nil); err != nil {
			return err
		}
	}
	if !f.Calm {
		moving := demo.picture.Animate(1)
		if !moving {
			demo.advance(tickDeadline())
		}
	}
	if realTime := demo.series.Game.Window.RealTime; realTime != nil {
		realTime.SetView(demo.picture, gamedef.View{Camera: true})
	}
	demo.picture.DrawBoard(f.Within(f.Area), f.Area)
	f.Clip(sprites.Everywhere)
	f.Fill(f.Area, sprites.Fade(f.Colors.Background, 0.45))
	return nil
}
