package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/course/handin"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/tournament"
)

// classEntry is one hand-in of the Pacman course, on its way into a tournament.
type classEntry struct {
	name string
	// paths are where it lies on the disk, if it does.
	paths []string
	// code is nil if it could not be read, or if it has a botcade.json that says what to run.
	code  *homework.Code
	notes []string

	program entry.Program
	// failure is why it cannot play.
	failure error
}

// enterClasses finds the course's hand-ins among a tournament's players, and enters each by one of its AIs.
func enterClasses(ctx context.Context, t *tournament.Tournament, out string) error {
	ai := homework.AI22
	if t.Seats == 1 {
		ai = homework.AI12
	}
	var entries []*classEntry
	var otherPlayers []string
	for _, arg := range t.Players {
		found, hasOthers, err := findClassEntries(t, arg, ai, out)
		if err != nil {
			return err
		}
		entries = append(withoutNamesakes(t, entries, found, arg), found...)
		if hasOthers {
			otherPlayers = append(otherPlayers, arg)
		}
	}
	if len(entries) == 0 {
		return nil
	}

	t.Players = otherPlayers
	// The AI goes by the table's size, so that must not change when a late student comes.
	if t.Seats == 0 {
		t.Seats = t.Series.Game.MostSeats()
	}
	fmt.Fprintf(t.Log, "note: each of the course's hand-ins (%d) plays by its %s\n", len(entries), ai.Title())
	if err := buildClassEntries(ctx, t, entries, ai); err != nil {
		return err
	}
	addClassEntries(t, entries, ai)
	return nil
}

// withoutNamesakes drops the entries of students who have later work among those found, so that nobody plays twice.
func withoutNamesakes(t *tournament.Tournament, entries, found []*classEntry, arg string) []*classEntry {
	var kept []*classEntry
	for _, e := range entries {
		if slices.ContainsFunc(found, func(later *classEntry) bool { return later.name == e.name }) {
			fmt.Fprintf(t.Log, "note: %q has handed in twice, and plays by the one in %s\n", e.name, arg)
		} else {
			kept = append(kept, e)
		}
	}
	return kept
}

// findClassEntries reads the hand-ins that one argument names, and reports whether it may name other players too.
func findClassEntries(
	t *tournament.Tournament, arg string, ai homework.AI, out string,
) (entries []*classEntry, hasOthers bool, err error) {
	name, path := entry.SplitPlayer(arg)
	if t.Series.Game.Bots.Has(path) {
		return nil, true, nil
	}
	class, entries, err := readClass(path, out)
	isNamed := path != arg
	isHomework := func(e *classEntry) bool { return e.isHomework(ai) }
	if err != nil || !slices.ContainsFunc(entries, isHomework) || isNamed && len(entries) > 1 {
		return nil, true, err
	}
	if isNamed {
		entries[0].name = name
	}
	if isNamed || class.Single || archive.IsArchive(path) {
		for _, sentence := range class.Skipped {
			fmt.Fprintln(t.Log, "note:", sentence)
		}
		return entries, false, nil
	}
	entries, err = divideFolder(t, path, entries)
	return entries, true, err
}

// divideFolder returns the entries of a class's folder that are the course's. It leaves the tournament to find the
// others, such as a teacher's own bots.
func divideFolder(t *tournament.Tournament, folder string, entries []*classEntry) ([]*classEntry, error) {
	folder, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	var ours []*classEntry
	var otherPaths []string
	for _, e := range entries {
		if e.isOtherProgramIn(folder) {
			otherPaths = append(otherPaths, e.paths[0])
		} else {
			ours = append(ours, e)
			t.LeaveOut = append(t.LeaveOut, e.paths...)
		}
	}
	// Any other folder or archive is a platform's download, whose students are among the entries, or holds marks.
	contents, err := os.ReadDir(folder)
	for _, file := range contents {
		path := filepath.Join(folder, file.Name())
		if (file.IsDir() || archive.IsArchive(path)) && !slices.Contains(otherPaths, path) {
			t.LeaveOut = append(t.LeaveOut, path)
		}
	}
	return ours, err
}

