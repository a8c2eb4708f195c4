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

func TestAnImportedModuleIsAPartOfTheCode(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "python3")
	dir := t.TempDir()
	script := filepath.Join(dir, "bot.py")
	module := filepath.Join(dir, "cfg.py")
	testkit.Check(t, os.WriteFile(script, []byte("import cfg\n"), 0o644))
	testkit.Check(t, os.WriteFile(module, []byte("PEAK = 1\n"), 0o644))
	config := entry.Config{}.BuildingOnce()
	bot := testkit.Must(entry.Resolve(t.Context(), nim.Game, "bot", script, config))
	before := testkit.Must(entry.CodeHash(bot))

	testkit.Check(t, os.WriteFile(module, []byte("PEAK = 2\n"), 0o644))
	later := time.Now().Add(time.Hour)
	testkit.Check(t, os.Chtimes(module, later, later))
	if testkit.Must(entry.CodeHash(bot)) == before {
		t.Error("the hash is the same")
	}
	_, err := entry.Resolve(t.Context(), nim.Game, "bot", script, config)
	testkit.WantError(t, err, "cfg.py was changed during the run")
}
