package contest

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
)

// SaveRecord writes game n, from 0, into dir and returns its path. It never
// overwrites a record, and players' names never reach the file's name.
func SaveRecord(dir string, n int, record *game.Record) (string, error) {
	data, err := record.Encode()
	if err != nil {
		return "", err
	}
	stem := filepath.Join(dir, fmt.Sprintf("%s-%04d-seed%d", record.Setup.Game, n+1, record.Setup.Seed))
	for copyNumber, path := 2, stem+".json"; ; copyNumber++ {
		if err := files.Create(path, data, 0o644); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s-%d.json", stem, copyNumber)
	}
}
