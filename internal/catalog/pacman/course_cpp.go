package pacman

import (
	"fmt"
	"regexp"

	"github.com/botcade/botcade/internal/files"
)

var (
	controllerClass = regexp.MustCompile(`(?:class|struct)\s+(\w+)(?:\s+final)?\s*:\s*(?:public\s+)?Controller\b`)
	mainFunction    = regexp.MustCompile(`(?m)^\s*(?:int|auto|signed)\s+main\s*\(`)
	comments        = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`)
)

// completeCourseController makes a whole program of a C++ controller that was written for the Sprout course.
// Such a controller is only a class: the course supplied the headers and main. Any other source is left as it is.
func completeCourseController(source files.Tree, mainFile string) error {
	class := findControllerClass(source)
	if class == "" {
		return nil
	}
	for _, header := range []string{"game_utils.hpp", "controllers/base.hpp"} {
		text, err := starters.ReadFile("starters/cpp/" + header)
		if err != nil {
			return err
		}
		source[header] = text
	}
	// Students include each header both with and without its folder.
	source["controllers/game_utils.hpp"] = []byte("#include <game_utils.hpp>\n")
	source["base.hpp"] = []byte("#include <controllers/base.hpp>\n")

	if !mainFunction.Match(withoutComments(source[mainFile])) {
		source[mainFile] = fmt.Appendf(source[mainFile], "\nint main() { return botcade_play<%s>(); }\n", class)
	}
	return nil
}

// findControllerClass returns the name of a class that derives from Controller, or "" if there is none.
func findControllerClass(source files.Tree) string {
	for _, name := range source.Names() {
		if match := controllerClass.FindSubmatch(withoutComments(source[name])); match != nil {
			return string(match[1])
		}
	}
	return ""
}

func withoutComments(code []byte) []byte {
	return comments.ReplaceAll(code, nil)
}
