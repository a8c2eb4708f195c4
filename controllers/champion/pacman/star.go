package pacman

import "github.com/botcade/botcade/game/pacman"

// starWeights says how the champion plays for the star.
type starWeights struct {
	// These are the shares of the star's value that we gain by having boots or a cloak when it returns.
	readyBoots float32
	readyCloak float32
	// leashSteps is how far we go from a star that we guard.
	leashSteps float32
	// We take that star for a gain of patience times the largest theft. From that we deduct
	// waitCost, and impatience for each tick that the star has lain there.
	patience   float32
	waitCost   float32
	impatience float32
	// safeLead is the lead, for each tick of the game that is left, with which we take the star only if we must.
	safeLead float32
	// chaseCost is what we could collect in a tick, in place of chasing.
	chaseCost float32
	// noticeTicks is how near we expect to get before a rival runs.
	noticeTicks float32
	// escapeTicks is the time that we want to have to spare when we run.
	escapeTicks float32
}

// theftValue returns by how much robbing a rival would raise our lead over the best rival. A theft takes half of
// the victim's score. So it counts up to twice from the best rival, which is the one that we have to beat.
func theftValue(h *pacman.Helper, index int) float32 {
	loot := h.PacmanScore(index) / 2
	bestBefore := 0
	bestAfter := 0
	for other := 1; other < h.PacmanCount(); other++ {
		score := h.PacmanScore(other)
		bestBefore = max(bestBefore, score)
		if other == index {
			score -= loot
		}
		bestAfter = max(bestAfter, score)
	}
	return float32(loot + bestBefore - bestAfter)
}

// starValue returns what is at stake in the star: what a rival could take from
// us with it, and what we could take from an average rival.
func starValue(h *pacman.Helper) float32 {
	const (
		rivalCount = 3
		// Not every star leads to a theft.
		theftChance = 0.55
	)
	stakes := float32(h.PacmanScore(self) / 2)
	for other := 1; other < h.PacmanCount(); other++ {
		stakes += theftValue(h, other) / rivalCount
	}
	return stakes * theftChance
}

// expectStar tells the planner in how many ticks the star returns. That is below 0 if it is back already.
func (p *planner) expectStar(h *pacman.Helper, dueTicks int) {
	// A star that comes with less of the game left than this hardly matters.
	const shortestUse = 30

	p.starDueTicks = dueTicks
	p.nextStarValue = 0
	if dueTicks > 0 && dueTicks+shortestUse < h.TicksLeft() {
		p.nextStarValue = starValue(h)
	}
}

// readiness returns what it is worth toward the next star to have some power-ups, some ticks from now.
// The star may appear anywhere, so whoever has boots and a cloak then is likely to win the race and the chase.
func (p *planner) readiness(ticks int, left powerUps) float32 {
	const (
		// The race and the chase take about this long.
		usefulTicks = 180
		// A power-up that is taken this long after the star's return still helps.
		lateTicks = 30
	)

	waitTicks := p.starDueTicks - ticks
	if waitTicks <= -lateTicks {
		return 0
	}
	boots := float32(min(max(0, left.boots-waitTicks), usefulTicks))
	cloak := float32(min(max(0, left.cloak-waitTicks), usefulTicks))
	share := product(p.weights.star.readyBoots, boots) + product(p.weights.star.readyCloak, cloak)
	return product(share, p.nextStarValue/usefulTicks)
}

// catchChance is a tour's quick guess at how likely we are to rob a victim. The chase starts after some
// ticks, from the cell where the victim is now, and we then have the given power-ups.
func catchChance(target *stop, ticks int, left powerUps) float32 {
	const (
		chanceOnFoot    = 0.55
		chanceWithCloak = 0.6
		chanceIfFaster  = 0.8
		// With less of the star left than this, the chance shrinks in proportion.
		fullChaseTicks = 60
	)

	victimSafeTicks := max(0, target.victimSafeTicks-ticks)
	if left.star <= victimSafeTicks {
		return 0
	}
	chance := float32(chanceOnFoot)
	switch {
	case left.boots > 0 && target.victimBootsTicks <= ticks:
		chance = chanceIfFaster
	case left.cloak > 0:
		chance = chanceWithCloak
	}
	if victimSafeTicks > 0 {
		// The victim has time to get away before we may touch it.
		chance /= 2
	}
	return chance * min(1, float32(left.star)/fullChaseTicks)
}