// readClass returns a class that is closed again, or nothing for a path that is none. An error is the machine's.
func readClass(path, out string) (class *handin.Class, entries []*classEntry, err error) {
	class, err = handin.Find(path, out)
	if machine.Failed(err) {
		return nil, nil, err
	}
	if class == nil {
		// Whatever is wrong with it is reported when it is built as any other player.
		return nil, nil, nil
	}
	for _, h := range class.HandIns {
		e := &classEntry{name: h.Name, paths: h.Paths()}
		e.failure = e.read(h)
		if machine.Failed(e.failure) {
			return nil, nil, errors.Join(e.failure, class.Close())
		}
		entries = append(entries, e)
	}
	return class, entries, class.Close()
}

func (e *classEntry) read(h handin.HandIn) error {
	work, err := h.Open()
	if err != nil {
		return err
	}
	e.notes = work.Notes
	if _, err := fs.Stat(work.Folder, "botcade.json"); err == nil && len(e.paths) > 0 {
		return errors.Join(errOwnManifest, work.Close())
	}
	e.code, err = homework.Read(work.Folder)
	return errors.Join(err, work.Close())
}

var errOwnManifest = errors.New("it has a botcade.json, so enter it on its own")

func (e *classEntry) countAIs() int {
	count := 0
	for _, ai := range homework.AIs {
		if e.code != nil && len(e.code.FilesOf(ai)) > 0 {
			count++
		}
	}
	return count
}

// isHomework is not true of a folder with just one other AI, which can play by that as any C++ entry does.
func (e *classEntry) isHomework(ai homework.AI) bool {
	count := e.countAIs()
	return count > 1 || count == 1 && len(e.code.FilesOf(ai)) > 0
}

// isOtherProgramIn reports whether it lies in a folder under a plain name, and has nothing of the homework.
func (e *classEntry) isOtherProgramIn(folder string) bool {
	if len(e.paths) == 0 || filepath.Dir(e.paths[0]) != folder || entry.NameOf(e.paths[0]) != e.name {
		return false
	}
	if e.failure != nil {
		return errors.Is(e.failure, handin.ErrNoGameFolder) || errors.Is(e.failure, errOwnManifest)
	}
	return e.countAIs() == 0
}

func buildClassEntries(ctx context.Context, t *tournament.Tournament, entries []*classEntry, ai homework.AI) error {
	builder := homework.NewBuilder(t.Entries.Confinement)
	build := func(ctx context.Context, i int) (*classEntry, error) {
		e := entries[i]
		if e.failure == nil {
			e.program, e.failure = buildHomework(ctx, builder, e.code, ai)
		}
		if machine.Failed(e.failure) {
			return nil, fmt.Errorf("%w\nThat is not the fault of %q, so the tournament stops", e.failure, e.name)
		}
		return e, ctx.Err()
	}
	bar := newProgress(len(entries))
	defer bar.clear()
	return jobs.InOrder(ctx, len(entries), t.Jobs, build, func(int, *classEntry) error {
		bar.step()
		return nil
	})
}

// addClassEntries gives the tournament the entries, with recipes that return what has been built.
func addClassEntries(t *tournament.Tournament, entries []*classEntry, ai homework.AI) {
	recipes := map[string]entry.Recipe{}
	var specs []string
	for _, e := range entries {
		if len(e.notes) > 0 {
			e.program.Note = "has a remark: " + strings.Join(e.notes, "; ")
		}
		spec := entry.UniqueName(fmt.Sprintf("%s of %s", ai.Title(), e.name), specs)
		specs = append(specs, spec)
		recipes[spec] = func(context.Context, process.Confinement) (entry.Program, error) {
			return e.program, e.failure
		}
		t.Named = append(t.Named, tournament.NamedPlayer{Name: e.name, Spec: spec})
	}
	t.Entries.FindRecipe = func(g *gamedef.Game, spec string) entry.Recipe {
		if recipe, found := recipes[spec]; found {
			return recipe
		}
		return findHomeworkRecipe(g, spec)
	}
}
