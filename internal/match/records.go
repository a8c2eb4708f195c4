package match

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/files"
)

// SaveRecord writes game n, counted from 0, into a folder. It never overwrites a file.
// The players' names stay out of the file's name, since they may hold any characters.
func SaveRecord(dir string, n int, record *game.Record) error {
	data, err := record.Encode()
	if err != nil {
		return err
	}
	stem := filepath.Join(dir, fmt.Sprintf("%s-%04d-seed%d", record.Setup.Game, n+1, record.Setup.Seed))
	err = files.Create(stem+".json", data, 0o644)
	for copyNumber := 2; errors.Is(err, fs.ErrExist); copyNumber++ {
		err = files.Create(fmt.Sprintf("%s-%d.json", stem, copyNumber), data, 0o644)
	}
	return err
}
