package referee

import (
	"fmt"
	"time"

	"github.com/botcade/botcade/game"
)

// Rules starts games of one kind.
type Rules struct {
	// Version counts from 1. The states from New must play the records of every earlier version too.
	Version int
	New     func(game.Setup) (game.State, error)
	// Pauses is empty unless the game has that rule.
	Pauses Pauses
}

// CheckVersion fails unless these rules are of a version, or of a later one. The error lacks its subject, as in
// "the record " + "was made under …".
func (r Rules) CheckVersion(version int) error {
	if version < 1 || version > r.Version {
		return fmt.Errorf("was made under rules version %d, and this botcade has version %d; "+
			"use the botcade that made it", version, r.Version)
	}
	return nil
}

// MaxSilence is how long a late answer is waited for. It is 0 in a version that has no pauses.
func (r Rules) MaxSilence() time.Duration {
	if r.Pauses.Since == 0 || r.Version < r.Pauses.Since {
		return 0
	}
	return r.Pauses.timeOf(r.Pauses.MaxSteps)
}
