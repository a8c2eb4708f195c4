package scenes

// This file plays the careers as a person does. In the games of turns, the moves are those that package careers
// keeps for its own test.

import (
	"image"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	ataxxrules "github.com/botcade/botcade/game/ataxx"
	ballrules "github.com/botcade/botcade/game/ballfight"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

func builtinStages(g *gamedef.Game) career.Career {
	return testkit.Must(career.Builtin(g))
}

// solutionOf returns moves that earn all the stars of a built-in stage.
func solutionOf(stage *career.Stage) []string {
	gameName, name, _ := strings.Cut(stage.ID, "/")
	files := testkit.Must(filepath.Glob(filepath.Join("../careers/testdata", gameName, "??-"+name+".moves")))
	var moves []string
	for line := range strings.Lines(readFile(files[0])) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			moves = append(moves, line)
		}
	}
	return moves
}

// choose taps a button on a touch screen. With keys, the button must have the focus already.
func (u *user) choose(label string) {
	u.t.Helper()
	if u.device == input.Touch {
		u.click(label)
		return
	}
	u.wait(1)
	u.waitFor(label)
	u.press(input.Confirm)
}

// startStage goes from a briefing into the game.
func (u *user) startStage() {
	u.t.Helper()
	u.waitUntil("the briefing shows", func() bool { return u.screenName() == "*scenes.briefingScene" })
	u.choose("Play")
	u.waitUntil("the game starts", func() bool { return strings.HasPrefix(u.screenName(), "game of") })
}

// playMoves makes the person's moves of a stage until the try is over.
func (u *user) playMoves(moves []string) {
	u.t.Helper()
	live := u.game()
	try := live.try
	for !live.finished() {
		u.waitUntil("it is the person's turn", func() bool { return live.finished() || live.waitsFor(try.stage.Seat) })
		made := try.tracker.Value("moves")
		switch {
		case live.finished():
		case made < len(moves):
			u.makeMove(moves[made])
			u.waitUntil("the move "+moves[made]+" is made", func() bool { return try.tracker.Value("moves") > made })
		default:
			u.t.Fatalf("%s goes on after its %d moves", try.stage.ID, len(moves))
		}
	}
}

// steerLike plays a stage of Pacman by steering wherever a bot would go. The stored moves are of no use here, because
// they stand still in open corridors.
func (u *user) steerLike(botName string) {
	u.t.Helper()
	directions := map[string]input.Action{"up": input.Up, "down": input.Down, "left": input.Left, "right": input.Right}
	live := u.game()
	seat := live.try.stage.Seat
	bot := live.series.Game.Bots.New(botName)
	scene := u.app.scenes.top().(*realTimeScene)
	u.waitUntil("the stage is over", func() bool {
		for scene.countdown == 0 && live.waitsFor(seat) {
			move, _ := bot(live.cursor.State.View(seat, game.Time{}))
			u.steer(0, directions[move])
			// Drawing the ticks in which nobody can steer would take most of the test's time.
			for !live.over() && !live.waitsFor(seat) {
				live.advance(time.Now().Add(time.Second))
			}
		}
		return live.finished()
	})
}

func (u *user) makeMove(text string) {
	u.t.Helper()
	switch state := u.game().cursor.State.(type) {
	case *ataxxrules.State:
		move := testkit.Must(state.Position().ParseMove(text))
		// A pass is made for the person.
		if move == ataxxrules.Pass() {
			return
		}
		u.wait(1)
		if move.IsJump() {
			u.chooseCell(move.From.File(), move.From.Rank(), ataxxrules.Size)
		}
		u.chooseCell(move.To.File(), move.To.Rank(), ataxxrules.Size)
	case *ballrules.State:
		u.shoot(state.Map().Board, text)
	}
}

func (u *user) shoot(board ballrules.Board, text string) {
	u.t.Helper()
	move, _, err := ballrules.ParseMove(text)
	testkit.Check(u.t, err)
	u.wait(1)
	if _, points := board.After(move); points == 0 {
		u.useShortcut("Pass", input.Pass)
		return
	}
	switch move.Rotation {
	case ballrules.Left:
		u.useShortcut("Turn left", input.TurnLeft)
	case ballrules.Right:
		u.useShortcut("Turn right", input.TurnRight)
	case ballrules.None:
	}
	u.wait(1)
	u.chooseCell(move.X, move.Y, max(board.Size()))
}

