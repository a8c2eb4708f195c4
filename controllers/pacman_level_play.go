package controllers

import (
	"math/rand/v2"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
)

// levelPacman plays level1 to level7. Like a person, it picks a target, runs there, and then looks for the next.
// It uses only integers and its own seed, so it plays alike on every machine.
type levelPacman struct {
	*pacmanTemperament
	rng *rand.Rand

	target pacman.Coord
	// stepsToLook counts down to the next look round. At 0 there is no target.
	stepsToLook int
	// waitTicks is how long it will still stand.
	waitTicks int
	// heading is its last action.
	heading pacman.Action
	// justSlipped keeps it from missing two turns in a row.
	justSlipped bool
}

func (bot *levelPacman) Initialize(h *pacman.Helper) {
	bot.rng = game.NewRand(h.Seed())
}

func (bot *levelPacman) Decide(h *pacman.Helper) pacman.Action {
	bot.heading = bot.fumble(h, bot.intend(h))
	return bot.heading
}

// intend returns the step that the bot means to take.
func (bot *levelPacman) intend(h *pacman.Helper) pacman.Action {
	if thief, found := bot.nearThief(h); found {
		bot.stepsToLook = 0
		bot.waitTicks = 0
		return bot.runFrom(h, thief)
	}
	hunting := bot.robs && h.PacmanPowerupCD(0) > 0
	if h.Me() == bot.target && bot.heading != pacman.Stay {
		bot.stepsToLook = 0
		if !hunting {
			bot.waitTicks = bot.rng.IntN(bot.dither + 1)
		}
	}
	if bot.waitTicks > 0 {
		bot.waitTicks--
		return pacman.Stay
	}

	if bot.stepsToLook == 0 || hunting || bot.stepsTo(h, bot.target) <= 0 {
		target, found := bot.chooseTarget(h)
		if !found {
			// Looking again at every tick would be a waste.
			bot.waitTicks = pacman.MoveTicks
			return pacman.Stay
		}
		bot.target = target
		bot.stepsToLook = bot.fixation
	}
	bot.stepsToLook--
	if bot.crossesWalls {
		return h.Shortcut(bot.target)
	}
	return h.Toward(bot.target)
}

// fumble sometimes presses the key for a turn too late. The pacman then runs past the corner, or into the wall.
func (bot *levelPacman) fumble(h *pacman.Helper, intended pacman.Action) pacman.Action {
	turns := intended != bot.heading && intended != pacman.Stay && bot.heading != pacman.Stay
	if !turns {
		return intended
	}
	bot.justSlipped = !bot.justSlipped && bot.rng.IntN(100) < bot.lateTurns
	if !bot.justSlipped {
		return intended
	}
	ahead := h.Neighbor(h.Me(), bot.heading)
	if h.IsWall(ahead.X, ahead.Y) {
		bot.waitTicks = pacman.MoveTicks
		return pacman.Stay
	}
	return bot.heading
}

// stepsTo is the length of the way that the bot would take to a cell, or -1 if it knows of none.
func (bot *levelPacman) stepsTo(h *pacman.Helper, cell pacman.Coord) int {
	if bot.crossesWalls {
		return h.Steps(cell)
	}
	return h.Distance(h.Me(), cell)
}

// nearThief returns the cell of a rival with the star, if that is near enough to alarm the bot.
func (bot *levelPacman) nearThief(h *pacman.Helper) (pacman.Coord, bool) {
	if bot.alertness == 0 || h.PacmanNoDeadCD(0) > 0 {
		return pacman.Coord{}, false
	}
	for rival := 1; rival < h.PacmanCount(); rival++ {
		if h.PacmanPowerupCD(rival) > 0 {
			steps := h.Distance(h.PacmanCoord(rival), h.Me())
			return h.PacmanCoord(rival), steps >= 0 && steps <= bot.alertness
		}
	}
	return pacman.Coord{}, false
}

// runFrom takes a step away from a thief. It does not think of dead ends.
func (bot *levelPacman) runFrom(h *pacman.Helper, thief pacman.Coord) pacman.Action {
	now := h.Distance(thief, h.Me())
	escape := pacman.Stay
	for _, direction := range pacman.Directions() {
		leadsAway := h.Distance(thief, h.Neighbor(h.Me(), direction)) > now
		if leadsAway && (escape == pacman.Stay || direction == bot.heading) {
			escape = direction
		}
	}
	return escape
}
