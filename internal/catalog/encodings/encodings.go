// Package encodings says how each game looks to a learner. It is apart from the games' own packages, because the
// browser build has no use for it. docs/learning.md describes the arrays.
package encodings

import (
	"fmt"

	"github.com/botcade/botcade/internal/learn"
)

// Find returns the encoding of the game that has a name.
func Find(name string) (learn.Encoding, error) {
	switch name {
	case "pacman":
		return learn.Encoding{New: newPacman, Read: readPacman}, nil
	case "ballfight":
		return learn.Encoding{New: newBallFight, Read: readBallFight}, nil
	case "ataxx":
		return learn.Encoding{New: newAtaxx, Read: readAtaxx, RewardsWin: true}, nil
	default:
		return learn.Encoding{}, fmt.Errorf("%s has no environment for learning", name)
	}
}
