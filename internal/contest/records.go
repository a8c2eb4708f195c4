package contest

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/game"
)

// SaveRecord writes game n, from 0, into dir and returns its path. It never
// overwrites a record, and players' names never reach the file's name.
func SaveRecord(dir string, n int, record *game.Record) (string, error) {
	data, err := record.Encode()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	stem := filepath.Join(dir, fmt.Sprintf("%s-%04d-seed%d", record.Setup.Game, n+1, record.Setup.Seed))
	for copyNumber, path := 2, stem+".json"; ; copyNumber++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			path = fmt.Sprintf("%s-%d.json", stem, copyNumber)
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		if err = errors.Join(err, file.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