func (u *user) useShortcut(label string, key input.Action) {
	u.t.Helper()
	if u.device == input.Touch {
		u.click(label)
	} else {
		u.press(key)
	}
}

// chooseCell taps a cell of a board, or walks to it from the bottom left corner and presses Enter.
func (u *user) chooseCell(x, y, boardSide int) {
	if u.device == input.Touch {
		u.do(clickOn(u.middleOfCell(x, y)))
		return
	}
	for range boardSide {
		u.press(input.Left | input.Down)
	}
	for range x {
		u.press(input.Right)
	}
	for range y {
		u.press(input.Up)
	}
	u.press(input.Confirm)
}

func (u *user) middleOfCell(x, y int) image.Point {
	picture, canTurn := u.game().picture.(*sprites.BallFight)
	if !canTurn {
		return sprites.Centre(u.game().picture.Place(x, y))
	}
	board := u.game().cursor.State.(*ballrules.State).Map().Board
	turned := board.Turned(picture.Trial())
	cells := ui.Cells{Area: picture.BoardArea(), Size: image.Pt(turned.Size())}
	return sprites.Centre(cells.Box(image.Pt(x, cells.Size.Y-1-y)))
}

// openCareer goes from the title screen to the briefing of a game's first stage.
func (u *user) openCareer(g *gamedef.Game) {
	u.t.Helper()
	u.openMenu()
	u.wait(1)
	for _, before := range shippedGames {
		if before == g || u.device == input.Touch {
			break
		}
		u.press(input.Right)
	}
	u.choose(g.Title)
	u.choose("Career")
	u.choose("1")
}

func TestEachCareerFromAnEmptyProfile(t *testing.T) {
	windows := map[string]image.Point{"keys": courseSize, "touch": uprightPhone}
	for _, g := range shippedGames {
		for name, window := range windows {
			t.Run(g.Name+" with "+name, func(t *testing.T) {
				stages := builtinStages(g)
				if len(stages) == 0 {
					t.Fatal("the game has no career")
				}
				u := newUserAt(t, window)
				u.app.prefs.Animation = false
				u.openCareer(g)
				for i, stage := range stages {
					u.startStage()
					leastStars := 1
					if g.Window.RealTime != nil {
						u.steerLike("level7")
					} else {
						u.playMoves(solutionOf(stage))
						leastStars = len(stage.Goals)
					}
					if stars := u.app.prefs.Stars(stage.ID); stars < leastStars {
						t.Fatalf("%s gave %d stars: %+v", stage.ID, stars, u.game().try.tracker.Goals())
					}
					if i < len(stages)-1 {
						u.choose("Next")
					}
				}
				u.waitFor("Career complete!")
				u.choose("Map")
				won, all := stages.Stars(u.app.prefs)
				u.waitFor(strconv.Itoa(won) + "/" + strconv.Itoa(all))
			})
		}
	}
}

func TestAStarOnTheLastStopOfAMapLeadsToTheNextMap(t *testing.T) {
	u := newUserAt(t, courseSize)
	var stages career.Career
	for i := range 2 * stagesPerPage {
		stage := *builtinStages(shippedGames[0])[0]
		stage.ID = strconv.Itoa(i)
		stages = append(stages, &stage)
	}
	for _, stage := range stages[:stagesPerPage-1] {
		u.app.prefs.AddStars(stage.ID, 1)
	}
	u.app.openOwnStages(stages)
	u.app.switchScenes()
	u.wait(2)
	u.app.prefs.AddStars(stages[stagesPerPage-1].ID, 1)
	u.wait(2)
	if s := u.app.scenes.top().(*careerScene); s.first != stagesPerPage || s.chosen != stagesPerPage {
		t.Errorf("the map starts at %d, and %d is chosen", s.first, s.chosen)
	}
}
