package scenes

import (
	"image"

	"github.com/botcade/botcade/game/ataxx"

	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/scenes/internal/ui"
)

// face is what the window needs to know of a game.
type face struct {
	// lineup is who plays until the user says otherwise.
	lineup []string
	// noMap words what an empty map field means.
	noMap string
	// options shows the game's own settings on the set-up screen.
	options func(s *setupScene, f *ui.Frame, area *image.Rectangle)
	// forcedMove is no choice of the player's, so undo goes past it.
	forcedMove string
	// hand plays a turn for a person. It is nil for a game that runs in real time.
	hand func(t *table) hand
}

func faceOf(g *games.Game) face {
	switch g {
	case games.BallFight:
		return face{lineup: []string{"", "greedy"}, noMap: "a random board", options: ballFightOptions, hand: newBallFightHand}
	case games.Ataxx:
		return face{lineup: []string{"", "greedy"}, noMap: "the standard board", options: ataxxOptions, hand: newAtaxxHand, forcedMove: ataxx.Pass().String()}
	default:
		return face{lineup: []string{"", "ai2-1", "ai1-1", "random"}, noMap: "the sprout map", options: pacmanOptions}
	}
}
