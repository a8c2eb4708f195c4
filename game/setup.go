package game

// Setup is everything that is settled before a game's first decision.
type Setup struct {
	Game string `json:"game"`
	Seed int64  `json:"seed"`
	// BotSeed is what the bots' own seeds are made from. If it is nil they are made from Seed, and a determined bot
	// can then work Seed out from its own.
	BotSeed *int64 `json:"bot_seed,omitempty"`
	Seats   int    `json:"seats"`
	MapName string `json:"map_name,omitempty"`
	// Map is the text of the map, board or opening, so that a record needs no other file.
	Map string `json:"map"`
	// Options are the game's own settings, under the names of their command-line flags.
	Options map[string]string `json:"options,omitempty"`
	Limits  Limits            `json:"limits"`
	// SeatLimits is empty unless a player has odds. Then it has every seat's limits, which replace Limits.
	SeatLimits []Limits `json:"seat_limits,omitempty"`
}

// LimitsOf returns the limits of the player in a seat.
func (s Setup) LimitsOf(seat int) Limits {
	if seat < len(s.SeatLimits) {
		return s.SeatLimits[seat]
	}
	return s.Limits
}

// SeedForBots returns the number from which SeatSeed makes the bots' own seeds.
func (s Setup) SeedForBots() int64 {
	if s.BotSeed != nil {
		return *s.BotSeed
	}
	return s.Seed
}
