package handout

import (
	_ "embed" // For the templates.
	"strings"

	"github.com/botcade/botcade/imgs"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/maps"
)

var (
	//go:embed templates/cpp/controller.hpp.txt
	cppHeaderTemplate string
	//go:embed templates/cpp/controller.cpp.txt
	cppSourceTemplate string
	//go:embed templates/cpp/README.md
	cppReadme []byte
)

// CPPFiles returns the hand-out for C++, in the course's own layout. Its AIs, custom map and custom skin are not yet
// worth any marks.
func CPPFiles() (files.Tree, error) {
	courseMap, err := maps.Files.ReadFile("sprout.txt")
	if err != nil {
		return nil, err
	}
	handout := files.Tree{
		"README.md":           cppReadme,
		"maps/sprout.txt":     courseMap,
		"maps/custom_map.txt": []byte(blankMap),
	}

	skin, err := files.ReadTree(imgs.Files)
	if err != nil {
		return nil, err
	}
	for name, image := range skin {
		handout["imgs/"+name] = image
		handout["imgs_custom/"+name] = image
	}

	for _, h := range Homeworks {
		number := strings.TrimPrefix(h.Name, "ai")
		file := "ai_controller_" + strings.ReplaceAll(number, "-", "_")
		class := "AIController" + strings.ReplaceAll(number, "-", "")
		fill := strings.NewReplacer("{{.Number}}", number, "{{.File}}", file, "{{.Class}}", class, "{{.Task}}", h.task)
		handout["src/controllers/"+file+".hpp"] = []byte(fill.Replace(cppHeaderTemplate))
		handout["src/controllers/"+file+".cpp"] = []byte(fill.Replace(cppSourceTemplate))
	}
	return handout, nil
}
