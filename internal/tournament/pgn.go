package tournament

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/store"
)

// A contest's games carry two tags of their own in a PGN file, by which a later run finds them among other games.
const (
	contestTag = "Contest"
	gameTag    = "GameId"
	// contestIDFile holds the value of contestTag. It is drawn, because two contests may have the same settings.
	contestIDFile = ".pgn-id"
)

// pgnExport is one writing of a contest's games.
type pgnExport struct {
	game      *gamedef.Game
	dir       string
	contestID string
	// ownIDs are those of the folder and of its shards.
	ownIDs []string
	// unrecorded has the text of the games, by ID, that are in the file but whose records have been deleted.
	unrecorded map[string]string
	// missing counts the games that could not be written.
	missing int
}

// WritePGN makes a PGN file hold each game that counts in a contest's folder, once and in order. All other games in
// the file stay, ahead of those. It returns the number of games that it left out, because their records are gone.
// shardDirs are the folders that were merged into this one. They may have written to the same file.
func WritePGN(g *gamedef.Game, folder *store.Folder, shardDirs []string, path string) (missing int, err error) {
	contestID, err := keptContestID(folder.Dir)
	if err != nil {
		return 0, err
	}
	shardIDs, err := contestIDsOf(shardDirs)
	if err != nil {
		return 0, err
	}
	// The file is replaced, and a link to it must go on working.
	path, err = filepath.EvalSymlinks(path)
	if err != nil {
		return 0, err
	}
	// Several shards may have been given the same file.
	lock := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	if err := lock.Lock(); err != nil {
		return 0, fmt.Errorf("cannot lock %s: %w", path, err)
	}
	export := &pgnExport{game: g, dir: folder.Dir, contestID: contestID, unrecorded: map[string]string{}}
	export.ownIDs = slices.Concat(shardIDs, []string{contestID})
	err = files.ReplaceWith(path, func(w io.Writer) error { return export.write(w, path) })
	return export.missing, errors.Join(err, lock.Unlock())
}

func contestIDsOf(dirs []string) ([]string, error) {
	var ids []string
	for _, dir := range dirs {
		id, err := os.ReadFile(filepath.Join(dir, contestIDFile))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		ids = append(ids, string(id))
	}
	return ids, nil
}

func keptContestID(dir string) (string, error) {
	path := filepath.Join(dir, contestIDFile)
	id, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		id = []byte(rand.Text())
		err = files.Replace(path, id)
	}
	return string(id), err
}

func (e *pgnExport) write(w io.Writer, oldPath string) error {
	old, err := os.Open(oldPath)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	err = e.copyOtherGames(out, old)
	if err := errors.Join(err, old.Close()); err != nil {
		return err
	}

	games, err := gamesInOrder(e.dir)
	if err != nil {
		return err
	}
	for _, g := range games {
		text, err := e.textOf(&store.Result{ID: g.id})
		if err != nil {
			return err
		}
		if _, err := out.WriteString(text); err != nil {
			return err
		}
	}
	return out.Flush()
}

// countedGame is as much of a result as it takes to find its record. Whole results would fill the memory.
type countedGame struct {
	id    string
	index int
}

func gamesInOrder(dir string) ([]countedGame, error) {
	var games []countedGame
	err := store.EachResult(dir, func(result *store.Result) error {
		games = append(games, countedGame{id: result.ID, index: result.Index})
		return nil
	})
	slices.SortStableFunc(games, func(a, b countedGame) int { return cmp.Compare(a.index, b.index) })
	return games, err
}

// copyOtherGames copies all but this contest's games, byte for byte, and ends them with a blank line.
func (e *pgnExport) copyOtherGames(out *bufio.Writer, old io.Reader) error {
	in := bufio.NewReader(old)
	ending := ""
	for {
		text, err := readPGNPart(in)
		if err != nil {
			return err
		}
		if text == "" {
			_, err := out.WriteString(ending)
			return err
		}
		if id, tagged := tagValue(text, contestTag); tagged && slices.Contains(e.ownIDs, id) {
			e.keepIfUnrecorded(text)
			continue
		}
		if _, err := out.WriteString(text); err != nil {
			return err
		}
		ending = missingBlankLine(text)
	}
}

func (e *pgnExport) keepIfUnrecorded(text string) {
	id, _ := tagValue(text, gameTag)
	result := store.Result{ID: id}
	if _, err := os.Stat(filepath.Join(e.dir, result.RecordPath())); err != nil {
		e.unrecorded[id] = text + missingBlankLine(text)
	}
}

// textOf returns "" for a game that is neither on record nor in the file.
func (e *pgnExport) textOf(result *store.Result) (string, error) {
	path := filepath.Join(e.dir, result.RecordPath())
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, kept := e.unrecorded[result.ID]
		if !kept {
			e.missing++
		}
		return text, nil
	}
	if err != nil {
		return "", err
	}
	record, err := game.ParseRecord(data)
	if err == nil {
		err = e.game.Verify(record)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	text, err := e.game.PGN(record)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	tags, moves, _ := strings.Cut(text, "\n\n")
	return fmt.Sprintf("%s\n[%s %q]\n[%s %q]\n\n%s", tags, contestTag, e.contestID, gameTag, result.ID, moves), nil
}
