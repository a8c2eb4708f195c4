package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/nim"
	"github.com/botcade/botcade/internal/testkit"
)

// TestMain puts this program on the tests' PATH, under the name botcade. It has one game more than the real one.
func TestMain(m *testing.M) {
	catalog.Add(nim.Game)
	testscript.Main(m, map[string]func(){"botcade": main})
}

// run returns all that a command prints. If the command fails, so does the test.
func run(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, output)
	}
	return string(output)
}

// kill ends a command that was started. It may have ended already, so errors mean nothing here.
func kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}

func TestScripts(t *testing.T) {
	t.Parallel()
	// A script has a home folder of its own, but shares Go's caches.
	goSettings := map[string]string{}
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOFLAGS"} {
		goSettings[name] = strings.TrimSpace(run(t, exec.Command("go", "env", name)))
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, ".cache"))
			env.Setenv("ROOT", testkit.Root())
			for name, value := range goSettings {
				env.Setenv(name, value)
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status":      scriptStatus,
			"copy-folder": scriptCopyFolder,

			"same-standings": scriptSameStandings,
		},
		Condition: scriptCondition,
	})
}

// scriptStatus is `status N COMMAND...`, which wants exactly that exit status.
func scriptStatus(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	var exit *exec.ExitError
	if !errors.As(err, &exit) || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// scriptCopyFolder is `copy-folder FROM TO`.
func scriptCopyFolder(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.CopyFS(ts.MkAbs(args[1]), os.DirFS(ts.MkAbs(args[0]))))
}

// scriptCondition is [have:PROGRAM]. It is like [exec:PROGRAM], except that in CI it must be true.
func scriptCondition(condition string) (bool, error) {
	_, err := exec.LookPath(strings.TrimPrefix(condition, "have:"))
	if os.Getenv("CI") != "" {
		return true, err
	}
	return err == nil, nil
}
