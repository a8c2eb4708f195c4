package scenes

import (
	"image"

	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/game/ballfight"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// face is what the window needs to know of a game.
type face struct {
	pitch   string
	icons   []string
	lessons []lesson
	// levels are the easy, medium and hard opponents.
	levels [3]string
	// noMap words what an empty map field means.
	noMap string
	// options shows the game's own settings on the set-up screen.
	options func(s *setupScene, f *ui.Frame, area *image.Rectangle)
	// forcedMove is no choice of the player's, so undo goes past it.
	forcedMove string
	// hand plays a turn for a person. It is nil for a game that runs in real time.
	hand func(t *table) hand
	// draft starts the editor on a map's text, which may be empty. It is nil for a game that has no editor.
	draft func(text string) draft
}

type lesson struct{ icon, title, text string }

var iconColors = ballfight.RandomMap(ballfight.Options{Width: 1, Height: 1, Types: 8}, 0).Colors

// drawIcon draws the i-th of some icons; a ball gets that type's colour.
func (face) drawIcon(f *ui.Frame, name string, i int, box image.Rectangle) {
	if name == "ball" {
		f.Ball(i+1, iconColors[i], box)
	} else {
		f.Icon(name, box, sprites.Plain)
	}
}

func faceOf(g *gamedef.Game) face {
	switch g {
	case ballfightdef.Game:
		return face{
			pitch: "Turn the board, and pop the biggest groups.", icons: []string{"ball", "ball", "ball"},
			levels: [3]string{"easy", "greedy", "champion"}, noMap: "a random board",
			options: ballFightOptions, hand: newBallFightHand, draft: newBallDraft,
			lessons: []lesson{
				{"ball", "Pop groups", "Take turns to click a ball. It pops, with all the balls of its kind that are joined to it."},
				{"ball", "Bigger is better", "n balls score n×n: three make 9, and ten make 100. Mind what you leave for your rival."},
				{"ball", "Turn the board", "Before you shoot, Q and E turn the board, and the balls fall anew. You may turn it back."},
				{"shooter2", "The end", "The game ends when the board is empty, or both pass (X) in one round. More points wins."},
				{"shooter1", "Stuck?", "H gives a hint, and U takes your move back. Arrows and Enter aim and shoot too."},
			},
		}
	case ataxxdef.Game:
		return face{
			pitch: "Spread your stones, and flip your rival's.", icons: []string{"stone1", "stone2", "stone1"},
			levels: [3]string{"easy", "medium", "champion"}, noMap: "the standard board",
			options: ataxxOptions, hand: newAtaxxHand, forcedMove: ataxx.Pass().String(),
			lessons: []lesson{
				{"stone1", "Copy", "Click a free cell next to one of your stones, and a new stone grows there."},
				{"stone1", "Or jump", "Click a stone and then a free cell two away, or drag it. A jump leaves a hole behind."},
				{"stone2", "Flip", "Every rival stone next to where you land becomes yours."},
				{"block", "The end", "When nobody can move, more stones wins. You also lose if your clock runs out."},
				{"shooter1", "Stuck?", "H gives a hint, and U takes your move back. Arrows and Enter move too."},
			},
		}
	default:
		hard := "champion"
		if !g.Bots.Has(hard) {
			hard = "ai2-2" // The course's hand-out has no champion.
		}
		return face{
			pitch: "Out-eat three rivals, or race the clock alone.", icons: []string{"pacman1", "apple", "pineapple"},
			levels: [3]string{"easy", "medium", hard}, noMap: "the sprout map",
			options: pacmanOptions, draft: newMazeDraft,
			lessons: []lesson{
				{"pacman1", "Score the most in two minutes", "Steer with the arrows, WASD, a gamepad or a swipe. Gaps in the border lead to the other side."},
				{"pineapple", "Eat", "An apple is worth 5 points, and a pineapple 50. They grow back somewhere else."},
				{"boots", "Boots", "You run twice as fast for five seconds."},
				{"cloak", "Cloak", "You walk through walls for five seconds, into sealed rooms too."},
				{"star", "Star", "Touch a rival while it lasts, and half of their score is yours. Run when a rival has it!"},
			},
		}
	}
}
