//go:build !js

package entry

import (
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
)

func TestAControllerPlaysFromTheNewBuild(t *testing.T) {
	testkit.Need(t, "go")
	t.Chdir(t.TempDir())
	const program = "package main\n\n// Bots.Register(\"mine\")\nfunc main() { println(NEWS) }\n"
	module := files.Tree{"go.mod": []byte("module bot\n"), "main.go": []byte(program)}
	testkit.Check(t, module.Write("."))
	if !HasSource("mine") || HasSource("min") {
		t.Error("only the bot that is registered has its source here")
	}

	g := &gamedef.Game{Name: "nim"}
	g.Bots.Names = func() []string { return []string{"mine"} }
	entrants := []*referee.Entrant{{Name: "me", Spec: "mine"}, {Name: "Ann", Spec: Human}}
	dir := t.TempDir()
	testkit.WantError(t, RebuildControllers(t.Context(), dir, g, entrants, Config{}), "undefined: NEWS")

	module["main.go"] = []byte(strings.Replace(program, "NEWS", `"the new build"`, 1))
	testkit.Check(t, module.Write("."))
	testkit.Check(t, RebuildControllers(t.Context(), dir, g, entrants, Config{}))
	if !entrants[1].IsHuman() {
		t.Error("a person must stay one")
	}
	player := entrants[0].Open()
	defer player.Close()
	// It is no real worker, so what it writes comes back in the error.
	_, err := player.Decide(t.Context(), nil, time.Minute)
	testkit.WantError(t, err, "the new build")
}
