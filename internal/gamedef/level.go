package gamedef

// Level is a compiled-in bot as a player meets it: a character with a name and a portrait.
type Level struct {
	Name, Bot string
	// About is a short sentence on how it plays. It may be empty.
	About string
	// Image names its portrait in the skin.
	Image string
}

// LevelOf finds the character that a compiled-in bot plays as.
func (w *Window) LevelOf(bot string) (level Level, found bool) {
	for _, level := range w.Levels {
		if level.Bot == bot {
			return level, true
		}
	}
	return Level{}, false
}
