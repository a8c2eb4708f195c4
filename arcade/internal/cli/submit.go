package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/ladder"
)

type submitFlags struct {
	token, key  string
	certificate string
}

func submitCommand() *cobra.Command {
	var f submitFlags
	cmd := &cobra.Command{
		Use:   "submit ADDRESS GAME [NAME=]PATH",
		Short: "Upload an entry to a server's ladder, which then keeps playing it",
		Long: `Upload an entry to a server's ladder, which then keeps playing it.

PATH is a source file, a program, a folder or a ZIP file, as for a tournament. The server builds it and tries it at
once. If that fails you are told why, and your last good upload plays on.`,
		Example: "  botcade submit 127.0.0.1:8765 ataxx mine=./bot.py --token WORD",
		Args:    needArgs(3, 3),
		RunE:    f.run,

		ValidArgsFunction: completeGameAndPlayers(1),
	}
	flags := cmd.Flags()
	flags.StringVar(&f.token, "token", "", "the server's token (default: $BOTCADE_TOKEN, or the one in ADDRESS)")
	flags.StringVar(&f.key, "key", "",
		"the word that proves the name is yours (default: from a secret in your configuration folder)")
	flags.StringVar(&f.certificate, "tls-ca", "", "trust the certificate in this `FILE`")
	return cmd
}

func (f *submitFlags) run(cmd *cobra.Command, args []string) error {
	g, err := findGame(args[1])
	if err != nil {
		return err
	}
	submission := ladder.Submission{Address: args[0], Token: givenToken(f.token), Key: f.key, Game: g.Name}
	submission.Name, submission.Path = entry.SplitPlayer(args[2])
	if f.certificate != "" {
		if submission.TLS, err = trustCertificate(f.certificate); err != nil {
			return err
		}
	}
	if f.key == "" {
		if submission.Key, err = keyForName(submission.Name); err != nil {
			return err
		}
	}

	cmd.PrintErrf("sending %s as %q, to be built and tried\n", submission.Path, submission.Name)
	verdict, link, err := submission.Send(cmd.Context())
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	fmt.Fprintln(out, verdict)
	fmt.Fprintf(out, "This link signs a browser in to read its debug text; keep it to yourself:\n%s\n", link)
	return nil
}
