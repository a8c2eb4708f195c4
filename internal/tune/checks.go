package tune

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/referee"
)

// trialPairs is how many pairs a number gets to show that it changes a move.
const trialPairs = 8

// FitParams asks the player which numbers it has, and makes the parameters agree with that. It fails with an
// entry.UsageError if one does not fit.
func (t *Tuning) FitParams(ctx context.Context) error {
	declared, takesAny, err := entry.DeclaredOptions(ctx, t.Series.Game, t.Player)
	if errors.Is(err, referee.ErrNoGreeting) {
		return fmt.Errorf("%s does not start; `botcade check` says why", t.Player.Name)
	}
	if err != nil {
		return err
	}
	for i, p := range t.Params {
		option, found := p.option(0).FindIn(declared)
		switch {
		case found:
			t.Params[i], err = p.fitTo(option)
		case !takesAny:
			err = t.noSuchNumber(declared)
		}
		if err == nil {
			err = t.checkGivenOnce(i)
		}
		if err != nil {
			return entry.UsageError{Err: fmt.Errorf("--param %s: %w", p.Name, err)}
		}
	}
	return nil
}

func (t *Tuning) noSuchNumber(declared []referee.DeclaredOption) error {
	if len(declared) == 0 {
		return fmt.Errorf("%s has no named numbers; give it the method Numbers, as docs/tuning.md shows", t.Player.Name)
	}
	var options []string
	for _, option := range declared {
		options = append(options, option.String())
	}
	return fmt.Errorf("%s has no such number; it has %s", t.Player.Name, strings.Join(options, ", "))
}

// checkGivenOnce fails if an earlier parameter, or an option, sets the same number as parameter i.
func (t *Tuning) checkGivenOnce(i int) error {
	p := t.Params[i]
	if slices.ContainsFunc(t.Params[:i], func(other Param) bool { return other.variable() == p.variable() }) {
		return errors.New("it is given twice")
	}
	for _, option := range t.Entries.Options {
		if p.option(0).HasName(strings.TrimPrefix(option.Key, t.Player.Name+".")) {
			return fmt.Errorf("--option %s sets it too; to start there, write %s=LOW:HIGH:%s",
				option, p.Name, option.Value)
		}
	}
	return nil
}

// tryPlayer plays a few games, to find what would waste a whole run: a broken bot, or a number that it never reads.
func (t *Tuning) tryPlayer(ctx context.Context) error {
	start := startValues(t.Params)
	trial, err := t.playPair(ctx, t.tuningSeries, 0, start, start)
	if err != nil {
		return err
	}
	if err := t.checkFaults([]*pair{trial}); err != nil {
		return err
	}
	for i, p := range t.Params {
		if trial.wentAlike() {
			err = t.tryParam(ctx, i)
		} else if !p.declared {
			t.Warn(fmt.Sprintf("%s plays one seed in different ways, so there is no telling whether it knows %s; %s",
				t.Player.Name, p.Name, t.howItArrives(p)))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// tryParam plays the low end of a range against other values, until the games differ. The high end is not enough,
// since both ends may be so bad that they play alike.
func (t *Tuning) tryParam(ctx context.Context, i int) error {
	p := t.Params[i]
	tried := []float64{p.Low}
	texts := []string{p.option(p.Low).String()}
	for _, value := range []float64{p.High, p.Start, p.valueAt(0.5)} {
		if slices.Contains(tried, value) {
			continue
		}
		differs, err := t.differsFromLow(ctx, i, value)
		if err != nil || differs {
			return err
		}
		tried = append(tried, value)
		texts = append(texts, p.option(value).String())
	}
	finding := fmt.Sprintf("%s made the same moves with %s, on all of %d seeds",
		t.Player.Name, strings.Join(texts, " and "), trialPairs)
	if p.declared {
		t.Warn(finding + "; what comes out for it may be only luck")
		return nil
	}
	return fmt.Errorf("%s, so it seems not to know that number; %s. If it matters only rarely, add --skip-checks",
		finding, t.howItArrives(p))
}

// differsFromLow reports whether a value of parameter i gives other moves than the low end of its range.
func (t *Tuning) differsFromLow(ctx context.Context, i int, value float64) (bool, error) {
	low := startValues(t.Params)
	low[i] = t.Params[i].Low
	other := startValues(t.Params)
	other[i] = value
	var trials []*pair
	for set := range trialPairs {
		trial, err := t.playPair(ctx, t.tuningSeries, set, low, other)
		if err != nil {
			return false, err
		}
		if !trial.wentAlike() {
			return true, nil
		}
		trials = append(trials, trial)
	}
	// Two bots that crash make the same moves too.
	return false, t.checkFaults(trials)
}

func (t *Tuning) howItArrives(p Param) string {
	if t.Series.Game.Programs.HasOptions {
		return fmt.Sprintf("it is sent as \"setoption name %s value …\"", p.Name)
	}
	return "it must read the environment variable " + p.variable()
}

// checkFaults fails if the player had a fault in every game of some pairs.
func (t *Tuning) checkFaults(pairs []*pair) error {
	var causes faults.Tally
	for _, p := range pairs {
		if min(p.Faulty[0], p.Faulty[1]) == 0 {
			return nil
		}
		causes.Merge(p.Causes)
	}
	var list strings.Builder
	causes.Print(&list, t.Player.Name)
	return fmt.Errorf("%s has faults on both sides of every pair so far; mend that first, or add --skip-checks\n%s",
		t.Player.Name, strings.TrimRight(list.String(), "\n"))
}
