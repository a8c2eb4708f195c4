package process

import (
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/machine"
)

// Caps on a program and its children together.
const (
	DefaultMemory = 1 << 30
	MaxProcesses  = 64
	// MaxScratch is how much a program may have in a sandbox's folders, its own Files included.
	MaxScratch = 512 << 20
)

// OptionPrefix starts the name of each environment variable that carries an option. A program gets only those that its
// Command has: one that is left in the user's shell would change its play with no trace in the record.
const OptionPrefix = "BOTCADE_OPTION_"

func isOption(setting string) bool {
	return strings.HasPrefix(strings.ToUpper(setting), OptionPrefix)
}

// Command says how to start a program.
type Command struct {
	Args []string
	// Files is a folder that holds the program's own files. Each process starts in a copy of it, so that nothing
	// it writes outlives it. It may be empty.
	Files string
	// Dir is a working folder that is not copied, such as a compiler's. It may be empty.
	Dir string
	// Env holds NAME=VALUE settings to add.
	Env []string
	// Reads and Writes are the paths that the program needs when it is in a sandbox.
	Reads, Writes []string
	// MayCallBotcade makes a sandbox show botcade too.
	MayCallBotcade bool
	Confinement
}

// Confinement says how far a program is kept from the rest of the machine.
type Confinement struct {
	// Scratch gives it an empty working folder of its own, if it has neither Files nor a Dir.
	// It is set in every contest, so package entry also takes it to mean that entrants must be kept apart.
	Scratch bool
	// Sandbox runs it under bubblewrap. There it has a scratch folder, no network, and no files but the system's
	// and those that its Command names.
	Sandbox bool
	// Hidden are paths that a sandbox must not show, even if they lie inside a folder that it does show.
	Hidden []string
	// Builds is the absolute path of a folder that takes what is built for it, in place of the user's cache.
	// So that can be measured and removed. It may be empty.
	Builds string
	// Memory is its cap in bytes. Zero means DefaultMemory.
	Memory int64
	// Ponder lets it use the processor while it is not being asked.
	Ponder bool
}

// MemoryCap returns the cap in bytes.
func (c Confinement) MemoryCap() int64 {
	if c.Memory == 0 {
		return DefaultMemory
	}
	return c.Memory
}

// prepare returns the command to start. It also returns a folder to remove afterwards, if it has made one, and
// does so even with an error.
func (c Command) prepare() (cmd *exec.Cmd, scratchDir string, err error) {
	if c.Sandbox {
		return exec.Command("bwrap", c.sandboxArgs()...), "", nil
	}
	cmd = exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = append(slices.DeleteFunc(os.Environ(), isOption), c.Env...)
	needsScratch := c.Files != "" || (c.Scratch && c.Dir == "")
	if !needsScratch {
		return cmd, "", nil
	}

	scratchDir, err = os.MkdirTemp("", "botcade-scratch-")
	if err == nil && c.Files != "" {
		err = os.CopyFS(scratchDir, os.DirFS(c.Files))
	}
	if err != nil {
		return nil, scratchDir, machine.Errorf("cannot make a working folder for a program: %w", err)
	}
	cmd.Dir = scratchDir
	cmd.Env = append(cmd.Env, "PWD="+scratchDir, "TMPDIR="+scratchDir, "TEMP="+scratchDir, "TMP="+scratchDir)
	return cmd, scratchDir, nil
}
