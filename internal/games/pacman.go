package games

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

// Pacman is that game's registration.
var Pacman = &Game{
	Name: "pacman", Title: "Pacman",
	Seats:  []int{1, 4},
	Rules:  referee.Rules{Version: pacman.RulesVersion, New: newPacman},
	Limits: game.Limits{MoveTime: 100 * time.Millisecond},

	MapExtension: ".txt",
	DefaultMap:   "maps/sprout.txt",
	ReadMaps:     readPacmanMap,

	Bots:     Bots{controllers.PacmanBots.Names, controllers.PacmanBots.About, pacmanBrain},
	Compiled: func(brain referee.Brain) referee.Player { return referee.Compiled(brain, referee.StartUp) },
	Program: func(l Launch) Host {
		return Host{Open: func() referee.Player { return &pacmanProgram{command: l.Command} }}
	},
	Serve: servePacman,

	Pack:   func(game.View) Packet { return Packet{} },
	Unpack: unpackPacman,
	Places: map[int][]float64{4: {2, 1, 0.5}},

	Picture: func(state game.State, cast sprites.Cast) sprites.Picture {
		return sprites.NewPacman(state.(*pacman.State), cast)
	},
}

// lastMaze lets games on the same map share its distances.
var lastMaze atomic.Pointer[parsedMaze]

type parsedMaze struct {
	text string
	maze *pacman.Map
}

func newPacman(setup game.Setup) (game.State, error) {
	parsed := lastMaze.Load()
	if parsed == nil || parsed.text != setup.Map {
		maze, err := pacman.ParseMap([]byte(setup.Map))
		if err != nil {
			return nil, err
		}
		parsed = &parsedMaze{setup.Map, maze}
		lastMaze.Store(parsed)
	}
	return pacman.New(parsed.maze, setup.Seats, setup.Seed)
}

func readPacmanMap(data []byte, _ map[string]string) (MapFile, error) {
	m, err := pacman.ParseMap(data)
	if err != nil {
		return MapFile{}, err
	}
	height, width := m.Size()
	return MapFile{
		Maps: []string{m.String()},
		Summary: fmt.Sprintf("a Pacman map, %d rows of %d: %d cells, %d walls (%d%%), %d sealed floor cells",
			height, width, height*width, m.Walls(), 100*m.Walls()/(height*width), len(m.Sealed(1))),
		Problems: m.CourseProblems(),
	}, nil
}

func pacmanBrain(name string) referee.Brain {
	var controller controllers.Pacman
	return func(view game.View) (string, string) {
		h := view.(pacman.View).Helper
		if controller == nil {
			fresh := controllers.PacmanBots.New(name)
			fresh.Initialize(h)
			controller = fresh
		}
		return controller.Decide(h).String(), h.Logged()
	}
}

func unpackPacman(previous game.View, p Packet) (game.View, error) {
	view, begun := previous.(pacman.View)
	if !begun {
		var err error
		if view, err = pacman.ParseIntro(p.Intro); err != nil {
			return nil, err
		}
	}
	return view.Next(p.Prompt)
}
