// Package tune looks for the best values of a bot's named numbers, by playing pairs of games. Then it tests what it has
// found against the start, on seeds that the search never saw. Begin reading at [Tuning.Run]; spsa.go has the method.
package tune

import (
	"context"
	"errors"
	"time"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
)

// Limits of a run.
const (
	MaxParams = 64
	MaxPairs  = 200_000
	// MinPairs is the least for the search, and for the test. Fewer different pairs give no verdict.
	MinPairs = 10
)

const (
	// plotEvery is how often the plot is drawn again during the search.
	plotEvery = 5 * time.Second
	// testPairsPerJob is how many of the test's pairs each job plays before they are saved.
	testPairsPerJob = 4
)

// Tuning is one run. Call FitParams, and then Run.
type Tuning struct {
	Series schedule.Series
	// Player is resolved again with Entries for each set of values, so Entries should build it only once.
	Player  *referee.Entrant
	Entries entry.Config
	// Rivals fill the other seats. Without them the player meets itself, or plays alone.
	Rivals []*referee.Entrant
	Params []Param
	// Pairs is the length of the search, and Batch the number of pairs in each of its steps.
	Pairs, Batch, TestPairs int
	// Jobs is how many pairs are played at once. It has no effect on the result.
	Jobs       int
	SkipChecks bool
	Dir        string

	Warn func(string)
	// Progress is called once the earlier pairs have been read, and whenever more have been played.
	Progress func(Status)

	tuningSeries, testSeries schedule.Series
	sharing                  jobs.Sharing
	folder                   *folder
	search                   *search
	// played has the pairs of the search, and then those of the test.
	played []*pair
}

// Status says how far a run has come.
type Status struct {
	// Played counts the pairs of the search and of the test together.
	Played int
	// Values are the best so far, as NAME=VALUE.
	Values func() []string
}

// Run plays whatever pairs the folder still lacks, and returns the result.
func (t *Tuning) Run(ctx context.Context) (result *Result, err error) {
	defer referee.Release(t.Rivals)
	if err := t.open(ctx); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, t.folder.close()) }()

	t.played, err = t.folder.readPairs(t.Pairs + t.TestPairs)
	if err != nil {
		return nil, err
	}
	t.search = newSearch(t.Params, t.Series.Seed, t.Pairs)
	t.takeSteps()
	t.reportProgress()

	// What has been found is worth a look even if the search was interrupted.
	if err := errors.Join(t.runSearch(ctx), t.savePath(nil)); err != nil {
		return nil, err
	}
	if err := t.runTest(ctx); err != nil {
		return nil, err
	}
	result = t.result()
	return result, errors.Join(t.savePath(result), t.saveResult(result))
}

// open makes no folder for a player that fails its checks.
func (t *Tuning) open(ctx context.Context) error {
	t.tuningSeries, t.testSeries = splitSeries(t.Series, t.TestPairs)
	s, err := t.settings()
	if err != nil {
		return err
	}
	begun, err := hasBegun(t.Dir, s)
	if err != nil {
		return err
	}
	if !begun && !t.SkipChecks {
		if err := t.tryPlayer(ctx); err != nil {
			return err
		}
	}
	t.folder, err = openFolder(t.Dir, s)
	return err
}

// stepEnd returns the number of the first pair after the search's present step.
func (t *Tuning) stepEnd() int {
	return min(len(t.search.leads)+t.Batch, t.Pairs)
}

func (t *Tuning) searchIsOver() bool {
	return len(t.search.leads) == t.Pairs
}

// takeSteps gives the search every step whose pairs have all been played.
func (t *Tuning) takeSteps() {
	for !t.searchIsOver() && t.stepEnd() <= len(t.played) {
		var leads []float64
		for _, p := range t.played[len(t.search.leads):t.stepEnd()] {
			leads = append(leads, p.Lead)
		}
		t.search.step(leads)
	}
}

func (t *Tuning) runSearch(ctx context.Context) error {
	play := func(ctx context.Context, number int) (*pair, error) {
		first, second := t.search.sides(number)
		return t.playPair(ctx, t.tuningSeries, number, first, second)
	}
	plotted := time.Now()
	for !t.searchIsOver() {
		// A bot may take its start well, and break on any other value: on a fraction, say.
		if len(t.played) >= trialPairs && !t.SkipChecks {
			if err := t.checkFaults(t.played); err != nil {
				return err
			}
		}
		if err := t.playUpTo(ctx, t.stepEnd(), play); err != nil {
			return err
		}
		t.takeSteps()
		t.reportProgress()
		if time.Since(plotted) >= plotEvery {
			if err := t.savePath(nil); err != nil {
				return err
			}
			plotted = time.Now()
		}
	}
	return nil
}

// runTest has a fixed length. Stopping when the result looks good would make luck look like progress.
func (t *Tuning) runTest(ctx context.Context) error {
	tuned := t.search.best()
	play := func(ctx context.Context, number int) (*pair, error) {
		return t.playPair(ctx, t.testSeries, number-t.Pairs, tuned, startValues(t.Params))
	}
	total := t.Pairs + t.TestPairs
	for len(t.played) < total {
		end := min(len(t.played)+testPairsPerJob*t.Jobs, total)
		if err := t.playUpTo(ctx, end, play); err != nil {
			return err
		}
		t.reportProgress()
	}
	return nil
}

// playUpTo plays and saves the pairs from the first that is missing, up to the one before end.
func (t *Tuning) playUpTo(ctx context.Context, end int, play func(context.Context, int) (*pair, error)) error {
	first := len(t.played)
	work := func(ctx context.Context, n int) (*pair, error) {
		return play(ctx, first+n)
	}
	keep := func(n int, p *pair) error {
		p.Number = first + n
		// An interruption may leave a gap, and what follows that is played again.
		if p.Number == len(t.played) {
			t.played = append(t.played, p)
		}
		return nil
	}
	err := jobs.InOrder(ctx, end-first, t.Jobs, work, keep)
	return errors.Join(err, t.folder.addPairs(t.played[first:]))
}

func (t *Tuning) reportProgress() {
	values := func() []string {
		var texts []string
		for i, value := range t.search.best() {
			texts = append(texts, t.Params[i].option(value).String())
		}
		return texts
	}
	t.Progress(Status{Played: len(t.played), Values: values})
}
