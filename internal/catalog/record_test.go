package catalog_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/testkit"
)

func FuzzReadRecord(f *testing.F) {
	for _, file := range testkit.Must(filepath.Glob("testdata/*.json")) {
		data := testkit.Must(os.ReadFile(file))
		if _, _, err := catalog.ReadRecord(data); err != nil {
			f.Errorf("%s: %v", file, err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, record, err := catalog.ReadRecord(data)
		if err == nil && len(record.Names()) != record.Setup.Seats {
			t.Error("a seat has no name")
		}
	})
}
