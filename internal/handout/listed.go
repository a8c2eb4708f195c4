package handout

import (
	"path"
	"slices"
	"strings"
)

// listedControllers are the files of controllers/ that every student gets, besides the blank homework. They are
// listed by name because a teacher's own bots lie in the same folder.
var listedControllers = []string{
	"controllers.go", "registry.go",
	"pacman_example.go", "pacman_levels.go", "pacman_random.go",
	"ataxx_alphabeta.go", "ataxx_champion.go", "ataxx_greedy.go", "ataxx_levels.go", "ataxx_random.go",
	"ballfight_alphabeta.go", "ballfight_champion.go", "ballfight_easy.go", "ballfight_greedy.go",
	"ballfight_random.go",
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
		isInPackage := slices.ContainsFunc(listedPackages, func(dir string) bool { return strings.HasPrefix(name, dir) })
		return !isInPackage && !IsListedController(name)
	default:
		return false
	}
}
