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

// IsListedController reports whether a path is one of the files that the Go hand-out has in controllers/, other than
// the homework.
func IsListedController(name string) bool {
	return path.Dir(name) == "controllers" && slices.Contains(listedControllers, path.Base(name))
}

// IsKeptOut reports whether a file of the source is a bot that students must not get: a solution, or the teacher's.
func IsKeptOut(name string) bool {
	if !strings.HasPrefix(name, "controllers/") || IsListedController(name) {
		return false
	}
	return !slices.ContainsFunc(listedPackages, func(folder string) bool { return strings.HasPrefix(name, folder) })
}
