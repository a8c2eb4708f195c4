//go:build unix

package saves

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestTheUsersItemsAreInTheConfigurationFolder(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "")
	testkit.Check(t, testkit.Must(ForUser()).Create(Maps, "a.txt", nil))
	testkit.Must(os.Stat(filepath.Join(testkit.Must(os.UserConfigDir()), "botcade", "maps", "a.txt")))
}

// TestTheBrowsersCodeUnderNode runs the tests of user_js_test.go.
func TestTheBrowsersCodeUnderNode(t *testing.T) {
	testkit.Need(t, "node")
	root := strings.TrimSpace(string(testkit.Must(exec.Command("go", "env", "GOROOT").Output())))
	runner := "node '" + filepath.Join(root, "lib", "wasm", "wasm_exec_node.js") + "'"
	// A js program has room for only a few kilobytes of environment, so it is given just the PATH.
	runner = "env -i 'PATH=" + os.Getenv("PATH") + "' " + runner
	command := exec.Command("go", "test", "-exec", runner, "-run", "^TestJS", "-v", ".")
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.CombinedOutput()
	if err != nil || !strings.Contains(string(output), "--- PASS: TestJS") {
		t.Errorf("%v\n%s", err, output)
	}
}
