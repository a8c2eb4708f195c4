package process

import (
	"os"
	"os/exec"
)

// Command says how to start a program.
type Command struct {
	Args []string
	// Dir is the working folder. Env holds NAME=VALUE settings to add. Both may be empty.
	Dir string
	Env []string
	// Reads and Writes are the paths that the program needs when it is in a sandbox.
	Reads, Writes []string
	Confinement
}

// Confinement says how far a program is kept from the rest of the machine.
type Confinement struct {
	// Scratch gives it an empty working folder of its own.
	Scratch bool
	// Sandbox runs it under bubblewrap. There it has a scratch folder, no network, and no files but the system's
	// and those that its Command names.
	Sandbox bool
	// Hidden are paths that it must not see, even if they lie among the system's.
	Hidden []string
}

// prepare returns the command to start, and a folder to remove afterwards, if one was made.
func (c Command) prepare() (cmd *exec.Cmd, scratchDir string, err error) {
	if c.Sandbox {
		return exec.Command("bwrap", c.sandboxArgs()...), "", nil
	}
	cmd = exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = append(os.Environ(), c.Env...)
	if !c.Scratch || c.Dir != "" {
		return cmd, "", nil
	}
	scratchDir, err = os.MkdirTemp("", "botcade-scratch-")
	if err != nil {
		return nil, "", err
	}
	cmd.Dir = scratchDir
	cmd.Env = append(cmd.Env, "TMPDIR="+scratchDir, "TEMP="+scratchDir, "TMP="+scratchDir)
	return cmd, scratchDir, nil
}
