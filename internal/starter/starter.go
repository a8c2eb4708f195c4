// Package starter writes bots that already play, and the Pacman course's hand-out.
package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/games"
	"github.com/botcade/botcade/internal/program"
)

//go:embed templates
var templates embed.FS

// Extensions has each language's file ending.
var Extensions = map[string]string{"go": ".go", "c": ".c", "cpp": ".cpp", "python": ".py"}

// Written says what Write made.
type Written struct {
	File string
	// Try is a command that plays the bot.
	Try string
}

// blanks are what a template fills in.
type blanks struct{ Name, Type, Task string }

var validName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{0,39}$`)

// Write writes a bot in one of the languages of Extensions, and never overwrites a file.
// In botcade's source folder a Go bot is a compiled-in controller; any other is a program.
func Write(g *games.Game, name, language string) (Written, error) {
	if !validName.MatchString(name) {
		return Written{}, fmt.Errorf("%q cannot name a bot; use a letter and then up to 39 letters, digits, - or _", name)
	}
	if g.HasBot(name) || name == games.Human {
		return Written{}, fmt.Errorf("%s already has a player %q; choose another name", g.Name, name)
	}
	_, err := os.Stat(filepath.Join("controllers", "registry.go"))
	inSource := err == nil
	source, file, command := g.Name+Extensions[language], name+Extensions[language], "botcade"
	if inSource {
		// The Go tool refuses a package that has C files in it.
		file, command = filepath.Join("bots", file), "go run ."
	}
	player := filepath.ToSlash(file)
	switch {
	case language == "go" && inSource:
		// The ending keeps a name such as "test" or "linux" from meaning something to the Go tool.
		source, file, player = g.Name+".controller", filepath.Join("controllers", g.Name+"_"+name+"_bot.go"), name
	case language == "go":
		source = g.Name + ".program"
	}
	err = files.Create(file, fill(source, blanks{Name: name, Type: typeName(g.Name, name)}), 0o644)
	if errors.Is(err, fs.ErrExist) {
		return Written{}, fmt.Errorf("%s exists already; choose another name, or move that file", file)
	}
	if source == "pacman.cpp" {
		for header, text := range program.CourseHeaders() {
			if failed := files.Create(filepath.Join(filepath.Dir(file), header), text, 0o644); !errors.Is(failed, fs.ErrExist) {
				err = errors.Join(err, failed)
			}
		}
	}
	return Written{file, fmt.Sprintf("%s match %s %s%s --games 10", command, g.Name, player, strings.Repeat(" random", g.Seats[0]-1))}, err
}

// typeName gives different bots different Go names.
func typeName(game, name string) string {
	if strings.ContainsAny(name, "_-") || name[0] < 'a' {
		return game + "Bot_" + strings.NewReplacer("_", "__", "-", "_").Replace(name)
	}
	return game + "Bot" + strings.ToUpper(name[:1]) + name[1:]
}

func fill(source string, b blanks) []byte {
	var text bytes.Buffer
	if err := template.Must(template.ParseFS(templates, "templates/"+source)).Execute(&text, b); err != nil {
		panic(err) // The templates are embedded, and each is tested.
	}
	return text.Bytes()
}
