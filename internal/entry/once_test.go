package entry_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/testkit"
)

func TestBuildingOnceRefusesAScriptThatWasEdited(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "python3")
	script := filepath.Join(t.TempDir(), "bot.py")
	testkit.Check(t, os.WriteFile(script, []byte("print(1)\n"), 0o644))
	config := entry.Config{}.BuildingOnce()
	for range 2 {
		testkit.Must(entry.Resolve(t.Context(), nim.Game, "bot", script, config))
	}
	later := time.Now().Add(time.Hour)
	testkit.Check(t, os.Chtimes(script, later, later))
	_, err := entry.Resolve(t.Context(), nim.Game, "bot", script, config)
	testkit.WantError(t, err, "bot.py was changed during the run")
}
