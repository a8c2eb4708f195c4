package report

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/viewer"
)

const (
	preparedFile    = pagesFolder + "/prepared.json"
	preparedVersion = 1
	// maxReaders bounds the memory that open records take.
	maxReaders = 4
)

// preparedGames lists the games that the viewer is ready for, so that the next report reads only new records.
type preparedGames struct {
	Version int `json:"version"`
	// Rules is the version of the rules under which the records were found to be true.
	Rules int `json:"rules"`
	// Games are by the paths of their records.
	Games map[string]preparedGame `json:"games"`
}

type preparedGame struct {
	// Size and Modified show whether the record's file is still the same.
	Size     int64    `json:"size"`
	Modified int64    `json:"modified_ns"`
	Details  *Details `json:"details"`

	// problem says why the game cannot be shown.
	problem error
}

// unshownGame is a game whose record is missing or damaged.
type unshownGame struct {
	recordPath string
	problem    error
}

// readPrepared returns an empty list if there is none that it can use, since all of it can be worked out again.
func readPrepared(g *gamedef.Game, dir string) preparedGames {
	data, err := os.ReadFile(filepath.Join(dir, preparedFile))
	if err != nil {
		return preparedGames{}
	}
	var earlier preparedGames
	err = json.Unmarshal(data, &earlier)
	if err != nil || earlier.Version != preparedVersion || earlier.Rules != g.Rules.Version {
		return preparedGames{}
	}
	return earlier
}

// prepareGames makes the viewer ready for these results, and removes what it had for others.
func prepareGames(g *gamedef.Game, dir string, results []*store.Result) ([]Game, []unshownGame, error) {
	earlier := readPrepared(g, dir)
	now := preparedGames{Version: preparedVersion, Rules: g.Rules.Version, Games: map[string]preparedGame{}}
	var games []Game
	var unshown []unshownGame

	prepare := func(_ context.Context, n int) (*preparedGame, error) {
		path := results[n].RecordPath()
		return prepareGame(g, dir, path, earlier.Games[path])
	}
	collect := func(n int, prepared *preparedGame) error {
		path := results[n].RecordPath()
		games = append(games, Game{Result: results[n], Details: prepared.Details})
		if prepared.problem != nil {
			unshown = append(unshown, unshownGame{recordPath: path, problem: prepared.problem})
		} else {
			now.Games[path] = *prepared
		}
		return nil
	}
	readers := min(maxReaders, runtime.GOMAXPROCS(0))
	if err := jobs.InOrder(context.Background(), len(results), readers, prepare, collect); err != nil {
		return nil, nil, err
	}

	if err := removeStaleScripts(dir, earlier, now); err != nil {
		return nil, nil, err
	}
	data, err := json.Marshal(now)
	if err != nil {
		return nil, nil, err
	}
	return games, unshown, files.Replace(filepath.Join(dir, preparedFile), data)
}

// prepareGame fails only if it cannot write. A bad record costs just its own game.
func prepareGame(g *gamedef.Game, dir, recordPath string, earlier preparedGame) (*preparedGame, error) {
	path := filepath.Join(dir, recordPath)
	info, err := os.Stat(path)
	if err != nil {
		// Unwrapping drops the file's path, which does not belong on a page that others will read.
		return &preparedGame{problem: errors.Unwrap(err)}, nil
	}
	prepared := &preparedGame{Size: info.Size(), Modified: info.ModTime().UnixNano()}
	isSame := earlier.Details != nil && earlier.Size == prepared.Size && earlier.Modified == prepared.Modified
	if isSame && hasScripts(dir, recordPath) {
		return &earlier, nil
	}

	var record *game.Record
	record, prepared.Details, prepared.problem = readRecord(g, path)
	if record == nil {
		return prepared, nil
	}
	return prepared, viewer.AddGame(dir, recordPath, record)
}

func readRecord(g *gamedef.Game, path string) (*game.Record, *Details, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, errors.Unwrap(err)
	}
	record, err := game.ParseRecord(data)
	if err != nil {
		return nil, nil, err
	}
	details, err := DetailsOf(g, record)
	if err != nil {
		return nil, nil, err
	}
	return record, details, nil
}

func hasScripts(dir, recordPath string) bool {
	for _, name := range viewer.Files(recordPath) {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			return false
		}
	}
	return true
}

func removeStaleScripts(dir string, earlier, now preparedGames) error {
	for recordPath := range earlier.Games {
		if _, kept := now.Games[recordPath]; kept || !filepath.IsLocal(recordPath) {
			continue
		}
		for _, name := range viewer.Files(recordPath) {
			if err := os.Remove(filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
	}
	return nil
}
