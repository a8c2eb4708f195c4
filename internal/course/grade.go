// Package course marks what students hand in for the Pacman course.
package course

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/botcade/botcade/internal/assets"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

// Class describes a batch of hand-ins to mark.
type Class struct {
	// Folder holds the hand-ins, and Out gets the marks.
	Folder, Out string
	Series      schedule.Series
	// Staff are the teachers' two AIs, which are the rivals in the bonus games.
	Staff []*referee.Entrant
	// Entries says how the students' code is built and run.
	Entries entry.Config
	// Jobs is how many hand-ins are marked at once.
	Jobs int
	Log  io.Writer
	// Done is called with each sheet in order, and with the number of hand-ins.
	Done func(sheet *Sheet, of int)
}

// grader holds what is the same for every hand-in.
type grader struct {
	Class
	builder     *builder
	sharing     jobs.Sharing
	randomBot   *referee.Entrant
	defaultSkin *sprites.Skin
	// scoreToBeat is the mean score of the nearest-apple strategy.
	scoreToBeat float64
}

// Grade marks every hand-in, and writes grades.csv and a page for each student.
// If it is interrupted, it still writes the marks so far.
func (c Class) Grade(ctx context.Context) error {
	defer referee.Release(c.Staff)
	handIns, err := findHandIns(c.Folder, c.Out, c.Log)
	if err != nil {
		return err
	}
	g, err := newGrader(ctx, c)
	if err != nil {
		return err
	}
	sheets, err := g.markAll(ctx, handIns)
	if len(sheets) == 0 {
		return err
	}
	return errors.Join(err, writeGrades(c.Out, sheets))
}

func newGrader(ctx context.Context, class Class) (*grader, error) {
	g := &grader{Class: class}
	var err error
	g.defaultSkin, err = assets.DefaultSkin()
	if err != nil {
		return nil, err
	}
	g.randomBot, err = entry.Resolve(ctx, pacmandef.Game, "random", "random", entry.Config{})
	if err != nil {
		return nil, err
	}
	g.builder, err = newBuilder(ctx, class.Entries.Confinement)
	if err != nil {
		return nil, err
	}
	records, err := g.play(ctx, scoreGames, nearestAppleEntrant(), nil)
	if err != nil {
		return nil, err
	}
	g.scoreToBeat = meanScore(records)
	return g, nil
}

// markAll writes each student's page as soon as it is ready. With an error, it returns the sheets so far.
func (g *grader) markAll(ctx context.Context, handIns []handIn) ([]*Sheet, error) {
	markOne := func(ctx context.Context, n int) (*Sheet, error) {
		sheet := newSheet(handIns[n].name, n, g.Series.Seed)
		err := g.markHandIn(ctx, handIns[n], sheet)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if machine.Failed(err) {
			return nil, fmt.Errorf("cannot mark %q: %w", sheet.Name, err)
		}
		// One bad hand-in must not keep the rest of the class from being marked.
		if err != nil {
			sheet.Problem = err.Error()
		}
		return sheet, nil
	}

	var sheets []*Sheet
	addSheet := func(_ int, sheet *Sheet) error {
		sheets = append(sheets, sheet)
		g.Done(sheet, len(handIns))
		return sheet.write(g.Out)
	}

	err := jobs.InOrder(ctx, len(handIns), g.Jobs, markOne, addSheet)
	return sheets, err
}

func (g *grader) markHandIn(ctx context.Context, h handIn, sheet *Sheet) error {
	folder, closer, err := h.open()
	if err != nil {
		return err
	}
	defer closer.Close()

	if err := markAssets(folder, g.defaultSkin, sheet); err != nil {
		return err
	}
	return g.markAIs(ctx, folder, sheet)
}
