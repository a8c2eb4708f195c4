package build

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

// maxComplaint is how many characters of a compiler's errors are kept.
const maxComplaint = 2000

// Binary is the name of the program that a build leaves. No entry is likely to have a file of that name.
var Binary = programName("botcade-bot")

// killedForMemory is a variable so that a test need not use up the machine's memory.
var killedForMemory = machine.KilledForMemory

func programName(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// Build runs some commands in a folder that holds some source files, and returns that folder. The folder stays in
// a cache, so the same commands are run on the same files only once. machine.Failed tells whose fault an error is.
func Build(ctx context.Context, source files.Tree, steps ...process.Command) (string, error) {
	key := files.Tree{"files": []byte(source.Hash())}
	cache := cacheDir()
	for _, step := range steps {
		cache = cacheOf(step.Confinement)
		key["steps"] = fmt.Appendf(key["steps"], "%q %v ", step.Args, step.Sandbox)
		// A compiler that has been replaced builds anew.
		if info, err := os.Stat(step.Args[0]); err == nil && filepath.IsAbs(step.Args[0]) {
			key["steps"] = fmt.Append(key["steps"], info.Size(), info.ModTime().Unix())
		}
	}
	return cached(cache, key.Hash(), source, func(work string) error { return runSteps(ctx, work, steps) })
}

// Try runs commands on some source files as Build does, but does so each time, and keeps nothing.
func Try(ctx context.Context, source files.Tree, steps ...process.Command) error {
	return inWorkFolder(cacheDir(), source, func(work string) error { return runSteps(ctx, work, steps) })
}

// BinaryIn returns the path of the program in a folder that Build has returned.
func BinaryIn(dir string) (string, error) {
	binary := filepath.Join(dir, Binary)
	if err := checkCached(binary); err != nil {
		return "", err
	}
	return binary, checkCanRun(binary)
}

func runSteps(ctx context.Context, work string, steps []process.Command) error {
	for _, step := range steps {
		step.Dir = work
		step.Writes = slices.Concat(step.Writes, []string{work})
		step.Memory = max(step.MemoryCap(), process.DefaultMemory)
		step.Confinement = hideCache(step.Confinement)
		err := runStep(ctx, step, buildTime)
		if err == nil {
			continue
		}
		if machine.Failed(err) || ctx.Err() != nil {
			return err
		}
		// A compiler whose child is killed ends just as it does for a mistake in the source.
		if killedForMemory() {
			return machine.Errorf("the machine ran out of memory during a build; lower --jobs, or stop its other work")
		}
		// What the compiler says of the disk is not trusted, because a source file can make it say anything.
		written := step.Writes
		if !step.Sandbox {
			written = append(written, os.TempDir())
		}
		if err := checkRoom(written); err != nil {
			return err
		}
		complaint := strings.ReplaceAll(err.Error(), work+string(filepath.Separator), "")
		return fmt.Errorf("%.*s", maxComplaint, complaint)
	}
	return nil
}

// hideCache keeps the other entries' builds out of sight, even if the cache lies among the system's files.
func hideCache(confinement process.Confinement) process.Confinement {
	if !slices.Contains(confinement.Hidden, cacheDir()) {
		confinement.Hidden = slices.Concat(confinement.Hidden, []string{cacheDir()})
	}
	return confinement
}

// compile builds an entry. It blames a failure on the entry only after seeing that the tools work on other input.
func (j *job) compile(ctx context.Context, source files.Tree, steps ...process.Command) (string, error) {
	dir, err := Build(ctx, source, steps...)
	if err == nil || machine.Failed(err) || ctx.Err() != nil {
		return dir, err
	}
	for _, t := range j.tools {
		if err := t.try(ctx, j.confinement); err != nil {
			return "", err
		}
	}
	// A build may run a program that it has just made.
	if err := checkCacheCanRun(); err != nil {
		return "", err
	}
	return "", fmt.Errorf("%s does not compile:\n%w", j.name, err)
}

// compileBinary builds an entry with commands that leave Binary, and returns the command that runs it.
func (j *job) compileBinary(ctx context.Context, source files.Tree, steps ...process.Command) (process.Command, error) {
	dir, err := j.compile(ctx, source, steps...)
	if err != nil {
		return process.Command{}, err
	}
	binary, err := BinaryIn(dir)
	return j.runBuilt(dir, binary), err
}

// runBuilt returns the command for a program in the cache. It may need the libraries of the tools that built it.
func (j *job) runBuilt(dir string, args ...string) process.Command {
	command := process.Command{Args: args, Reads: []string{dir}, Confinement: j.confinement}
	for _, t := range j.tools {
		command.Reads = append(command.Reads, t.reads...)
	}
	return command
}
