package report

import (
	"os"
	"path/filepath"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/repeats"
	"github.com/botcade/botcade/internal/store"
)

// maxRecordsRead keeps the report quick for a large folder whose results have no fingerprints.
const maxRecordsRead = 20_000

// LoadTable adds up the results in a contest's folder.
// The first release stored no fingerprints, so those are taken from the records where possible.
func LoadTable(g *gamedef.Game, dir string, plan *store.Plan) (*Table, error) {
	t := NewTable(g, plan)
	if err := t.loadRounds(dir); err != nil {
		return nil, err
	}
	recordsRead := 0
	err := store.EachResult(dir, func(result *store.Result) error {
		if t.lacksFingerprint(result) && recordsRead < maxRecordsRead {
			recordsRead++
			// People delete records to save space. The table's notes then say that repeats are not known.
			fingerprint, err := readFingerprint(g, filepath.Join(dir, result.RecordPath()))
			if err == nil {
				result.Fingerprint = fingerprint
			}
		}
		t.Add(result)
		return nil
	})
	return t, err
}

func readFingerprint(g *gamedef.Game, recordPath string) (repeats.Fingerprint, error) {
	data, err := os.ReadFile(recordPath)
	if err != nil {
		return 0, err
	}
	record, err := game.ParseRecord(data)
	if err != nil {
		return 0, err
	}
	return repeats.FingerprintOf(g, record)
}
