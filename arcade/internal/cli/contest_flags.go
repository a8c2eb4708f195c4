package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

const sandboxHelp = "build and run programs under bubblewrap, without network or others' files"

// sandboxFlag is --sandbox.
type sandboxFlag struct {
	on bool
	// contest is set for a command that runs other people's programs, and so wants the sandbox by default.
	contest bool
}

func (f *sandboxFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.on, "sandbox", false, sandboxHelp)
}

func (f *sandboxFlag) addToContest(cmd *cobra.Command) {
	f.contest = true
	cmd.Flags().BoolVar(&f.on, "sandbox", true, sandboxHelp+"; used where it works, unless --sandbox=false")
}

// read fails if the user asked for a sandbox that does not work. If it is only the default that does not work,
// the contest goes on with a warning. hidden are the paths that no program may see.
func (f *sandboxFlag) read(cmd *cobra.Command, hidden []string) (process.Confinement, error) {
	whyNot := errors.New("it was turned off")
	if f.on {
		whyNot = process.CheckSandbox(cmd.Context())
	}
	if whyNot == nil {
		return process.Confinement{Scratch: true, Sandbox: true, Hidden: hidden}, nil
	}
	// A machine that has only run out of something for now must not be taken for one that has no sandbox.
	if machine.Failed(whyNot) {
		return process.Confinement{}, whyNot
	}
	if f.on && cmd.Flags().Changed("sandbox") {
		return process.Confinement{}, fmt.Errorf("--sandbox cannot be used: %w", whyNot)
	}
	if f.contest {
		warn(cmd, "no sandbox. Time, memory, processes and output are capped, but entries can use the network, and "+
			"read or change all of your files: other entries, the maps and the results too. "+
			"The reason is that "+whyNot.Error())
	}
	return process.Confinement{Scratch: f.contest, Hidden: hidden}, nil
}

// addOutFlag adds --out, which the command then cannot do without.
func addOutFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "out", "", "the `DIR` for the results")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *dir == "" {
			return usagef("--out DIR is needed, to say where the results go")
		}
		return nil
	}
}
