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

// opacity is how much of the effect shows on the pacman now. Through its last second it blinks, or if calm, is faint.
func (e effect) opacity(calm bool) float64 {
	const ticksPerBlink, faint = 5, 0.5
	switch {
	case e.ticksLeft > pacman.TicksPerSecond:
		return 1
	case calm && e.ticksLeft > 0:
		return faint
	default:
		return float64(e.ticksLeft / ticksPerBlink % 2)
	}
}
