package rubric

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/referee"
)

// AI 1-2 plays rounds of games until it is clearly ahead or behind, so that a small lead is not lost to luck.
const (
	gamesPerRound = 10
	maxScoreGames = 40
	// A mean lead is clear at this many standard errors.
	clearErrors = 4
	// leastOwnShare is in thousandths of all steps. A stray step or two is no idea of one's own.
	leastOwnShare = 5
)

// playNearestApple returns the scores that AI 1-2 must beat.
func (r *Rubric) playNearestApple(ctx context.Context) ([]int, error) {
	player := &referee.Entrant{Name: "nearest apple"}
	player.Open = func() referee.Player {
		return referee.Compiled(goForNearestApple, referee.StartUp, &referee.HangGuard{})
	}
	var scores []int
	for n := range maxScoreGames {
		record, err := r.play(ctx, n, player, nil)
		if err != nil {
			return nil, err
		}
		scores = append(scores, record.Players[student].Score)
	}
	return scores, nil
}

func goForNearestApple(view game.View) (move, debug string) {
	h := view.(pacman.View).Helper
	target, found := h.Nearest(h.Apples())
	if !found {
		return pacman.Stay.String(), ""
	}
	return h.Toward(target).String(), ""
}

// comparison holds how an AI has scored beside the nearest-apple strategy, game by game.
type comparison struct {
	total, totalToBeat int
	leads              []float64
	// ownSteps counts those that the nearest-apple strategy would not take. hasOwnIdea is set once they are enough.
	ownSteps   count
	hasOwnIdea bool
	// worst is the game with the lowest lead.
	worst     Citation
	worstLead int
}

// markScore gives all the marks to an AI that scores more than the nearest-apple strategy, and otherwise none.
func (r *Rubric) markScore(ctx context.Context, player *referee.Entrant, part *Part) error {
	part.Table = [][]string{{"Game", "Its score", "Nearest apple's", "Lead"}}
	var c comparison
	for n := 0; !c.isOver(); n++ {
		record, err := r.play(ctx, n, player, nil)
		if err != nil {
			return err
		}
		if err := c.add(record, r.scoresToBeat[n]); err != nil {
			return err
		}
		part.Table = append(part.Table, scoreRow(strconv.Itoa(n+1), record.Players[student].Score, r.scoresToBeat[n]))
		part.addFaults(n, record)
	}
	part.Table = append(part.Table, scoreRow("All", c.total, c.totalToBeat))

	passed, verdict := c.verdict()
	part.Reason = fmt.Sprintf("In %d games it scored %d, and the nearest-apple strategy scored %d on the same "+
		"seeds. %s", len(c.leads), c.total, c.totalToBeat, verdict)
	if len(c.leads) > gamesPerRound {
		part.Reason += fmt.Sprintf(" It played more than %d games because the result was close.", gamesPerRound)
	}
	if passed {
		part.Marks = part.Max
	} else {
		part.Citations = append(part.Citations, c.worst)
	}
	return nil
}

func scoreRow(name string, score, toBeat int) []string {
	return []string{name, strconv.Itoa(score), strconv.Itoa(toBeat), fmt.Sprintf("%+d", score-toBeat)}
}

func (c *comparison) add(record *game.Record, toBeat int) error {
	score := record.Players[student].Score
	lead := score - toBeat
	c.total += score
	c.totalToBeat += toBeat
	c.leads = append(c.leads, float64(lead))
	if c.worst.Record == nil || lead < c.worstLead {
		c.worstLead = lead
		c.worst = Citation{
			Text:     fmt.Sprintf("Its worst game, in which it scored %d against %d.", score, toBeat),
			Game:     len(c.leads),
			Decision: NoDecision,
			Record:   record,
		}
	}
	if c.hasOwnIdea {
		return nil
	}
	err := judgeSteps(record, nearestAppleOnFoot, func(s step) {
		c.ownSteps.steps++
		if s.moved && !s.isRight() {
			c.ownSteps.hits++
		}
	})
	c.hasOwnIdea = c.ownSteps.share() >= leastOwnShare
	return err
}

func (c *comparison) isOver() bool {
	games := len(c.leads)
	if games == 0 || games%gamesPerRound != 0 {
		return false
	}
	if games == maxScoreGames {
		return true
	}
	// Over a few games, luck can give even the nearest-apple strategy a lead that looks clear.
	mayBeLuck := !c.hasOwnIdea && c.total > c.totalToBeat
	return c.isClear() && !mayBeLuck
}

func (c *comparison) isClear() bool {
	mean, deviation := stat.MeanStdDev(c.leads, nil)
	return math.Abs(mean) >= clearErrors*stat.StdErr(deviation, float64(len(c.leads)))
}

func (c *comparison) verdict() (passed bool, text string) {
	switch {
	case c.total <= c.totalToBeat:
		return false, "It must score more than that."
	case !c.hasOwnIdea && !c.isClear():
		// The strategy itself would be ahead on half of all seeds, if it broke ties in another way than ours.
		return false, "But over 99.5% of its steps were toward a nearest apple, so it is that same strategy, " +
			"and a lead so small is the luck of breaking ties another way."
	default:
		return true, "Scoring more earns all the marks."
	}
}
