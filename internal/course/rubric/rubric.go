// Package rubric turns a student's map, skin and games into the course's marks, each with a reason that the
// student can check.
package rubric

import (
	"context"
	"fmt"
	"strings"

	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// Version changes when the same work and seed could earn other marks, so that stored marks are made again.
const Version = 2

// Rubric marks AIs, all on the same seeds. It is safe for concurrent use.
type Rubric struct {
	series  schedule.Series
	sharing jobs.Sharing
	// randomRivals play against AI 2-1 and AI 2-2. bonusRivals is empty if there are no staff bots.
	randomRivals, bonusRivals []*referee.Entrant
	// scoresToBeat has the nearest-apple strategy's score in each game that an AI 1-2 may play.
	scoresToBeat []int
}

// New returns the rubric for a series of Pacman games. Without staff bots, it leaves the bonus out.
func New(ctx context.Context, series schedule.Series, staff []*referee.Entrant) (*Rubric, error) {
	if len(staff) > rivalSeats {
		return nil, fmt.Errorf("a game has room for %d staff bots, not %d", rivalSeats, len(staff))
	}
	r := &Rubric{series: series}
	var err error
	r.randomRivals, err = r.randomBots(ctx)
	if err != nil {
		return nil, err
	}
	if len(staff) > 0 {
		r.bonusRivals = append(nameAsStaff(staff), r.randomRivals[:rivalSeats-len(staff)]...)
	}
	r.scoresToBeat, err = r.playNearestApple(ctx)
	if err != nil {
		return nil, err
	}
	return r, nil
}

// MarkAI plays an AI's games, and returns its part. For AI 2-2 the bonus follows. An error is always the machine's.
func (r *Rubric) MarkAI(ctx context.Context, ai homework.AI, seater referee.Seater) ([]Part, error) {
	player := &referee.Entrant{Name: "student " + string(ai), Spec: string(ai), Seater: seater}
	defer referee.Release([]*referee.Entrant{player})

	parts := r.partsOf(ai)
	for i := range parts {
		if parts[i].LeftOut {
			continue
		}
		if err := r.mark(ctx, player, &parts[i]); err != nil {
			return nil, machine.Errorf("cannot play the games of %s: %w", ai.Title(), err)
		}
		parts[i].leadWithFaults()
	}
	return parts, nil
}

func (r *Rubric) mark(ctx context.Context, player *referee.Entrant, part *Part) error {
	switch homework.AI(part.Column) {
	case homework.AI11:
		return r.markStrategy(ctx, player, nearestApple, part)
	case homework.AI12:
		return r.markScore(ctx, player, part)
	case homework.AI21:
		return r.markStrategy(ctx, player, starThenApple, part)
	case homework.AI22:
		return r.markPlaces(ctx, player, r.randomRivals, placeGames, part)
	default:
		return r.markPlaces(ctx, player, r.bonusRivals, bonusGames, part)
	}
}

// Unbuilt returns the parts of an AI that is missing or does not compile. The first line of the cause becomes the
// reason, and the other lines are taken for the compiler's words.
func (r *Rubric) Unbuilt(ai homework.AI, cause error) []Part {
	parts := r.partsOf(ai)
	reason, output, _ := strings.Cut(cause.Error(), "\n")
	parts[0].Reason = "No marks: " + strings.TrimRight(reason, ":.") + "."
	parts[0].Output = output
	if ai == homework.AI22 && !parts[1].LeftOut {
		parts[1].Reason = "No marks: these are games of AI 2-2, which did not play."
	}
	return parts
}

// partsOf returns the parts that an AI earns, without marks.
func (r *Rubric) partsOf(ai homework.AI) []Part {
	parts := []Part{blankPart(string(ai))}
	if ai != homework.AI22 {
		return parts
	}
	bonus := blankPart(BonusColumn)
	if len(r.bonusRivals) == 0 {
		bonus.LeftOut = true
		bonus.Reason = "Left out: these games are against the staff's own AIs, which only your teacher has."
	}
	return append(parts, bonus)
}
