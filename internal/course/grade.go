// Package course marks hand-ins of the Pacman course.
package course

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/assets"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/sprites"
)

// Class is what the command line asks for.
type Class struct {
	Folder, Out string
	Series      schedule.Series
	// Staff are the two AIs of the bonus games.
	Staff       []*referee.Entrant
	Confinement process.Confinement
	Jobs        int
	Log         io.Writer
	// Done is told of each sheet, in order, and of how many there are.
	Done func(sheet *Sheet, of int)
}

type grader struct {
	Class
	builder  *builder
	cores    jobs.Machine
	random   *referee.Entrant
	baseSkin *sprites.Skin
	// baseline is the nearest-apple strategy's mean score.
	baseline float64
}

// Grade marks every hand-in, and writes grades.csv and the students' pages.
func (c Class) Grade(ctx context.Context) error {
	defer referee.Release(c.Staff)
	handIns, err := findHandIns(c.Folder, c.Out, c.Log)
	if err != nil {
		return err
	}
	g := &grader{Class: c}
	if err := g.prepare(ctx); err != nil {
		return err
	}
	var sheets []*Sheet
	err = jobs.InOrder(ctx, len(handIns), c.Jobs, func(ctx context.Context, n int) (*Sheet, error) {
		sheet := newSheet(handIns[n].name, n, c.Series.Seed)
		if err := g.mark(ctx, handIns[n], sheet); ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			sheet.Problem = err.Error()
		}
		return sheet, nil
	}, func(_ int, sheet *Sheet) error {
		sheets = append(sheets, sheet)
		c.Done(sheet, len(handIns))
		return sheet.write(c.Out)
	})
	if len(sheets) == 0 {
		return err
	}
	return cmp.Or(err, writeGrades(c.Out, sheets))
}

func (g *grader) prepare(ctx context.Context) (err error) {
	if g.baseSkin, _, err = assets.Skin(""); err != nil {
		return err
	}
	if g.random, err = entry.Resolve(ctx, pacmandef.Game, "random", "random", entry.Config{}); err != nil {
		return err
	}
	if g.builder, err = newBuilder(ctx, g.Confinement); err != nil {
		return err
	}
	baseline, err := g.play(ctx, scoreGames, &referee.Entrant{Seater: referee.Seater{Open: func() referee.Player { return referee.Compiled(nearestApple, referee.StartUp, &referee.HangGuard{}) }}})
	g.baseline = baseline.meanScore()
	return err
}

func (g *grader) mark(ctx context.Context, h handIn, sheet *Sheet) error {
	fsys, closer, err := h.open()
	if err != nil {
		return err
	}
	defer closer.Close()
	if _, err := fs.Stat(fsys, "report.pdf"); err != nil {
		sheet.Parts[partScreenshot].Reason += " There is no report.pdf."
	}
	markMap(fsys, sheet)
	g.markSkin(fsys, sheet)
	homework, extra := g.builder.controllers(fsys)
	sheet.Flags = append(sheet.Flags, flagCopies(homework, extra)...)
	failed := map[string]error{}
	for i, task := range handout.Homeworks {
		parts := []int{partAI11 + i}
		if parts[0] == partAI22 {
			parts = append(parts, partBonus)
		}
		command, buildErr := g.builder.command(ctx, task, homework, extra, failed)
		for _, part := range parts {
			if buildErr != nil {
				sheet.Parts[part].Reason = buildErr.Error()
				continue
			}
			ai := &referee.Entrant{Name: task.Name, Spec: task.File, Seater: pacmandef.Game.Programs.Protocol.Connect(protocol.Program{Command: command})}
			if err := g.markAI(ctx, ai, part, &sheet.Parts[part]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *grader) markAI(ctx context.Context, ai *referee.Entrant, which int, part *Part) error {
	count, rivals := rivalGames, []*referee.Entrant{g.random, g.random, g.random}
	switch which {
	case partAI11:
		count, rivals = strategyGames, nil
	case partAI12:
		count, rivals = scoreGames, nil
	case partAI21:
		count = strategyGames
	case partBonus:
		count = bonusGames
		copy(rivals, g.Staff)
	}
	t, err := g.play(ctx, count, append([]*referee.Entrant{ai}, rivals...)...)
	if err != nil {
		return err
	}
	switch which {
	case partAI11, partAI21:
		share, reason := t.followed(which == partAI21)
		part.Marks, part.Reason = math.Round(2*share*part.Max)/2, reason
	case partAI12:
		part.Reason = fmt.Sprintf("Its mean score was %.1f; it must be above the nearest-apple strategy's %.1f on the same seeds.", t.meanScore(), g.baseline)
		if t.meanScore() > g.baseline {
			part.Marks = part.Max
		}
	default:
		part.Marks, part.Reason = t.places()
	}
	part.Faults = t.faults
	if part.Marks < part.Max {
		part.record = slices.MaxFunc(t.records, func(a, b *game.Record) int { return a.Players[0].Rank - b.Players[0].Rank })
	}
	return nil
}

func markMap(fsys fs.FS, sheet *Sheet) {
	const name = "maps/custom_map.txt"
	part := &sheet.Parts[partMap]
	text, err := readText(fsys, name)
	if err != nil {
		part.Reason = err.Error()
		return
	}
	m, err := pacman.ParseMap(text)
	switch {
	case err != nil:
		part.Reason = name + ": " + err.Error()
	case len(m.CourseProblems()) > 0:
		part.Reason = name + ": " + strings.Join(m.CourseProblems(), "; ")
	default:
		part.Marks, part.Reason = part.Max, "It meets the limits."
		if original, copied := ours[digest([]byte(m.String()))]; copied {
			sheet.Flags = append(sheet.Flags, name+" is the shipped "+original)
		}
	}
}

func (g *grader) markSkin(fsys fs.FS, sheet *Sheet) {
	part := &sheet.Parts[partSkin]
	part.Reason = "Neither imgs_custom/ nor custom_imgs/ has a PNG file that the game uses and that differs from the default's."
	// The hand-in sheet's spelling comes first, as a hand-in may still have the other folder, untouched.
	for _, name := range []string{"custom_imgs", "imgs_custom"} {
		dir, _ := fs.Sub(fsys, name)
		_, report, err := sprites.LoadSkin(dir, g.baseSkin)
		if err != nil || len(report.Changed) == 0 {
			part.Reason = strings.Join(append([]string{part.Reason}, report.Problems...), " ")
			continue
		}
		part.Marks, part.Reason = part.Max, fmt.Sprintf("%s/ has %s unlike the default's.", name, sprites.Count(len(report.Changed), "image"))
		if wall, _ := readText(dir, "wall.png"); ours[digest(wall)] != "" {
			sheet.Flags = append(sheet.Flags, name+"/ has the shipped "+ours[digest(wall)])
		}
		return
	}
}
