package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/botcade/botcade/internal/testkit"
)

// TestMain puts this program on the tests' PATH as botcade.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"botcade": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("ROOT", testkit.Root())
			for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOFLAGS"} {
				env.Setenv(name, strings.TrimSpace(string(testkit.Must(exec.Command("go", "env", name).Output()))))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// status N COMMAND... wants exactly that exit status.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				var exit *exec.ExitError
				if err := ts.Exec(args[1], args[2:]...); !errors.As(err, &exit) || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want exit status %s", err, args[0])
				}
			},
		},
		// [have:PROGRAM] is [exec:PROGRAM], except that in CI it must hold.
		Condition: func(condition string) (bool, error) {
			_, err := exec.LookPath(strings.TrimPrefix(condition, "have:"))
			if os.Getenv("CI") != "" {
				return true, err
			}
			return err == nil, nil
		},
	})
}

func TestImportsPointOneWay(t *testing.T) {
	const module = "github.com/botcade/botcade/"
	layer := func(pkg string) int {
		for i, prefix := range []string{"arcade", "scenes", "internal", "sprites", "controllers", "game"} {
			if strings.HasPrefix(pkg, module+prefix) {
				return i
			}
		}
		return -1
	}
	listing := testkit.Must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output())
	for line := range strings.Lines(string(listing)) {
		names := strings.Fields(line)
		pkg := names[0]
		for _, imported := range names[1:] {
			upward := strings.HasPrefix(imported, module) && layer(imported) < layer(pkg)
			engine := strings.Contains(imported, "ebiten/v2") && !strings.HasPrefix(pkg, module+"scenes")
			impure := strings.HasPrefix(pkg, module+"game") && strings.HasPrefix(imported, "os")
			if upward || engine || impure {
				t.Errorf("%s may not import %s", pkg, imported)
			}
		}
	}
}

func TestInterruptKeepsGamesAndEndsBots(t *testing.T) {
	testkit.Need(t, "sh")
	dir := t.TempDir()
	bot := fmt.Sprintf(`exec:sh -c 'sh -c "sleep 600; :" %s & botcade bot pacman ai1-1'`, dir)
	cmd := exec.Command("botcade", "match", "pacman", bot, "--games", "100000", "--record", dir)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	records := func() []string { return testkit.Must(filepath.Glob(filepath.Join(dir, "*.json"))) }
	testkit.Eventually(t, "two games are on disk", func() bool { return len(records()) >= 2 })
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		_ = cmd.Process.Kill()
		testkit.Skip(t, "this system cannot send Ctrl-C")
	}
	_ = cmd.Wait()
	testkit.Eventually(t, "no bot is left", func() bool { return !testkit.Running(dir) })
	for _, record := range records() {
		if output, err := exec.Command("botcade", "replay", "--verify", record).CombinedOutput(); err != nil {
			t.Errorf("%s", output)
		}
	}
}
