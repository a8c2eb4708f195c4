// Package pacman holds all that botcade needs to know of Pacman. The rules themselves are in game/pacman.
package pacman

import (
	"embed"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

//go:embed starters
var starters embed.FS

var pauses = referee.Pauses{
	Since:          2,
	StepsPerSecond: rules.TicksPerSecond,
	MaxSteps:       rules.SilenceTicks,
	Move:           rules.Stay.String(),
}

// Game describes Pacman.
var Game = &gamedef.Game{
	Name:   "pacman",
	Title:  "Pacman",
	Rules:  referee.Rules{Version: rules.NewestRulesVersion, New: newState, Pauses: pauses},
	Seats:  []int{1, 4},
	Limits: game.Limits{MoveTime: 100 * time.Millisecond},
	// The seed decides where items will appear.
	HidesFuture: true,
	Places:      map[int][]float64{4: {2, 1, 0.5}},
	Maps: gamedef.MapFormat{
		Extension: ".txt",
		Default:   "maps/sprout.txt",
		Read:      readMap,
	},
	Bots: gamedef.Bots{
		Names:          controllers.PacmanBots.Names,
		About:          controllers.PacmanBots.About,
		New:            newBot,
		Options:        protocol.AskForNumbers(controllers.PacmanBots.New),
		NewWithOptions: newBotWithOptions,
		StartUp:        referee.StartUp,
		Filler:         "random",
	},
	Programs: gamedef.Programs{
		Protocol:       lineProtocol{},
		StartTime:      referee.StartUp,
		Starters:       starters,
		CompleteSource: completeCourseController,
	},
	Picture: newPicture,
	Window:  window,
	Daily:   daily,

	StageOptions: []string{"seconds", "scores", "once", "apples", "pineapples", "boots", "cloaks", "stars"},
	Career:       career,
	Analysis:     analysis,
	FindMistakes: findMistakes,
}

func newState(setup game.Setup) (game.State, error) {
	maze, err := parseMaze(setup.Map)
	if err != nil {
		return nil, err
	}
	state, err := rules.NewWithOptions(maze, setup.Seats, setup.Seed, setup.Options)
	if err != nil {
		return nil, err
	}
	state.SeedBots(setup.SeedForBots())
	return state, nil
}

type parsedMaze struct {
	text string
	maze *rules.Map
}

// lastMaze lets games on the same map share it, and with it the distances that it has worked out.
var lastMaze atomic.Pointer[parsedMaze]

func parseMaze(text string) (*rules.Map, error) {
	last := lastMaze.Load()
	if last != nil && last.text == text {
		return last.maze, nil
	}
	maze, err := rules.ParseMap([]byte(text))
	if err != nil {
		return nil, err
	}
	lastMaze.Store(&parsedMaze{text: text, maze: maze})
	return maze, nil
}

func readMap(data []byte, _ map[string]string) (gamedef.MapFile, error) {
	maze, err := rules.ParseMap(data)
	if err != nil {
		return gamedef.MapFile{}, err
	}
	height, width := maze.Size()
	cells := height * width
	summary := fmt.Sprintf("a Pacman map, %d rows of %d: %d cells, %d walls (%d%%), %d sealed floor cells",
		height, width, cells, maze.Walls(), 100*maze.Walls()/cells, len(maze.Sealed(1)))
	return gamedef.MapFile{
		Maps:     []string{maze.String()},
		Summary:  summary,
		Problems: maze.CourseProblems(),
	}, nil
}

func newBot(name string) referee.Bot {
	return newBotWithOptions(name, nil)
}

func newBotWithOptions(name string, options []protocol.Option) referee.Bot {
	var controller controllers.Pacman
	return func(view game.View) (move, debug string) {
		helper := view.(rules.View).Helper
		if controller == nil {
			// It is kept only once Initialize has returned, so that after a panic there it starts afresh.
			fresh := controllers.PacmanBots.New(name)
			protocol.SetNumbers(fresh, options)
			fresh.Initialize(helper)
			controller = fresh
		}
		move = controller.Decide(helper).String()
		return move, helper.Logged()
	}
}

func newPicture(state game.State, cast sprites.Cast) sprites.Picture {
	return sprites.NewPacman(state.(*rules.State), cast)
}
