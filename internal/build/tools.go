package build

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

// The names that some tools go by. The first that works is used.
var (
	cNames   = []string{"cc", "gcc", "clang"}
	cppNames = []string{"c++", "g++", "clang++"}
	// On Windows, python3 is often only a link to the Microsoft Store, so py comes first.
	pythonNames = []string{"py", "python3", "python"}
	nodeNames   = []string{"node", "nodejs"}
)

// tool is a compiler or an interpreter that is installed.
type tool struct {
	path string
	// reads are what a sandbox must show for it, and binDirs what the PATH must have there.
	reads, binDirs []string
	env            []string
	// trialArgs make it do some work on trialFiles that cannot fail. They are nil for a tool that is not known.
	trialArgs  []string
	trialFiles files.Tree
	// goVersion and goCache are set for Go.
	goVersion, goCache string
	// mayCallBotcade is set for Python, in which the package botcade does that.
	mayCallBotcade bool
}

// knownTools remembers each tool, so that it is asked where it lives only once.
var knownTools = struct {
	sync.Mutex
	byKey map[string]*tool
}{byKey: map[string]*tool{}}

// findTool returns the first of some tools that works. An error is the machine's, unless the tool is not a known one.
func findTool(ctx context.Context, confinement process.Confinement, names ...string) (*tool, error) {
	knownTools.Lock()
	defer knownTools.Unlock()
	key := fmt.Sprint(names, os.Environ(), confinement.Sandbox, confinement.Hidden)
	if t, found := knownTools.byKey[key]; found {
		return t, nil
	}

	failure := machine.Errorf("%s is not on the PATH; install it", strings.Join(names, " or "))
	if !isKnownTool(names[0]) {
		failure = fmt.Errorf("%s is not on the PATH; mend its spelling, or install it", names[0])
	}
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		t, err := describeTool(ctx, path)
		if err != nil {
			failure = machine.Errorf("%s does not work: %w; install it again", path, err)
			continue
		}
		knownTools.byKey[key] = t
		return t, nil
	}
	return nil, failure
}

// isKnownTool reports whether a name is exactly that of a compiler or an interpreter, which the machine should have.
// Any other name may be a typo, and one entry's typo must not stop a contest.
func isKnownTool(name string) bool {
	return describerOf(name) != nil && filepath.Base(name) == toolName(name)
}

// FindGo returns the command for the Go tool. It may only be given arguments that run none of a source's code.
func FindGo(ctx context.Context) (process.Command, error) {
	t, err := findTool(ctx, process.Confinement{}, "go")
	if err != nil {
		return process.Command{}, err
	}
	return t.withGoCache(t.command(process.Confinement{})), nil
}

// FindCPP returns the command for a C++ compiler. An error is always the machine's.
func FindCPP(ctx context.Context, confinement process.Confinement) (process.Command, error) {
	t, err := findTool(ctx, confinement, cppNames...)
	if err != nil {
		return process.Command{}, err
	}
	return t.command(confinement), nil
}

// command returns the command that runs a tool with some arguments.
func (t *tool) command(confinement process.Confinement, args ...string) process.Command {
	command := process.Command{Args: slices.Concat([]string{t.path}, args), Confinement: confinement}
	return withTools(command, t)
}

// withTools lets a command use some tools by name.
func withTools(command process.Command, tools ...*tool) process.Command {
	var binDirs []string
	for _, t := range tools {
		command.Reads = slices.Concat(command.Reads, t.reads)
		command.Env = slices.Concat(command.Env, t.env)
		command.MayCallBotcade = command.MayCallBotcade || t.mayCallBotcade
		binDirs = append(binDirs, t.binDirs...)
	}
	if command.Sandbox {
		// The system's folders come last, or they would hide a tool of the same name.
		binDirs = append(slices.DeleteFunc(binDirs, isSystemToolDir), systemToolDirs...)
		command.Env = slices.Concat(command.Env, []string{"PATH=" + strings.Join(binDirs, ":")})
	}
	return command
}

// withGoCache lets a build share the user's cache. That is safe, as a build without cgo runs none of the source's code.
func (t *tool) withGoCache(command process.Command) process.Command {
	if t.goCache != "" {
		command.Writes = slices.Concat(command.Writes, []string{t.goCache})
		command.Env = slices.Concat(command.Env, []string{"GOCACHE=" + t.goCache})
	}
	return command
}

// try fails if the tool cannot do the simplest work. An error is always the machine's.
func (t *tool) try(ctx context.Context, confinement process.Confinement) error {
	if t.trialArgs == nil {
		return nil
	}
	err := Try(ctx, t.trialFiles, t.withGoCache(t.command(confinement, t.trialArgs...)))
	if err == nil || machine.Failed(err) || ctx.Err() != nil {
		return err
	}
	if confinement.Sandbox {
		return machine.Errorf("%s does not work in the sandbox: %w\nInstall it again, or use --sandbox=false",
			t.path, err)
	}
	return machine.Errorf("%s does not work: %w\nInstall it again", t.path, err)
}

// triedTools holds the interpreters that have passed their trial.
var triedTools sync.Map

// useTool finds a tool for an entry.
func (j *job) useTool(ctx context.Context, names ...string) (*tool, error) {
	t, err := findTool(ctx, j.confinement, names...)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be run: %w", j.name, err)
	}
	j.tools = append(j.tools, t)
	return t, nil
}

// useInterpreter also tries the tool, once. A broken one would show only in the games, as the bot's crash.
func (j *job) useInterpreter(ctx context.Context, names ...string) (*tool, error) {
	t, err := j.useTool(ctx, names...)
	if err != nil {
		return nil, err
	}
	if _, tried := triedTools.Load(t); tried || !j.confinement.Scratch {
		return t, nil
	}
	if err := t.try(ctx, j.confinement); err != nil {
		return nil, err
	}
	triedTools.Store(t, true)
	return t, nil
}

// systemToolDirs are shown in every sandbox.
var systemToolDirs = []string{"/usr/local/bin", "/usr/bin", "/bin"}

func isSystemToolDir(dir string) bool {
	return slices.Contains(systemToolDirs, filepath.ToSlash(dir))
}
