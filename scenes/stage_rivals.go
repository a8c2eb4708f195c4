package scenes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/career"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/scenes/internal/worldmap"
	"github.com/botcade/botcade/sprites"
)

const personInStage = "You"

// stageRival is whom or what a stage is played against.
type stageRival struct {
	name, about string
	icon        gamedef.Icon
}

// rivalOf gives the strongest of several rivals.
func rivalOf(stage *career.Stage) stageRival {
	switch {
	case len(stage.Rivals) == 0:
		return stageRival{
			name:  "Against the clock",
			about: "No rival is in your way.",
			icon:  pictureIcon(worldmap.Clock),
		}
	case stage.IsPuzzle():
		return stageRival{
			name:  "A puzzle in " + sprites.Count(stage.Moves, "move"),
			about: "Your rival always finds the best reply.",
			icon:  pictureIcon(worldmap.Puzzle),
		}
	}
	for i, level := range slices.Backward(stage.Game.Window.Levels) {
		if slices.Contains(stage.Rivals, level.Bot) && level.Image != "" {
			name := fmt.Sprintf("%s, level %d", level.Name, i+1)
			if len(stage.Rivals) > 1 {
				name += ", and " + sprites.Count(len(stage.Rivals)-1, "other")
			}
			return stageRival{name: name, about: level.About, icon: gamedef.SkinIcon(level.Image)}
		}
	}
	return stageRival{name: "Against " + strings.Join(stage.Rivals, ", "), icon: gamedef.SkinIcon("shooter2")}
}

// namesIn returns the players' names by seat.
func namesIn(stage *career.Stage) []string {
	var names []string
	for _, bot := range stage.Rivals {
		name := bot
		if level, found := stage.Game.Window.LevelOf(bot); found {
			name = level.Name
		} else if bot == career.Perfect {
			name = "Rival"
		}
		names = append(names, characterName(name, names))
	}
	return slices.Insert(names, stage.Seat, personInStage)
}

// castOf leaves out the map's name and the seed, which mean nothing to the player of a stage.
func castOf(stage *career.Stage) sprites.Cast {
	cast := sprites.Cast{Setup: stage.Setup(), Names: namesIn(stage), SecretSeed: true}
	cast.Setup.MapName = ""
	for _, bot := range stage.Rivals {
		level, _ := stage.Game.Window.LevelOf(bot)
		cast.Portraits = append(cast.Portraits, level.Image)
	}
	cast.Portraits = slices.Insert(cast.Portraits, stage.Seat, "")
	return cast
}
