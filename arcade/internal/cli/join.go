package cli

import (
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/ladder"
	"github.com/botcade/botcade/sprites"
)

type joinFlags struct {
	players     playerFlags
	token, key  string
	certificate string
	games       int
}

func joinCommand() *cobra.Command {
	var f joinFlags
	cmd := &cobra.Command{
		Use:               "join ADDRESS GAME PLAYER",
		Short:             "Connect a bot to a server's ladder",
		Long:              "Connect a bot to a server's ladder.\n\n" + playerHelp,
		Example:           "  botcade join 127.0.0.1:8765 ataxx mine=./bot.py --token WORD",
		Args:              needArgs(3, 3),
		ValidArgsFunction: completeGameAndPlayers(1),
		RunE:              f.run,
	}
	f.players.addTo(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.token, "token", "", "the server's token (default: $BOTCADE_TOKEN, or the one in ADDRESS)")
	flags.StringVar(&f.key, "key", "",
		"the word that proves the name is yours (default: from a secret in your configuration folder)")
	flags.StringVar(&f.certificate, "tls-ca", "", "trust the certificate in this `FILE`")
	flags.IntVar(&f.games, "games", 0, "leave after this many games, forfeiting the rest of a set (default: stay)")
	return cmd
}

func (f *joinFlags) run(cmd *cobra.Command, args []string) error {
	client, err := f.read(cmd, args)
	if err != nil {
		return err
	}
	client.Welcomed = func() {
		cmd.PrintErrf("joined as %q; waiting for rivals\n", client.Entrant.Name)
	}
	client.Lost = func(err error) {
		cmd.PrintErrf("%v; trying again for up to %.0f minutes (Ctrl-C stops)\n", err, ladder.ReconnectFor.Minutes())
	}
	played := 0
	client.Played = func(result game.Result) (stay bool) {
		fmt.Fprintln(cmd.OutOrStdout(), describeResult(result))
		played++
		return played != f.games
	}
	err = client.Join(cmd.Context())
	// Ctrl-C is the usual way to leave, and no failure.
	if cmd.Context().Err() == nil {
		return err
	}
	return nil
}

func (f *joinFlags) read(cmd *cobra.Command, args []string) (*ladder.Client, error) {
	g, err := findGame(args[1])
	if err != nil {
		return nil, err
	}
	entrants, err := f.players.resolveBots(cmd, g, args[2:])
	if err != nil {
		return nil, err
	}
	client := &ladder.Client{
		Game:    g,
		Entrant: entrants[0],
		Address: args[0],
		Token:   givenToken(f.token),
		Key:     f.key,
	}
	if f.certificate != "" {
		client.TLS, err = trustCertificate(f.certificate)
		if err != nil {
			return nil, err
		}
	}
	if f.key == "" {
		client.Key, err = keyForName(client.Entrant.Name)
	}
	return client, err
}

func describeResult(result game.Result) string {
	var places []string
	for _, p := range result.Players {
		places = append(places, fmt.Sprintf("%q %s with %d", p.Name, sprites.Ordinal(p.Rank), p.Score))
	}
	return result.Game + ": " + strings.Join(places, ", ")
}

func trustCertificate(file string) (*tls.Config, error) {
	pem, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	trusted := x509.NewCertPool()
	if !trusted.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s holds no certificate in PEM form", file)
	}
	return &tls.Config{RootCAs: trusted}, nil
}

// keyForName derives a key from the user's own secret. A server learns only the key to one name, and never the
// secret behind it.
func keyForName(name string) (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("%w; pass --key", err)
	}
	secret, err := keptSecret(filepath.Join(config, "botcade", "key"))
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256([]byte(secret + "\n" + name))
	return hex.EncodeToString(sum[:]), nil
}
