package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

// TestPythonPackage runs the tests in python/ with this program as botcade. $BOTCADE_PYTHON chooses the Python.
func TestPythonPackage(t *testing.T) {
	t.Parallel()
	python := cmp.Or(os.Getenv("BOTCADE_PYTHON"), "python3")
	testkit.Need(t, python)
	const findsAll = "import sys; from importlib.util import find_spec; " +
		"sys.exit(not all(map(find_spec, ['gymnasium', 'numpy', 'pytest'])))"
	if err := exec.Command(python, "-c", findsAll).Run(); err != nil {
		testkit.Skip(t, python+" lacks gymnasium, numpy or pytest; install them, or name another in $BOTCADE_PYTHON")
	}

	// Go runs a test again only after a change in a file that the test itself has read.
	for _, pattern := range []string{"python/*.toml", "python/*/*.py"} {
		for _, path := range testkit.Must(filepath.Glob(pattern)) {
			readText(t, path)
		}
	}
	cmd := exec.Command(python, "-m", "pytest", "-q", "-p", "no:cacheprovider")
	cmd.Dir = "python"
	cmd.Env = append(os.Environ(), "BOTCADE="+testkit.Must(exec.LookPath("botcade")),
		"XDG_CACHE_HOME="+t.TempDir(), "OPENBLAS_NUM_THREADS=1")
	t.Log(run(t, cmd))
}
