package cli

import (
	"cmp"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/server"
)

// networkMargin is for the way to a client and back.
const networkMargin = 250 * time.Millisecond

type serveFlags struct {
	seriesFlags
	server.Server
	listen, cert, key string
}

func serveCommand(library assets.Library) *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve [GAME]",
		Short: "Run a standing ladder that bots join over the network",
		Example: `  botcade serve
  botcade serve ataxx --clock 10s+100ms --listen :8765 --tls-cert cert.pem --tls-key key.pem`,
		Args: needArgs(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.complete(cmd, library, args); err != nil {
				return err
			}
			return f.serve(cmd)
		},
	}
	f.addTo(cmd)
	flags := cmd.Flags()
	_ = errors.Join(flags.MarkHidden("seed"), flags.MarkHidden("option"))
	flags.StringVar(&f.Dir, "out", "ladder", "the `DIR` for the results")
	flags.StringVar(&f.listen, "listen", "127.0.0.1:8765", "the `ADDRESS` to listen on; :8765 lets other machines in")
	flags.StringVar(&f.Token, "token", "", "the word that clients need (default: $BOTCADE_TOKEN, or one drawn and kept in DIR)")
	flags.StringVar(&f.cert, "tls-cert", "", "a certificate `FILE`, to use TLS")
	flags.StringVar(&f.key, "tls-key", "", "the certificate's key `FILE`")
	flags.IntVar(&f.MaxClients, "max-clients", 256, "how many bots may be connected")
	flags.IntVar(&f.Jobs, "jobs", 64, "how many games to play at once")
	flags.DurationVar(&f.Pause, "pause", 2*time.Second, "the least rest between a bot's sets of games")
	return cmd
}

func (f *serveFlags) complete(cmd *cobra.Command, library assets.Library, args []string) (err error) {
	offered, err := chosenGames(args)
	if err != nil {
		return err
	}
	if f.MaxClients < 2 || f.MaxClients > 1<<16 || f.Jobs < 1 || f.Pause < 0 || (f.cert == "") != (f.key == "") || len(offered) > 1 && len(f.maps) > 0 {
		return usagef("--max-clients must be at least 2 and --jobs 1; --tls-cert goes with --tls-key; --map needs a GAME")
	}
	for _, g := range offered {
		series, err := f.series(cmd, library, g)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("margin") {
			series.Limits.Margin += networkMargin
		}
		f.Series = append(f.Series, series)
	}
	if f.Token = cmp.Or(f.Token, os.Getenv("BOTCADE_TOKEN")); f.Token == "" {
		if f.Token, err = secret(filepath.Join(f.Dir, "token")); err != nil {
			return err
		}
	}
	f.Skin, _, err = library.Skin("")
	return err
}

func (f *serveFlags) serve(cmd *cobra.Command) error {
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return fmt.Errorf("%w; choose another --listen", err)
	}
	page := url.URL{Scheme: "http", Host: listener.Addr().String(), Path: "/", RawQuery: url.Values{"token": {f.Token}}.Encode()}
	local := listener.Addr().(*net.TCPAddr).IP.IsLoopback()
	listener = f.Limit(listener)
	if f.cert != "" {
		certificate, err := tls.LoadX509KeyPair(f.cert, f.key)
		if err != nil {
			return errors.Join(err, listener.Close())
		}
		page.Scheme, listener = "https", tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}})
	} else if !local {
		warn(cmd, []string{"without --tls-cert, the token and players' keys cross the network in the clear"})
	}
	fmt.Fprintf(cmd.OutOrStdout(), "Watch:  %s\nJoin:   botcade join '%[1]s' GAME PLAYER\nResults go to %s. Ctrl-C stops the server and writes the reports.\n", &page, f.Dir)
	return f.Serve(cmd.Context(), listener)
}

// secret returns the word in a file, which is drawn the first time and kept private.
func secret(file string) (string, error) {
	if err := files.Create(file, []byte(rand.Text()+"\n"), 0o600); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	data, err := os.ReadFile(file)
	word := strings.TrimSpace(string(data))
	if err == nil && word == "" {
		err = fmt.Errorf("%s is empty; delete it", file)
	}
	return word, err
}
