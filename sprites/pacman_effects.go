package sprites

import "github.com/botcade/botcade/game/pacman"

// effect is something that a pacman has for a limited time.
type effect struct {
	// icon is the name of its image.
	icon       string
	ticksLeft  int
	totalTicks int
}

// effectsOf returns every effect, also those that have no ticks left.
func effectsOf(player pacman.Pacman) []effect {
	return []effect{
		{
			icon:       "boots",
			ticksLeft:  player.Speedup,
			totalTicks: pacman.SpeedupTicks,
		},
		{
			icon:       "cloak",
			ticksLeft:  player.Ghost,
			totalTicks: pacman.GhostTicks,
		},
		{
			icon:       "star",
			ticksLeft:  player.Powerup,
			totalTicks: pacman.PowerupTicks,
		},
		{
			icon:       "shield",
			ticksLeft:  player.NoDead,
			totalTicks: pacman.NoDeadTicks,
		},
	}
}

// isVisible reports whether the effect shows on the pacman now. It blinks through its last second.
func (e effect) isVisible() bool {
	const ticksPerBlink = 5
	if e.ticksLeft > pacman.TicksPerSecond {
		return true
	}
	return (e.ticksLeft/ticksPerBlink)%2 == 1
}
