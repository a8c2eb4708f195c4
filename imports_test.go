package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

const module = "github.com/botcade/botcade"

// layers has every package, from the top down. A package may import only from the layers below its own.
// docs/architecture.md gives each package's job.
var layers = [][]string{
	{".", "internal/tools/*", "internal/testkit/*"},
	{"arcade"},
	{"arcade/internal/cli"},
	{"scenes"},
	{"scenes/internal/*", "internal/course", "internal/course/student"},
	{"internal/course/handin", "internal/course/rubric", "internal/course/copies", "internal/course/gradebook"},
	{"internal/course/homework", "internal/course/listing", "internal/course/student/answers"},
	{"internal/catalog"},
	{"internal/catalog/*"},
	// From here down, no package can ask which game is being played.
	{"internal/match", "internal/tournament", "internal/ladder", "internal/starter", "internal/handout",
		"internal/placement", "internal/tune", "internal/learn"},
	{"internal/report", "internal/career"},
	{"internal/report/show", "internal/analysis/sheet", "internal/rounds"},
	{"internal/viewer", "internal/viewer/wasm"},
	{"internal/viewer/player", "internal/viewer/games"},
	{"internal/store", "internal/replay", "internal/entry", "internal/pairing", "internal/analysis"},
	{"internal/schedule", "internal/relay", "internal/jobs", "internal/repeats", "internal/rating"},
	{"internal/gamedef", "internal/watch"},
	{"internal/protocol", "internal/build", "internal/ui", "internal/settings", "internal/sound", "internal/assets",
		"internal/saves", "controllers/champion/pacman/lab"},
	{"internal/referee", "internal/process", "internal/faults", "internal/stats", "internal/input", "internal/files"},
	{"internal/machine", "internal/archive", "internal/saves/localstorage"},
	{"internal/machine/procfs"},
	{"sprites", "controllers", "maps", "careers", "imgs", "imgs_custom", "controllers/champion/ataxx/lab",
		"controllers/champion/ballfight/lab"},
	{"controllers/champion/*"},
	{"controllers/champion/ballfight/internal/search"},
	{"controllers/champion/internal/*", "controllers/champion/ataxx/internal/network",
		"controllers/champion/ataxx/internal/policy", "controllers/champion/ballfight/internal/network"},
	{"controllers/champion/ataxx/internal/bitboard", "controllers/champion/ballfight/internal/board"},
	{"game/*"},
	{"game"},
	{"internal/lines", "internal/testkit", "internal/sitefile"},
}

// layerOf returns -1 for a package that is in no layer.
func layerOf(pkg string) int {
	for layer, patterns := range layers {
		for _, pattern := range patterns {
			if matched, err := path.Match(pattern, pkg); err == nil && matched {
				return layer
			}
		}
	}
	return -1
}

// inModule returns a package's folder. It reports false for a package of another module.
func inModule(importPath string) (string, bool) {
	if importPath == module {
		return ".", true
	}
	return strings.CutPrefix(importPath, module+"/")
}

func TestImportsPointOneWay(t *testing.T) {
	t.Parallel()
	const format = `{{.ImportPath}} {{join .Imports " "}}`
	listing := string(testkit.Must(exec.Command("go", "list", "-f", format, "./...").Output()))
	for line := range strings.Lines(listing) {
		words := strings.Fields(line)
		pkg, _ := inModule(words[0])
		if layerOf(pkg) < 0 {
			t.Errorf("%s is in no layer; add it here, and to docs/architecture.md", pkg)
		}
		for _, imported := range words[1:] {
			if why := whyForbidden(pkg, imported); why != "" {
				t.Errorf("%s may not import %s: %s", pkg, imported, why)
			}
		}
	}
}

func whyForbidden(pkg, importPath string) string {
	imported, isLocal := inModule(importPath)
	isRules := pkg == "game" || strings.HasPrefix(pkg, "game/")
	switch {
	case isLocal && layerOf(imported) <= layerOf(pkg):
		return "that is not in a lower layer"
	case isLocal && namesAGame(imported) && !mayNameAGame(pkg):
		return "it must work for any game"
	case imported == "internal/catalog/nim", isTestkit(imported) && !isTestkit(pkg):
		return "that is only for tests"
	case strings.Contains(importPath, "ebiten/v2") && !strings.HasPrefix(pkg, "scenes"):
		return "only the window uses the engine"
	case isRules && strings.HasPrefix(importPath, "os"):
		return "rules do not touch the system"
	}
	return ""
}

func isTestkit(pkg string) bool {
	return strings.HasPrefix(pkg, "internal/testkit")
}

// namesAGame reports whether a package belongs to one particular game, or lists the bots of each.
func namesAGame(pkg string) bool {
	parent := path.Dir(pkg)
	return parent == "game" || parent == "internal/catalog" || strings.HasPrefix(pkg, "controllers")
}

func mayNameAGame(pkg string) bool {
	// The library serves a bot of each game. The command line has the Pacman course's five arguments, and perft.
	prefixes := []string{
		"controllers", "sprites", "internal/catalog", "internal/course", "arcade", "internal/viewer/games",
	}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(pkg, prefix) })
}
