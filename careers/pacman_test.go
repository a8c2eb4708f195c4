package careers_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

var solvePacman = flag.Bool("solve-pacman", false, "tell how hard Pacman's stages are, and rewrite their moves")

const (
	// reactionTicks are a quarter of a second.
	reactionTicks = pacman.TicksPerSecond / 4
	pacmanTries   = 40
)

// pacmanKeys has no key for staying: a pacman runs on until it meets a wall.
var pacmanKeys = map[string]input.Action{"up": input.Up, "down": input.Down, "left": input.Left, "right": input.Right}

// steer plays a stage through the window's steering. Before each move it taps the key of the move that is wished for.
// It returns the moves that came of that.
func steer(stage *career.Stage, wish referee.Bot) (*career.Tracker, []string) {
	state := testkit.Must(stage.Game.Rules.New(stage.Setup()))
	steering := stage.Game.Window.RealTime.NewSteering(state, stage.Seat)
	var moves []string
	person := func(view game.View) (move, debug string) {
		wished, _ := wish(view)
		steering.Read(input.Stick{Pressed: pacmanKeys[wished]})
		move = steering.Move()
		moves = append(moves, move)
		return move, ""
	}

	var bots []referee.Bot
	for _, rival := range stage.Rivals {
		bots = append(bots, stage.Game.Bots.New(rival))
	}
	bots = slices.Insert(bots, stage.Seat, person)
	tracker := career.NewTracker(stage, state)
	for !tracker.Over() {
		var step []game.Decision
		for _, seat := range state.Deciding(nil) {
			move, _ := bots[seat](state.View(seat, game.Time{}))
			step = append(step, game.Decision{Seat: seat, Move: move})
		}
		state.Step(step)
		tracker.Stepped(step)
	}
	return tracker, moves
}

func TestAPersonCanSteerPacmansSolutions(t *testing.T) {
	t.Parallel()
	forEachStage(t, func(t *testing.T, stage *career.Stage, movesFile string) {
		if stage.Game.Name != "pacman" {
			return
		}
		tracker, _ := steer(stage, scripted(readMoves(t, movesFile), "stay"))
		if tracker.Stars() != len(stage.Goals) {
			t.Errorf("the keys of %s earn %d of %d stars", movesFile, tracker.Stars(), len(stage.Goals))
		}
	})
}

// standIn plays in a person's place. It follows a level, but at some of its turns it presses no key for a reaction
// time, and so runs past.
type standIn struct {
	level          string
	latePercentage int
}

var (
	beginner  = standIn{level: "level3", latePercentage: 30}
	casual    = standIn{level: "level5", latePercentage: 30}
	practised = standIn{level: "level7", latePercentage: 15}
)

// pacmanTry is one game of a stand-in.
type pacmanTry struct {
	standIn
	controller controllers.Pacman
	rng        *rand.Rand
	heading    pacman.Action
	// reactsAt is how many ticks will be left when the stand-in presses keys again.
	reactsAt int
}

func (p *pacmanTry) wish(view game.View) (move, debug string) {
	return p.decide(view.(pacman.View).Helper).String(), ""
}

func (p *pacmanTry) decide(h *pacman.Helper) pacman.Action {
	if h.TicksLeft() > p.reactsAt {
		return pacman.Stay
	}
	action := p.controller.Decide(h)
	turns := action != p.heading && action != pacman.Stay
	if !turns {
		return action
	}
	p.heading = action
	if p.rng.IntN(100) < p.latePercentage {
		p.reactsAt = h.TicksLeft() - reactionTicks
		return pacman.Stay
	}
	return action
}

// play makes one try. The seed changes only the stand-in's choices.
func (s standIn) play(stage *career.Stage, seed int64) (*career.Tracker, []string) {
	try := &pacmanTry{
		standIn:    s,
		controller: controllers.PacmanBots.New(s.level),
		rng:        game.NewRand(seed),
		reactsAt:   math.MaxInt,
	}
	maze := testkit.Must(stage.Game.Rules.New(stage.Setup())).(*pacman.State).Map()
	reseeded := testkit.Must(pacman.New(maze, 1, seed))
	try.controller.Initialize(reseeded.View(0, game.Time{}).(pacman.View).Helper)
	return steer(stage, try.wish)
}

// tryOften counts the tries that earn at least one, two and three stars, and returns the moves of one that earns all.
func (s standIn) tryOften(stage *career.Stage) (counts [3]int, solution []string) {
	for seed := range int64(pacmanTries) {
		tracker, moves := s.play(stage, seed)
		for star := range tracker.Stars() {
			counts[star]++
		}
		if tracker.Stars() == len(stage.Goals) {
			solution = moves
		}
	}
	return counts, solution
}

func formatPacmanMoves(moves []string) string {
	var text strings.Builder
	text.WriteString("# Written by `go test ./careers -run SolvePacman -solve-pacman`.\n")
	for len(moves) > 0 {
		times := 1
		for times < len(moves) && moves[times] == moves[0] {
			times++
		}
		fmt.Fprintf(&text, "%s *%d\n", moves[0], times)
		moves = moves[times:]
	}
	return text.String()
}

func TestTheFirstStarWaitsForAPersonWhoReads(t *testing.T) {
	t.Parallel()
	const readingSeconds = 10
	forEachStage(t, func(t *testing.T, stage *career.Stage, movesFile string) {
		if !strings.Contains(movesFile, "stop-thief") {
			return
		}
		_, decisions, err := stage.TryBot(t.Context(), scripted(nil, idleMoves["pacman"]))
		testkit.Check(t, err)
		cursor := testkit.Must(referee.NewCursor(stage.Game.Rules, stage.Setup()))
		state := cursor.State.(*pacman.State)
		for range readingSeconds * pacman.TicksPerSecond {
			cursor.Advance(decisions)
			if len(state.Items(pacman.Star)) == 0 {
				t.Fatalf("the star is gone at tick %d", state.Tick())
			}
		}
	})
}

func TestSolvePacman(t *testing.T) {
	if !*solvePacman {
		t.Skip("it needs -solve-pacman")
	}
	forEachStage(t, func(t *testing.T, stage *career.Stage, movesFile string) {
		if stage.Game.Name != "pacman" {
			return
		}
		beginnerCounts, _ := beginner.tryOften(stage)
		casualCounts, _ := casual.tryOften(stage)
		practisedCounts, solution := practised.tryOften(stage)
		t.Logf("%s, of %d tries: beginner %v, casual %v, practised %v",
			stage.Title, pacmanTries, beginnerCounts, casualCounts, practisedCounts)
		if solution == nil {
			t.Fatal("no try earns every star; make the stage easier")
		}
		testkit.Check(t, os.WriteFile(movesFile, []byte(formatPacmanMoves(solution)), 0o644))
	})
}
