package careers_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

var solvePacman = flag.Bool("solve-pacman", false, "tell how hard Pacman's stages are, and rewrite their moves")

const (
	// reactionTicks are a quarter of a second.
	reactionTicks = pacman.TicksPerSecond / 4
	pacmanTries   = 40
)

// standIn plays in a person's place. It follows a level, but loses a reaction time at some of its turns.
type standIn struct {
	level          string
	latePercentage int
}

var (
	beginner  = standIn{level: "level3", latePercentage: 50}
	casual    = standIn{level: "level5", latePercentage: 50}
	practised = standIn{level: "level7", latePercentage: 33}
)

// pacmanTry is one game of a stand-in.
type pacmanTry struct {
	standIn
	controller controllers.Pacman
	rng        *rand.Rand
	heading    pacman.Action
	waitTicks  int
	moves      []string
}

func (p *pacmanTry) move(view game.View) (move, debug string) {
	move = p.decide(view.(pacman.View).Helper).String()
	p.moves = append(p.moves, move)
	return move, ""
}

func (p *pacmanTry) decide(h *pacman.Helper) pacman.Action {
	if p.waitTicks > 0 {
		p.waitTicks--
		return pacman.Stay
	}
	action := p.controller.Decide(h)
	turns := action != p.heading && action != pacman.Stay
	if !turns {
		return action
	}
	p.heading = action
	if p.rng.IntN(100) < p.latePercentage {
		p.waitTicks = reactionTicks - 1
		return pacman.Stay
	}
	return action
}

// play makes one try. The seed changes only the stand-in's choices.
func (s standIn) play(stage *career.Stage, seed int64) (*career.Tracker, []string) {
	state := testkit.Must(stage.Game.Rules.New(stage.Setup()))
	try := &pacmanTry{standIn: s, controller: controllers.PacmanBots.New(s.level), rng: game.NewRand(seed)}
	reseeded := testkit.Must(pacman.New(state.(*pacman.State).Map(), 1, seed))
	try.controller.Initialize(reseeded.View(0, game.Time{}).(pacman.View).Helper)

	bots := []referee.Bot{try.move}
	for _, rival := range stage.Rivals {
		bots = append(bots, stage.Game.Bots.New(rival))
	}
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
	return tracker, try.moves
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
