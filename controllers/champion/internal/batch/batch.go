// Package batch cuts a long run of self-play into files, so that it can be stopped and go on later.
package batch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Games is the most games in one file.
const Games = 4000

// Player writes some games. The same arguments must give the same games.
type Player func(out io.Writer, games int, seed int64) error

// Run fills a folder with files that hold some games in all. The first file has the given seed, and each later one
// the next seed. A file that is there already is kept, even if an earlier champion played its games.
func Run(folder, name string, games int, seed int64, play Player) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for left := games; left > 0; left -= Games {
		count := min(left, Games)
		file := filepath.Join(folder, fmt.Sprintf("%s-games%d-seed%d.data", name, count, seed))
		if err := refuseOverlap(file, name, seed); err != nil {
			return err
		}
		if err := writeIfMissing(file, count, seed, play); err != nil {
			return err
		}
		seed++
	}
	return nil
}

// refuseOverlap fails if another file has the same seed. The games that both begin with would count twice.
func refuseOverlap(file, name string, seed int64) error {
	folder := filepath.Dir(file)
	found, err := fs.Glob(os.DirFS(folder), fmt.Sprintf("%s-games*-seed%d.data", name, seed))
	if err != nil {
		return err
	}
	for _, other := range found {
		if other != filepath.Base(file) {
			return fmt.Errorf("%s has games of the seed %d already; delete it, or choose another -seed",
				filepath.Join(folder, other), seed)
		}
	}
	return nil
}

func writeIfMissing(file string, games int, seed int64, play Player) error {
	_, err := os.Stat(file)
	if err == nil {
		log.Printf("%s is there already", file)
		return nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var data bytes.Buffer
	if err := play(&data, games, seed); err != nil {
		return err
	}
	// A run that is stopped leaves no half of a file.
	if err := atomic.WriteFile(file, &data); err != nil {
		return err
	}
	log.Printf("wrote %s", file)
	return nil
}
