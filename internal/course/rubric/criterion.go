package rubric

import (
	"fmt"

	"github.com/botcade/botcade/internal/report"
)

// Shares are whole thousandths, so that the figure on the page is exactly the one that gives the marks.
const wholeShare = 1000

// scale is the shares between which marks rise evenly from none to all.
type scale struct{ none, all int }

var (
	// rewardScale is for the share of right steps. A right AI has them all, and this leaves room for a late answer
	// or two. In a corridor, half of a random walk's steps are right.
	rewardScale = scale{none: 600, all: 990}
	// penaltyScale is for the share of steps toward a lure. A lost AI takes some by accident.
	penaltyScale = scale{none: 250, all: 750}
)

// marks rounds down to half a mark.
func (s scale) marks(share int, maxMarks float64) float64 {
	share = min(s.all, max(s.none, share))
	halfMarks := int(2*maxMarks) * (share - s.none) / (s.all - s.none)
	return float64(halfMarks) / 2
}

func (s scale) String() string {
	return fmt.Sprintf("none at %d%% to all at %d%%", s.none/10, s.all/10)
}

// count is some steps, and how many of them were of the kind that is looked for.
type count struct{ hits, steps int }

// share rounds down. It is 0 if there were no steps.
func (c count) share() int {
	return wholeShare * c.hits / max(1, c.steps)
}

func (c count) percent() string {
	return report.Number(float64(c.share())/10) + "%"
}

func (c count) String() string {
	return fmt.Sprintf("%d of %d", c.hits, c.steps)
}

// criterion counts one kind of step in each game.
type criterion struct {
	games [strategyGames]count
	// example is the first step that counted against the AI.
	example Citation
}

func (c *criterion) add(game int, isHit bool) {
	c.games[game].steps++
	if isHit {
		c.games[game].hits++
	}
}

func (c *criterion) total() count {
	var total count
	for _, game := range c.games {
		total.hits += game.hits
		total.steps += game.steps
	}
	return total
}
