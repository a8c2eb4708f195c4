package course

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/handin"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/course/rubric"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/sprites"
)

// work is what has been read of a hand-in.
type work struct {
	code   *homework.Code
	assets *rubric.Assets
	report []byte
	notes  []string
	// skin is nil if the hand-in has none. It can be read only while the hand-in is open.
	skin fs.FS
}

// readWork's errors are always the machine's.
func readWork(opened *handin.Work) (*work, error) {
	w := &work{}
	var err error
	w.code, err = homework.Read(opened.Folder)
	if err != nil {
		return nil, err
	}
	w.assets, err = rubric.MarkAssets(opened.Folder)
	if err != nil {
		return nil, err
	}
	if w.assets.SkinFolder != "" {
		w.skin, err = fs.Sub(opened.Folder, w.assets.SkinFolder)
		if err != nil {
			return nil, err
		}
	}
	w.notes = slices.Concat(opened.Notes, w.code.Notes, w.assets.Flags)
	w.report, err = opened.Report()
	if machine.Failed(err) {
		return nil, err
	}
	if err != nil {
		w.notes = append(w.notes, err.Error())
	}
	return w, nil
}

// hash covers all that a sheet is made from. It does not change if the same files are merely zipped again.
func (w *work) hash() string {
	return files.Tree{
		"code":    []byte(w.code.Hash()),
		"assets":  []byte(w.assets.Files.Hash()),
		"reasons": []byte(w.assets.Map.Reason + "\n" + w.assets.Skin.Reason),
		"report":  w.report,
		"notes":   []byte(strings.Join(w.notes, "\n")),
	}.Hash()
}

// marker marks hand-ins. It can mark several at once.
type marker struct {
	run     Run
	builder *homework.Builder
	// rubric plays games to get ready, so it waits until a hand-in needs it.
	rubric func() (*rubric.Rubric, error)
}

func newMarker(ctx context.Context, run Run) *marker {
	return &marker{
		run:     run,
		builder: homework.NewBuilder(run.Confinement),
		rubric: sync.OnceValues(func() (*rubric.Rubric, error) {
			return rubric.New(ctx, run.Settings.Series(), run.Staff)
		}),
	}
}

// marking is what came of looking at a hand-in.
type marking struct {
	sheet *Sheet
	// kept is set if sheet is the earlier one, which still holds. Otherwise forTeacher has the files that show the
	// hand-in, by the endings of their names.
	kept       bool
	forTeacher files.Tree
	// isOlder is set if the hand-in is one that the earlier sheet's has replaced.
	isOlder bool
}

// mark returns an error only if the machine has failed or the run was stopped. earlier may be nil.
func (m *marker) mark(ctx context.Context, h handin.HandIn, stem string, earlier *Sheet) (*marking, error) {
	sheet := &Sheet{Name: h.Name, Settings: m.run.Settings, Rubric: rubric.Version, stem: stem}
	opened, err := h.Open()
	if machine.Failed(err) {
		return nil, err
	}
	if err != nil {
		// One bad hand-in must not keep the rest of the class from being marked.
		sheet.Problem = err.Error()
		switch {
		case earlier != nil && earlier.Problem == "":
			// The cause may be on the teacher's side, such as a file that has moved, so good marks stay.
			return &marking{sheet: earlier.withUnread(sheet.Problem), kept: true}, nil
		case earlier != nil && earlier.Problem == sheet.Problem:
			return &marking{sheet: earlier, kept: true}, nil
		default:
			return &marking{sheet: sheet}, nil
		}
	}
	result, err := m.markOpened(ctx, opened, sheet, earlier)
	return result, errors.Join(err, opened.Close())
}

func (m *marker) markOpened(ctx context.Context, opened *handin.Work, sheet, earlier *Sheet) (*marking, error) {
	w, err := readWork(opened)
	if err != nil {
		return nil, err
	}
	sheet.Hash = w.hash()
	if m.stillHolds(earlier, sheet.Hash) {
		return &marking{sheet: earlier.withUnread(""), kept: true}, nil
	}
	// The class's first download still holds the work that a student has since sent again.
	if earlier != nil && slices.Contains(earlier.Replaced, sheet.Hash) && !m.run.Class.Single {
		return &marking{sheet: earlier, kept: true, isOlder: true}, nil
	}
	sheet.Flags = w.notes
	sheet.Sources = w.code.Files

	marked := []rubric.Part{w.assets.Map, w.assets.Skin}
	for _, ai := range homework.AIs {
		parts, err := m.markAI(ctx, w.code, ai, sheet)
		if err != nil {
			return nil, err
		}
		marked = append(marked, parts...)
	}
	sheet.Parts = inRubricOrder(marked)
	for i, part := range sheet.Parts {
		if part.Column == rubric.ScreenshotColumn && w.report == nil {
			sheet.Parts[i].Reason += " botcade found no report.pdf."
		}
		if part.RivalFaults > 0 {
			sheet.Flags = append(sheet.Flags, fmt.Sprintf("%s may be too high, as its rivals had %s",
				part.Column, sprites.Count(part.RivalFaults, "fault")))
		}
	}

	forTeacher, err := showWork(sheet, w)
	if err != nil {
		return nil, err
	}
	return &marking{sheet: sheet, forTeacher: forTeacher}, nil
}

func (m *marker) stillHolds(earlier *Sheet, hash string) bool {
	if earlier == nil || earlier.Hash != hash || earlier.Rubric < rubric.Version {
		return false
	}
	return m.run.Override(earlier.Settings).equal(earlier.Settings)
}

// markAI may add to the sheet's flags.
func (m *marker) markAI(ctx context.Context, code *homework.Code, ai homework.AI, sheet *Sheet) ([]rubric.Part, error) {
	judge, err := m.rubric()
	if err != nil {
		return nil, err
	}
	isBlank, err := code.IsBlank(ai)
	if err != nil {
		return nil, err
	}
	// A blank AI stands still, and so would be asked in every tick of every game.
	if isBlank {
		return judge.Unbuilt(ai, errors.New("it is still as it was handed out")), nil
	}
	command, err := m.builder.Build(ctx, code, ai)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case machine.Failed(err):
		return nil, fmt.Errorf("%s: %w", ai.Title(), err)
	case errors.Is(err, homework.ErrUnknownConstant):
		sheet.Flags = append(sheet.Flags, ai.Title()+" has no marks, because it uses a constant that botcade lacks; "+
			"see whether that is one of your own engine's")
		return judge.Unbuilt(ai, err), nil
	case err != nil:
		return judge.Unbuilt(ai, err), nil
	}
	config := entry.Config{StartTime: m.run.Settings.StartTime}
	program := protocol.Program{Command: command, StartTime: config.StartTimeIn(pacmandef.Game)}
	return judge.MarkAI(ctx, ai, pacmandef.Game.Programs.Protocol.Connect(program))
}

// inRubricOrder returns every part of the rubric. Those that were not marked stay blank.
func inRubricOrder(marked []rubric.Part) []rubric.Part {
	parts := rubric.Parts()
	for i := range parts {
		for _, part := range marked {
			if part.Column == parts[i].Column {
				parts[i] = part
			}
		}
	}
	return parts
}
