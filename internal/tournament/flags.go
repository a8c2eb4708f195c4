package tournament

import (
	"context"
	"errors"
	"fmt"

	"github.com/botcade/botcade/internal/entry"
)

// checkPlayerFlags fails if an option or a limit does not fit the entrants.
//
// A tournament that has begun cannot change those flags, although the entrant that one was meant for may have gone.
// So when it is resumed, that is only worth a warning.
func (t *Tournament) checkPlayerFlags(ctx context.Context, entrants *entrantList, resumed bool) error {
	var names, unbuilt []string
	for _, entrant := range entrants.all {
		names = append(names, entrant.Name)
		if entrant.Failed != "" {
			unbuilt = append(unbuilt, entrant.Name)
		}
	}
	warnings, err := entry.CheckOptions(ctx, t.Series.Game, entrants.playing, unbuilt, t.Entries.Options)
	if err != nil && !errors.As(err, &entry.UsageError{}) {
		return err
	}
	refusal := errors.Join(err, t.Series.Odds.Check(names))
	if refusal != nil && !resumed {
		return entry.UsageError{Err: refusal}
	}
	if refusal != nil {
		warnings = append(warnings, refusal.Error())
	}
	for _, warning := range warnings {
		fmt.Fprintln(t.Log, "warning:", warning)
	}
	return nil
}
