package handout

import (
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// listedControllers are the files of controllers/ that every student gets, besides the blank homework. They are
// listed by name because a teacher's own bots lie in the same folder. Pacman's level1 to level7 are not among
// them, since their code would answer the homework.
var listedControllers = []string{
	"controllers.go", "registry.go",
	"pacman_example.go", "pacman_levels.go", "pacman_random.go",
	"ataxx_alphabeta.go", "ataxx_champion.go", "ataxx_greedy.go", "ataxx_levels.go", "ataxx_random.go",
	"ataxx_level_bot.go",
	"ballfight_alphabeta.go", "ballfight_champion.go", "ballfight_easy.go", "ballfight_greedy.go",
	"ballfight_level.go", "ballfight_random.go",
}

// listedPackages are the folders below controllers/ that those files need.
var listedPackages = []string{
	"controllers/champion/ataxx/", "controllers/champion/ballfight/", "controllers/champion/internal/",
}

// listedMaps are the files of maps/ that every student gets. A teacher's secret maps lie in the same folder.
var listedMaps = []string{
	"README.md", "maps.go",
	"islands.txt", "rings.txt", "sprout.txt", "test.txt",
	"confetti.bm", "pocket.bm", "pyramid.bm", "quilt.bm", "skyline.bm",
	"diamond.fen", "gates.fen", "openings-blocked.fen", "openings.fen", "pillars.fen", "ring.fen",
}

// listedExamples are the files of examples/ that every student gets.
var listedExamples = []string{"randomshooter.c", "tournament.sbatch"}

// IsListedController reports whether a path is one of the files that the Go hand-out has in controllers/, other than
// the homework.
func IsListedController(name string) bool {
	return path.Dir(name) == "controllers" && slices.Contains(listedControllers, path.Base(name))
}

// isKeptOut reports whether a file of the source is a bot or a map that students must not get: a solution, or the
// teacher's own.
func isKeptOut(name string) bool {
	folder, inFolder, _ := strings.Cut(name, "/")
	switch folder {
	case "maps":
		return !slices.Contains(listedMaps, inFolder)
	case "controllers":
		holdsIt := func(dir string) bool { return strings.HasPrefix(name, dir) }
		return !IsListedController(name) && !slices.ContainsFunc(listedPackages, holdsIt)
	case "examples":
		return !slices.Contains(listedExamples, inFolder)
	default:
		return false
	}
}

// keepListed removes what is kept out of a source. After `go generate`, source.go names the teacher's files too. It
// would not compile without them, so their names are removed as well.
func keepListed(source files.Tree) {
	const directive = "//go:embed"
	removed := map[string]bool{}
	for name := range source {
		if isKeptOut(name) {
			delete(source, name)
			removed[name] = true
		}
	}
	list, found := source["source.go"]
	if !found {
		return
	}
	var kept strings.Builder
	for line := range strings.Lines(string(list)) {
		names, isDirective := strings.CutPrefix(line, directive)
		if !isDirective {
			kept.WriteString(line)
			continue
		}
		left := slices.DeleteFunc(strings.Fields(names), func(name string) bool { return removed[name] })
		if len(left) > 0 {
			kept.WriteString(directive + " " + strings.Join(left, " ") + "\n")
		}
	}
	source["source.go"] = []byte(kept.String())
}
