package pacman

// These are the versions of the rules that a record can have. A State plays the records of both.
const (
	// RulesVersion is the first. In it a bot is asked again while its answer is overdue, so one long pause is many
	// faults.
	RulesVersion = 1
	// NewestRulesVersion is that of new games. It changes when the same seed and the same bots would give another game.
	NewestRulesVersion = 2
)

// Times, in ticks.
const (
	TicksPerSecond = 60
	GameTicks      = 120 * TicksPerSecond
	// MoveTicks is the time from one cell to the next; boots halve it.
	MoveTicks = 8
	// SpeedupTicks is how long boots last.
	SpeedupTicks = 300
	// GhostTicks is how long a cloak lasts.
	GhostTicks = 300
	// PowerupTicks is how long a star lasts.
	PowerupTicks = 150
	// NoDeadTicks is how long the victim of a theft is safe from the next one.
	NoDeadTicks = 90
	// SilenceTicks is how long an answer may be overdue before its pacman is out.
	SilenceTicks = 10 * TicksPerSecond

	// faultRestTicks is how long a pacman must rest after a fault.
	faultRestTicks = 8
)

// A pacman between two cells is tracked in eighths of a cell. Speeds are in eighths a tick.
const (
	eighthsPerCell = 8
	normalSpeed    = 1
	bootsSpeed     = 2
)

const (
	// MaxFaults is the number of faults after which a pacman rests for good.
	MaxFaults = 20
	maxSeats  = 4
)

// TravelTicks is how long a number of steps takes with boots that last for speedup ticks.
func TravelTicks(steps, speedup int) int {
	const fastMoveTicks = MoveTicks / bootsSpeed
	// The division rounds up, because a step that begins with boots is fast to its end.
	stepsWithBoots := (speedup + fastMoveTicks - 1) / fastMoveTicks
	fastSteps := min(steps, stepsWithBoots)
	return fastSteps*fastMoveTicks + (steps-fastSteps)*MoveTicks
}
