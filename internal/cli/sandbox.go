package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/process"
)

func addSandboxFlag(cmd *cobra.Command, byDefault bool) {
	help := "build and run programs under bubblewrap, without network or others' files"
	if byDefault {
		help += "; used where it works, unless --sandbox=false"
	}
	cmd.Flags().Bool("sandbox", byDefault, help)
}

// confinement insists on a sandbox that was asked for. Without the default one, it says what is left open.
func confinement(cmd *cobra.Command, hidden ...string) (process.Confinement, error) {
	flag := cmd.Flag("sandbox")
	contest := flag.DefValue == "true"
	why := errors.New("it was turned off")
	if flag.Value.String() == "true" {
		if why = process.CheckSandbox(cmd.Context()); why == nil {
			return process.Confinement{Scratch: true, Sandbox: true, Hidden: hidden}, nil
		}
		if flag.Changed {
			return process.Confinement{}, fmt.Errorf("--sandbox cannot be used: %w", why)
		}
	}
	if contest {
		cmd.PrintErrf("warning: no sandbox (%v). Time, memory, processes and output are capped, but entries can use the network, "+
			"and read or change all of your files: other entries, the maps and the results too.\n", why)
	}
	return process.Confinement{Scratch: contest}, nil
}
