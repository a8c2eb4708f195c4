package starter

import (
	"io/fs"
	"path"
	"strings"

	"github.com/botcade/botcade/internal/program"
)

// Homework is one of the four AIs that a student writes.
type Homework struct{ Name, File, identifier, task string }

// Homeworks are in the order of the course's marks.
var Homeworks = [4]Homework{
	{"ai1-1", "controllers/pacman_ai1_1.go", "ai11", "go for the nearest apple"},
	{"ai1-2", "controllers/pacman_ai1_2.go", "ai12", "score more than the nearest-apple strategy"},
	{"ai2-1", "controllers/pacman_ai2_1.go", "ai21", "go for the star, else the nearest apple"},
	{"ai2-2", "controllers/pacman_ai2_2.go", "ai22", "win against three rivals"},
}

// Blank returns the homework's file as it is handed out.
func (h Homework) Blank() []byte {
	return fill("course.controller", blanks{h.Name, h.identifier, h.task})
}

// Source returns the shipped source without its tests, and with the homework blank.
func Source(shipped fs.FS) (program.Files, error) {
	source := program.Files{}
	err := fs.WalkDir(shipped, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.Name() == "testdata":
			return fs.SkipDir
		case !entry.IsDir() && !strings.HasSuffix(name, "_test.go"):
			source[name], err = fs.ReadFile(shipped, name)
		}
		return err
	})
	for _, h := range Homeworks {
		source[h.File] = h.Blank()
	}
	return source, err
}

// Handout returns a copy of botcade with nothing solved: no Pacman AI, map or skin to hand back in.
func Handout(shipped fs.FS) (program.Files, error) {
	source, err := Source(shipped)
	for name := range source {
		switch dir := path.Dir(name); {
		case dir == "controllers/champion/pacman", name == "controllers/pacman_champion.go":
			delete(source, name)
		case dir == "imgs":
			source["imgs_custom/"+path.Base(name)] = source[name]
		}
	}
	source["maps/custom_map.txt"] = []byte("3 5\n##.##\n.....\n##.##\n1 2\n0 2 2 2 1 0 1 4\n")
	source["README.md"] = fill("course.md", blanks{})
	return source, err
}
