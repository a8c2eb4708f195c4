package cli

import (
	"cmp"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/server"
	"github.com/botcade/botcade/sprites"
)

func joinCommand() *cobra.Command {
	var guest server.Guest
	var flags seriesFlags
	var authority string
	var left int
	cmd := &cobra.Command{
		Use:     "join ADDRESS GAME PLAYER",
		Short:   "Connect a bot to a server's ladder",
		Long:    "Connect a bot to a server's ladder.\n\n" + playerHelp,
		Example: "  botcade join 127.0.0.1:8765 ataxx mine=./bot.py --token WORD",
		Args:    needArgs(3, 3),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if guest.Game, err = findGame(args[1]); err != nil {
				return err
			}
			entrants, err := flags.bots(cmd, guest.Game, args[2:])
			if err != nil {
				return err
			}
			guest.Address, guest.Entrant, guest.Token = args[0], entrants[0], cmp.Or(guest.Token, os.Getenv("BOTCADE_TOKEN"))
			if err := identify(&guest, authority); err != nil {
				return err
			}
			guest.Welcomed = func() { cmd.PrintErrf("joined as %q; waiting for rivals\n", guest.Entrant.Name) }
			guest.Played = func(r game.Result) bool {
				fmt.Fprintln(cmd.OutOrStdout(), r.Game+":", strings.Join(ranking(r), ", "))
				left--
				return left != 0
			}
			if err := guest.Join(cmd.Context()); cmd.Context().Err() == nil {
				return err
			}
			return nil
		},
	}
	cmd.Flags().StringVar(&guest.Token, "token", "", "the server's token (default: $BOTCADE_TOKEN, or the one in ADDRESS)")
	cmd.Flags().StringVar(&guest.Key, "key", "", "the word that proves the name is yours (default: from a secret in your configuration folder)")
	cmd.Flags().StringVar(&authority, "tls-ca", "", "trust the certificate in this `FILE`")
	cmd.Flags().IntVar(&left, "games", 0, "leave after this many games (default: stay)")
	cmd.Flags().StringArrayVar(&flags.hosting.Options, "option", nil, "Ataxx: a UAI option as `NAME=VALUE`; may be repeated")
	return cmd
}

func ranking(r game.Result) []string {
	var lines []string
	for _, p := range r.Players {
		lines = append(lines, fmt.Sprintf("%q %s with %d", p.Name, sprites.Ordinal(p.Rank), p.Score))
	}
	return lines
}

// identify settles whom the guest trusts, and its key.
func identify(guest *server.Guest, authority string) error {
	if authority != "" {
		pem, err := os.ReadFile(authority)
		if err != nil {
			return err
		}
		guest.TLS = &tls.Config{RootCAs: x509.NewCertPool()}
		if !guest.TLS.RootCAs.AppendCertsFromPEM(pem) {
			return fmt.Errorf("%s holds no certificate in PEM form", authority)
		}
	}
	if guest.Key != "" {
		return nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return fmt.Errorf("%w; pass --key", err)
	}
	own, err := secret(filepath.Join(config, "botcade", "key"))
	// A server learns only the key to one name, never the secret behind it.
	guest.Key = fmt.Sprintf("%x", sha256.Sum256([]byte(own+"\n"+guest.Entrant.Name)))
	return err
}
