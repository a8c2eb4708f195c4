package pacman

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/protocol"
)

const twiceWarning = "answered twice in one turn, so each later answer is played a turn too late; " +
	"print just one move for each turn"

// advisedProgram is a program whose decisions also tell its author what has most likely gone wrong.
// The advice never changes a move or a fault's cost.
type advisedProgram struct {
	*program
	stuck stuckWatch
	// Each warning is given once in a game.
	toldStuck, toldTwice bool
}

func (p *advisedProgram) Decide(ctx context.Context, view game.View, limit time.Duration) (game.Decision, error) {
	d, err := p.program.Decide(ctx, view, limit)
	if err != nil || d.Fault != nil {
		return d, err
	}
	// A program that answers a turn late gets stuck too, but its axes are not to blame.
	if !p.toldStuck && !p.toldTwice {
		d.Warning = p.stuck.see(view.(rules.View).Helper, d.Move)
		p.toldStuck = d.Warning != ""
	}
	if second, found := p.secondAnswer(); found && !p.toldTwice {
		p.toldTwice = true
		d.Warning = twiceWarning
		d.Output = d.Move + "\n" + second
	}
	return d, nil
}

// secondAnswer returns a move that came along with this turn's answer. One that comes a moment later is missed
// here, since waiting for it would slow every game. findMistakes does wait.
func (p *advisedProgram) secondAnswer() (move string, found bool) {
	line, _, whole := strings.Cut(p.running.Unfinished(), "\n")
	move = strings.TrimSpace(line)
	return move, whole && isMove(move)
}

func isMove(line string) bool {
	_, err := rules.ParseAction(strings.ToLower(line))
	return err == nil
}

// adviceOn gives the likeliest cause of a line that is no move.
func adviceOn(line string) string {
	// This finds the move in 'up', ['up'] or Action.UP.
	word := strings.Trim(line[strings.LastIndex(line, ".")+1:], `"'[](), `)
	if isMove(word) {
		return fmt.Sprintf("print only the word, as in %s", strings.ToLower(word))
	}
	if _, err := strconv.Atoi(line); err == nil {
		return "a move is a word, not a number, and " + protocol.DebugTextAdvice
	}
	return protocol.Advice(line)
}
