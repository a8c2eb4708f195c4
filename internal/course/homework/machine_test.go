//go:build unix

package homework

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/testkit"
)

// rightInCPP returns a right AI 1-1 that no cache has seen.
func rightInCPP(t *testing.T) *Code {
	return texts{hpp11: cppHeader("A"), cpp11: cppSource(hpp11, "A", "// "+t.TempDir(), cppToApple)}.read(t)
}

func rightInGo(t *testing.T) *Code {
	return texts{go11: goAI(AI11, goToApple, "// "+t.TempDir())}.read(t)
}

func wantMachinesFault(t *testing.T, b *Builder, code *Code, text string) {
	t.Helper()
	_, err := b.Build(t.Context(), code, AI11)
	testkit.WantError(t, err, text)
	if !machine.Failed(err) {
		t.Errorf("this was put down to the student: %v", err)
	}
}

func TestGoNeedsNoModulesAndNoCPP(t *testing.T) {
	goTool := testkit.Must(exec.LookPath("go"))
	onlyGo := t.TempDir()
	testkit.Check(t, os.Symlink(goTool, filepath.Join(onlyGo, "go")))
	t.Setenv("PATH", onlyGo)
	t.Setenv("GOMODCACHE", filepath.Join(t.TempDir(), "none"))
	t.Setenv("GOPROXY", "off")

	b := NewBuilder(process.Confinement{})
	if answer, _ := play(t, b, rightInGo(t), AI11); answer != "right" {
		t.Errorf("it answered %q", answer)
	}
	wantMachinesFault(t, b, rightInCPP(t), "c++ or g++ or clang++ is not on the PATH")
}

func TestMissingGoIsTheMachinesFault(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	wantMachinesFault(t, NewBuilder(process.Confinement{}), rightInGo(t), "go is not on the PATH")
}

func TestAnUnusableCacheIsTheMachinesFault(t *testing.T) {
	testkit.Need(t, "c++")
	t.Setenv("GOCACHE", t.TempDir())
	t.Setenv("XDG_CACHE_HOME", os.DevNull)
	t.Setenv("HOME", os.DevNull)
	b := NewBuilder(process.Confinement{})
	wantMachinesFault(t, b, rightInGo(t), "cannot be used")
	wantMachinesFault(t, b, rightInCPP(t), "cannot be used")
}

// withScript returns a Builder whose C++ compiler, once all is prepared, is started by a shell script.
func withScript(t *testing.T, script string) *Builder {
	t.Helper()
	testkit.Need(t, "c++")
	prepared := testkit.Must(builder.findCPP(t.Context()))
	tools := &cppTools{headers: prepared.headers, prelude: prepared.prelude, mainObject: prepared.mainObject}
	tools.trial = tools.tryBlank
	tools.tool = prepared.tool
	tools.tool.Args = append([]string{"sh", "-c", script + `; exec "$0" "$@"`}, prepared.tool.Args...)
	tools.tool.Confinement = process.Confinement{}
	return &Builder{cppTools: tools}
}

func TestACompilerThatBreaksIsTheMachinesFault(t *testing.T) {
	t.Parallel()
	b := withScript(t, "echo 'No space left on device' >&2; exit 1")
	wantMachinesFault(t, b, rightInCPP(t), "even the blank homework no longer builds here: No space left")
}

func TestACompilerThatIsKilledOnceCostsNothing(t *testing.T) {
	t.Parallel()
	b := withScript(t, fmt.Sprintf("mkdir %q 2>/dev/null && kill -TERM $$", filepath.Join(t.TempDir(), "once")))
	if answer, _ := play(t, b, rightInCPP(t), AI11); answer != "right" {
		t.Errorf("it answered %q", answer)
	}
}

func TestACompilerNeedNotPrecompile(t *testing.T) {
	testkit.Need(t, "c++")
	// This compiler refuses a header, and makes an empty object file of anything else.
	const compiler = `#!/bin/sh
case "$*" in *c++-header*) exit 1;; esac
touch ` + objectFile
	dir := t.TempDir()
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "c++"), []byte(compiler), 0o755))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	tools, err := newCPPTools(t.Context(), process.Confinement{})
	testkit.Check(t, err)
	prelude := testkit.Must(os.ReadFile(tools.prelude))
	if !strings.Contains(string(prelude), "botcade_new") {
		t.Error("the prelude is not there to be compiled with each source")
	}
}

func TestAnInterruptedBuildBlamesNobody(t *testing.T) {
	t.Parallel()
	code := rightInGo(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := builder.Build(ctx, code, AI11); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	if answer, _ := play(t, builder, code, AI11); answer != "right" {
		t.Errorf("afterwards it answered %q", answer)
	}
}
