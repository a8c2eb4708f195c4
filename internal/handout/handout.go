// Package handout makes the folder that students of the Pacman course start from: a copy of botcade's source in
// which nothing is solved.
package handout

import (
	_ "embed" // For the templates.
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

var (
	//go:embed templates/homework.go.txt
	homeworkTemplate string
	//go:embed templates/README.md
	readme []byte
)

// blankMap is a valid map that is far too small for the course's limits.
const blankMap = `3 5
##.##
.....
##.##
1 2
0 2 2 2 1 0 1 4
`

// Homework is one of the four AIs that a student writes.
type Homework struct {
	Name, File     string
	typeName, task string
}

// Homeworks are in the order of the course's marks.
var Homeworks = [4]Homework{
	{"ai1-1", "controllers/pacman_ai1_1.go", "ai11", "go for the nearest apple"},
	{"ai1-2", "controllers/pacman_ai1_2.go", "ai12", "score more than the nearest-apple strategy"},
	{"ai2-1", "controllers/pacman_ai2_1.go", "ai21", "go for the star, else the nearest apple"},
	{"ai2-2", "controllers/pacman_ai2_2.go", "ai22", "win against three rivals"},
}

// Blank returns the homework's file as it is handed out.
func (h Homework) Blank() []byte {
	fill := strings.NewReplacer("{{.Name}}", h.Name, "{{.Type}}", h.typeName, "{{.Task}}", h.task)
	return []byte(fill.Replace(homeworkTemplate))
}

// embedded is nil in a program that uses botcade as a library.
var embedded fs.FS

// SetSource hands over botcade's source. Only the main program can embed that, since it lies at the top of it.
func SetSource(source fs.FS) {
	embedded = source
}

// errNoSource is what a program gets that uses botcade as a library.
var errNoSource = errors.New("this program does not carry botcade's source, which the Pacman course needs in Go; " +
	"run this command with botcade itself")

// SourceIn returns the Go files that lie directly in some folders of the source.
func SourceIn(folders ...string) (files.Tree, error) {
	if embedded == nil {
		return nil, errNoSource
	}
	source := files.Tree{}
	for _, folder := range folders {
		names, err := fs.Glob(embedded, folder+"/*.go")
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if strings.HasSuffix(name, "_test.go") || isKeptOut(name) {
				continue
			}
			source[name], err = fs.ReadFile(embedded, name)
			if err != nil {
				return nil, err
			}
		}
	}
	return source, nil
}

// wholeSource returns botcade's source as students get it. The homework in it is blank.
func wholeSource() (files.Tree, error) {
	if embedded == nil {
		return nil, errNoSource
	}
	source, err := files.ReadTree(embedded)
	if err != nil {
		return nil, err
	}
	keepListed(source)
	for _, h := range Homeworks {
		source[h.File] = h.Blank()
	}
	return source, nil
}

// Files returns the hand-out. Its custom map and skin are not yet worth any marks.
func Files() (files.Tree, error) {
	handout, err := wholeSource()
	if err != nil {
		return nil, err
	}
	for _, name := range handout.Names() {
		if path.Dir(name) == "imgs" && path.Ext(name) != ".go" {
			handout["imgs_custom/"+path.Base(name)] = handout[name]
		}
	}
	handout["maps/custom_map.txt"] = []byte(blankMap)
	handout["README.md"] = readme
	return handout, nil
}
