// Package starter writes first bots that already play.
//
// A game's starters lie in its folder "starters", with one folder below that for each language. There the file
// whose name begins with "bot." is the bot, as a text/template. Any other file is written beside the bot as it is.
// The folder "controller" has the form that a Go bot takes when it is compiled in.
package starter

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"
	"unicode"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
)

// language is one value of --lang.
type language struct {
	name      string
	extension string
}

var languages = []language{
	{name: "go", extension: ".go"},
	{name: "c", extension: ".c"},
	{name: "cpp", extension: ".cpp"},
	{name: "python", extension: ".py"},
	{name: "java", extension: ".java"},
	{name: "rust", extension: ".rs"},
	{name: "javascript", extension: ".js"},
}

const controllerFolder = "controller"

var validName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{0,39}$`)

// Languages returns the names of the languages in which a game has a starter.
func Languages(g *gamedef.Game) []string {
	var names []string
	for _, l := range languages {
		if hasFolder(g, l.name) {
			names = append(names, l.name)
		}
	}
	return names
}

func hasFolder(g *gamedef.Game, folder string) bool {
	_, err := fs.Stat(g.Programs.Starters, "starters/"+folder)
	return err == nil
}

func extensionOf(languageName string) string {
	for _, l := range languages {
		if l.name == languageName {
			return l.extension
		}
	}
	return ""
}

// Written says what Write made.
type Written struct {
	File string
	// Try is a command that plays the bot.
	Try string
}

// Write writes a bot into the current folder, in one of the game's Languages. It never overwrites a file.
// In botcade's source folder a Go bot is a compiled-in controller. Any other bot is a program.
func Write(g *gamedef.Game, name, languageName string) (Written, error) {
	if !validName.MatchString(name) {
		return Written{}, fmt.Errorf("%q cannot name a bot; use a letter and then up to 39 letters, digits, - or _",
			name)
	}
	if g.Bots.Has(name) || name == entry.Human {
		return Written{}, fmt.Errorf("%s already has a player %q; choose another name", g.Name, name)
	}

	folder := languageName
	file := name + extensionOf(languageName)
	command := "botcade"
	inGoProgram := isFile("go.mod") && isFile("main.go")
	if inGoProgram || inSourceFolder() {
		// The Go tool refuses a package that has C files or a second main in it, so programs get their own folder.
		file = filepath.Join("bots", file)
	}
	if inSourceFolder() {
		command = "go run ."
	}
	player := filepath.ToSlash(file)
	if languageName == "go" && inSourceFolder() && hasFolder(g, controllerFolder) {
		folder = controllerFolder
		// The ending keeps a name such as "test" or "linux" from meaning something to the Go tool.
		file = filepath.Join("controllers", g.Name+"_"+name+"_bot.go")
		player = name
	}
	if err := writeFolder(g, folder, name, file); err != nil {
		return Written{}, err
	}
	rivals := strings.Repeat(" "+g.Bots.Filler, g.FewestSeats()-1)
	try := fmt.Sprintf("%s match %s %s%s --games 10", command, g.Name, player, rivals)
	return Written{File: file, Try: try}, nil
}

func inSourceFolder() bool {
	return isFile(filepath.Join("controllers", "registry.go"))
}

func isFile(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// writeFolder writes the bot of one starter folder as botFile, and the folder's other files beside it.
func writeFolder(g *gamedef.Game, folder, botName, botFile string) error {
	dir, err := fs.Sub(g.Programs.Starters, "starters/"+folder)
	if err != nil {
		return err
	}
	tree, err := files.ReadTree(dir)
	if err != nil {
		return err
	}
	for _, name := range tree.Names() {
		if strings.HasPrefix(name, "bot.") {
			err = writeBot(botFile, tree[name], blanks{Name: botName, Type: typeName(g.Name, botName)})
		} else {
			err = writeUnlessThere(filepath.Join(filepath.Dir(botFile), name), tree[name])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// blanks are what a starter's template fills in.
type blanks struct {
	// Name is the bot's name, and Type a Go name for it.
	Name, Type string
}

func writeBot(file string, text []byte, b blanks) error {
	bot, err := template.New(file).Parse(string(text))
	if err != nil {
		return err
	}
	var filled bytes.Buffer
	if err := bot.Execute(&filled, b); err != nil {
		return err
	}
	err = files.Create(file, filled.Bytes(), 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; choose another name, or move that file", file)
	}
	return err
}

// writeUnlessThere keeps a file that an earlier bot has brought.
func writeUnlessThere(file string, text []byte) error {
	err := files.Create(file, text, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

// typeName gives different bots different Go names.
func typeName(gameName, botName string) string {
	startsInUpperCase := unicode.IsUpper(rune(botName[0]))
	if startsInUpperCase || strings.ContainsAny(botName, "_-") {
		return gameName + "Bot_" + strings.NewReplacer("_", "__", "-", "_").Replace(botName)
	}
	return gameName + "Bot" + strings.ToUpper(botName[:1]) + botName[1:]
}
