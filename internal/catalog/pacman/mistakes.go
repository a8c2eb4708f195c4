package pacman

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// A program gets its move time to show that it has an answer too many, but no more than longestWait.
const longestWait = 500 * time.Millisecond

// playedTurn is one decision of a recorded game, with what its player saw.
type playedTurn struct {
	// number counts all players' decisions, from 0.
	number   int
	view     rules.View
	decision game.Decision
}

// findMistakes is the game's gamedef.MistakeFinder.
func findMistakes(
	ctx context.Context, record *game.Record, seat int, bot *referee.Entrant,
) ([]gamedef.Mistake, error) {
	turns, err := turnsOf(record, seat)
	if err != nil {
		return nil, err
	}
	// Answers that come a turn late lead into walls too, so that cause is looked for first.
	mistakes, err := findSecondAnswer(ctx, turns, bot, record.Setup.LimitsOf(seat).MoveTime)
	if err != nil || len(mistakes) > 0 {
		return mistakes, err
	}
	return findStuck(turns), nil
}

// findStuck finds a pacman that was stuck for half of the game or more. Less than that is only poor play.
func findStuck(turns []playedTurn) []gamedef.Mistake {
	var watch stuckWatch
	var mistakes []gamedef.Mistake
	ticksStuck := 0
	for i := 1; i < len(turns); i++ {
		turn := turns[i-1]
		warning := watch.see(turn.view.Helper, turn.decision.Move)
		if warning == "" {
			continue
		}
		if ticksStuck == 0 {
			mistakes = []gamedef.Mistake{{Decision: turn.number, Warning: warning}}
		}
		ticksStuck += turn.view.TicksLeft() - turns[i].view.TicksLeft()
	}
	if ticksStuck == 0 || 2*ticksStuck < turns[0].view.TicksLeft() {
		return nil
	}
	return mistakes
}

func turnsOf(record *game.Record, seat int) ([]playedTurn, error) {
	cursor, err := referee.NewCursor(referee.Rules{New: newState}, record.Setup)
	if err != nil {
		return nil, err
	}
	var turns []playedTurn
	for {
		if i := slices.Index(cursor.Deciding(), seat); i >= 0 && cursor.Played+i < len(record.Decisions) {
			number := cursor.Played + i
			view := cursor.State.View(seat, cursor.Time(seat)).(rules.View)
			turns = append(turns, playedTurn{number: number, view: view, decision: record.Decisions[number]})
		}
		if _, ok := cursor.Advance(record.Decisions); !ok {
			return turns, nil
		}
	}
}

// findSecondAnswer looks for the first turn that a program answered twice.
func findSecondAnswer(
	ctx context.Context, turns []playedTurn, bot *referee.Entrant, moveTime time.Duration,
) ([]gamedef.Mistake, error) {
	player := bot.Open()
	defer player.Close()
	advised, isProgram := player.(*advisedProgram)
	if !isProgram {
		return nil, nil
	}
	// A game may have shown the second answer itself, though perhaps only some turns after it was printed.
	var mistakes []gamedef.Mistake
	if i := slices.IndexFunc(turns, func(t playedTurn) bool { return t.decision.Warning == twiceWarning }); i >= 0 {
		mistakes = answeredTwice(turns[i], turns[i].decision.Output)
		turns = turns[:i]
	} else if !losesItsWay(turns) {
		// It is not worth running such a bot again.
		return nil, nil
	}
	if slices.ContainsFunc(turns, func(t playedTurn) bool { return t.decision.Fault != nil }) {
		return mistakes, nil
	}

	// Each run halves the turns that are in doubt. The first takes them all, since most programs are innocent.
	fewest, most := 1, len(turns)
	for count := most; fewest <= most; count = (fewest + most) / 2 {
		answers, err := answersTo(ctx, advised.Program, turns[:count], moveTime)
		if err != nil {
			return nil, err
		}
		if len(answers) > count {
			mistakes = answeredTwice(turns[count-1], strings.Join(answers[count-1:], "\n"))
			most = count - 1
		} else {
			fewest = count + 1
		}
	}
	return mistakes, nil
}

func losesItsWay(turns []playedTurn) bool {
	var watch stuckWatch
	for _, turn := range turns {
		if hitsWall(turn.view.Helper, turn.decision.Move) || watch.see(turn.view.Helper, turn.decision.Move) != "" {
			return true
		}
	}
	return false
}

func answeredTwice(turn playedTurn, output string) []gamedef.Mistake {
	return []gamedef.Mistake{{Decision: turn.number, Warning: twiceWarning, Output: output}}
}

// answersTo sends a new process some turns. It returns a line for each, and one more if the program prints it.
func answersTo(ctx context.Context, p protocol.Program, turns []playedTurn, moveTime time.Duration) ([]string, error) {
	running, err := process.Start(p.Command)
	if err != nil {
		return nil, err
	}
	defer running.Stop(0)

	var answers []string
	for i := 0; i <= len(turns); i++ {
		switch i {
		case 0:
			running.Ask(turns[i].view.Intro()+turns[i].view.Prompt(), p.StartTime+moveTime)
		case len(turns):
			running.Ask("", min(moveTime, longestWait))
		default:
			running.Ask(turns[i].view.Prompt(), moveTime)
		}
		line, err := running.ReadLine(ctx)
		if errors.Is(err, process.ErrLate) || errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		if !isMove(line) {
			break
		}
		answers = append(answers, line)
	}
	return answers, nil
}
