package course

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/referee"
)

const (
	strategyGames = 4
	scoreGames    = 10
	rivalGames    = 10
	bonusGames    = 5
	// An AI earns all its marks if this share of its decisions follows the strategy, and none at the lower share.
	fullShare, noShare = 0.95, 0.5
)

// trial is some games of one AI.
type trial struct {
	records []*game.Record
	faults  faults.Tally
}

func (g *grader) play(ctx context.Context, count int, entrants ...*referee.Entrant) (trial, error) {
	var t trial
	for n := range count {
		// Each game has a seed of its own, and the next seat.
		record, err := g.cores.Play(ctx, g.Series.Fixture(n*len(entrants)+n%len(entrants), entrants))
		if err != nil {
			return t, err
		}
		t.records = append(t.records, record)
		t.faults.Merge(faults.Of(record, record.Players[0].Seat))
	}
	return t, nil
}

func (t trial) meanScore() float64 {
	total := 0
	for _, r := range t.records {
		total += r.Players[0].Score
	}
	return float64(total) / float64(len(t.records))
}

// places adds up the course's points, and lists the ranks.
func (t trial) places() (points float64, reason string) {
	var ranks []string
	for _, r := range t.records {
		points += pacmandef.Game.Points(r.Result(), 0)
		ranks = append(ranks, fmt.Sprint(r.Players[0].Rank))
	}
	return points, "Its places were " + strings.Join(ranks, ", ") + ". First earns 2, second 1 and third ½; ties share."
}

// nearestApple is the strategy that AI 1-2 must beat.
func nearestApple(view game.View) (string, string) {
	h := view.(pacman.View)
	apple, ok := h.Nearest(h.Apples())
	if !ok {
		apple = h.Me()
	}
	return h.Toward(apple).String(), ""
}

// followed judges an AI by its decisions, and returns the share of its marks.
// With a star to go for, it must follow the strategy both with and without one on the map.
func (t trial) followed(star bool) (float64, string) {
	var right, all [2]float64
	miss := ""
	for _, r := range t.records {
		cursor, _ := referee.NewCursor(pacmandef.Game.Rules, r.Setup) // The game was played from this set-up.
		seat, state := r.Players[0].Seat, cursor.State.(*pacman.State)
		for !state.Over() {
			if i := slices.Index(cursor.Deciding(), seat); i >= 0 {
				h, d := state.View(seat, game.Time{}).(pacman.View).Helper, r.Decisions[cursor.Played+i]
				targets, kind := h.Apples(), 0
				if _, there := h.Nearest(h.Stars()); star && there {
					targets, kind = h.Stars(), 1
				}
				if all[kind]++; approaches(h, d, targets) {
					right[kind]++
				} else if miss == "" {
					miss = fmt.Sprintf(" The first that did not was decision %d at seed %d, standing on %v.", cursor.Played+i+1, r.Setup.Seed, h.Me())
				}
			} else if state.Pacman(seat).Out {
				// The turns that it was not there for count against it.
				all[0] += 1.0 / pacman.MoveTicks
			}
			cursor.Advance(r.Decisions)
		}
	}
	share := 1.0
	for kind := range all {
		if all[kind] > 0 {
			share = min(share, right[kind]/all[kind])
		}
	}
	reason := fmt.Sprintf("%.1f%% of its decisions followed the strategy; %.0f%% earns all the marks, and %.0f%% none.%s", 100*share, 100*fullShare, 100*noShare, miss)
	return min(1, max(0, (share-noShare)/(fullShare-noShare))), reason
}

// approaches reports whether a decision is a step toward any of the nearest targets, on foot or by cloak.
func approaches(h *pacman.Helper, d game.Decision, targets []pacman.Coord) bool {
	action, err := pacman.ParseAction(d.Move)
	nearest, reachable := h.Nearest(targets)
	if err != nil || !reachable {
		return err == nil
	}
	next, steps := h.Neighbor(h.Me(), action), h.Distance(h.Me(), nearest)
	return slices.ContainsFunc(targets, func(target pacman.Coord) bool {
		onFoot := h.Distance(h.Me(), target) == steps && !h.IsWall(next.X, next.Y) && h.Distance(next, target) == steps-1
		shorter := h.Steps(target) > 0 && h.Steps(target) < h.Distance(h.Me(), target) && h.Steps(target) <= steps
		return onFoot || shorter && h.Shortcut(target) == action
	})
}
