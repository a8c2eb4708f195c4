package tournament

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/store"
)

const notAProgram = "it is neither a program nor a source file"

// venvFolders are what `python -m venv` and pip put beside pyvenv.cfg.
var venvFolders = []string{"bin", "etc", "include", "lib", "lib64", "share", "Include", "Lib", "Scripts"}

// candidate is an entrant that has not been built yet.
type candidate struct {
	name string
	spec string
	// inFolder is set if it was found in a folder of entrants. There, whyNot says why it is no entry, if it is none.
	inFolder bool
	whyNot   string
}

// findCandidates lists the players by name, so that the order of the arguments does not change the schedule.
func (t *Tournament) findCandidates(out string) ([]candidate, error) {
	var candidates []candidate
	for _, player := range t.Named {
		candidates = append(candidates, candidate{name: player.Name, spec: player.Spec})
	}
	for _, arg := range t.Players {
		if t.Series.Game.Bots.Has(arg) || !isFolder(arg) {
			name, spec := entry.SplitPlayer(arg)
			candidates = append(candidates, candidate{name: name, spec: spec})
			continue
		}
		found, err := candidatesInFolder(arg, out)
		if err != nil {
			return nil, err
		}
		found = slices.DeleteFunc(found, func(c candidate) bool { return slices.Contains(t.LeaveOut, c.spec) })
		candidates = append(candidates, found...)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(strings.Compare(a.name, b.name), a.claimToName()-b.claimToName())
	})
	return candidates, nil
}

// claimToName is lowest for the candidate that keeps a shared name. So bob.py stays "bob" when bob.zip turns up.
func (c candidate) claimToName() int {
	switch {
	case c.whyNot != "":
		return 2
	case c.inFolder && (isFolder(c.spec) || archive.IsArchive(c.spec)):
		return 1
	default:
		return 0
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func candidatesInFolder(dir, out string) ([]candidate, error) {
	contents, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var candidates []candidate
	for _, file := range contents {
		path, err := filepath.Abs(filepath.Join(dir, file.Name()))
		if err != nil {
			return nil, err
		}
		if !isSameFile(path, out) {
			found := candidate{name: entry.NameOf(path), spec: path, inFolder: true, whyNot: whyNoEntry(path)}
			candidates = append(candidates, found)
		}
	}
	return candidates, nil
}

// whyNoEntry returns "" for what may be an entry.
func whyNoEntry(path string) string {
	switch {
	case archive.IsJunk(filepath.Base(path)):
		return "it is hidden, or was left by a tool"
	case isFolder(path):
		return whyNoEntryFolder(path)
	case build.IsSource(path), archive.IsArchive(path):
		return ""
	case build.IsExecutable(path) && !build.IsDocument(path):
		return ""
	case build.LacksPermission(path):
		// It is meant as an entry, so it fails as one, with the cure.
		return ""
	default:
		return notAProgram
	}
}

func whyNoEntryFolder(path string) string {
	if _, err := store.ReadPlan(path); err == nil {
		return "it holds a contest's results"
	}
	_, err := os.Stat(filepath.Join(filepath.Dir(path), "pyvenv.cfg"))
	isVenvPart := err == nil && slices.Contains(venvFolders, filepath.Base(path))
	if isVenvPart || isFolder(filepath.Join(path, "conda-meta")) {
		return "it belongs to a Python environment"
	}
	return ""
}
