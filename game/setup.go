package game

// Setup is everything that is settled before a game's first decision.
type Setup struct {
	Game    string `json:"game"`
	Seed    int64  `json:"seed"`
	Seats   int    `json:"seats"`
	MapName string `json:"map_name,omitempty"`
	// Map is the text of the map, board or opening, so that a record needs no other file.
	Map string `json:"map"`
	// Options are the game's own settings, under the names of their command-line flags.
	Options map[string]string `json:"options,omitempty"`
	Limits  Limits            `json:"limits"`
}
