package gamedef

import "fmt"

// Level is a compiled-in bot as a player meets it: a character with a name and a portrait.
type Level struct {
	Name, Bot string
	// About is a short sentence on how it plays. It may be empty.
	About string
	// Image names its portrait in the skin.
	Image string
}

// characterNames suit the creatures of any skin, and are short enough for a card on a phone.
var characterNames = [...]string{"Pip", "Bobo", "Gulp", "Miso", "Rusty", "Sage", "Blaze", "Apex"}

// Characters returns the bots level1 to level8 as the characters whom the games share, given how each plays.
func Characters(abouts [len(characterNames)]string) []Level {
	var levels []Level
	for i, name := range characterNames {
		bot := fmt.Sprintf("level%d", i+1)
		levels = append(levels, Level{Name: name, Bot: bot, About: abouts[i], Image: bot})
	}
	return levels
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
