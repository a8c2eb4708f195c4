// Package starter writes bots that already play, for their authors to improve.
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

	"github.com/botcade/botcade/internal/games"
)

//go:embed templates
var templates embed.FS

// Written says what Write made.
type Written struct {
	File string
	// Try is a command that plays the bot.
	Try string
}

var validName = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_-]{0,39}$`)

// Write writes a controller into controllers/. It never overwrites a file.
func Write(g *games.Game, name string) (Written, error) {
	if !validName.MatchString(name) {
		return Written{}, fmt.Errorf("%q cannot name a bot; use a letter and then up to 39 letters, digits, - or _", name)
	}
	if g.HasBot(name) || name == games.Human {
		return Written{}, fmt.Errorf("%s already has a player %q; choose another name", g.Name, name)
	}
	if _, err := os.Stat(filepath.Join("controllers", "registry.go")); err != nil {
		return Written{}, errors.New("a Go controller is compiled in; run this in the top folder of botcade's source")
	}
	// The ending keeps a name such as "test" or "linux" from meaning something to the Go tool.
	file := filepath.Join("controllers", g.Name+"_"+name+"_bot.go")
	identifier := g.Name + "Bot_" + strings.NewReplacer("_", "__", "-", "_").Replace(name)
	if !strings.ContainsAny(name, "_-") && name[0] >= 'a' {
		identifier = g.Name + "Bot" + strings.ToUpper(name[:1]) + name[1:]
	}
	err := fill(g.Name+".controller", file, struct{ Name, Type string }{name, identifier})
	return Written{file, fmt.Sprintf("go run . match %s %s%s --games 10", g.Name, name, strings.Repeat(" random", g.Seats[0]-1))}, err
}

func fill(source, file string, names struct{ Name, Type string }) error {
	t, err := template.ParseFS(templates, "templates/"+source)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := t.Execute(&text, names); err != nil {
		return err
	}
	out, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; choose another name, or move that file", file)
	}
	if err != nil {
		return err
	}
	_, err = out.Write(text.Bytes())
	return errors.Join(err, out.Close())
}
