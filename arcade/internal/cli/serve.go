package cli

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"path/filepath"
	"slices"
	"time"

	"github.com/docker/go-units"
	"github.com/spf13/cobra"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/jobs"
	"github.com/botcade/botcade/internal/ladder"
)

const (
	// networkMargin is added to each move, for the way to a client and back.
	networkMargin = 250 * time.Millisecond
	mostClients   = 1 << 16
	// defaultRecordBytes holds some thousands of Pacman's records, which are the largest.
	defaultRecordBytes = 2 << 30
)

type serveFlags struct {
	series            seriesFlags
	players           playerFlags
	sandbox           sandboxFlag
	uploads           uploadFlags
	server            ladder.Server
	listen            string
	certFile, keyFile string
}

func serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve [GAME]",
		Short: "Run a standing ladder that bots join, or are uploaded to",
		Example: `  botcade serve
  botcade serve ataxx --uploads --house random,greedy
  botcade serve ataxx --clock 10s+100ms --listen :8765 --tls-cert cert.pem --tls-key key.pem`,
		Args:              needArgs(0, 1),
		ValidArgsFunction: completeGameAndPlayers(0),
		RunE:              f.run,
	}
	f.series.addTo(cmd)
	f.players.addTo(cmd)
	f.sandbox.addToContest(cmd)
	f.uploads.addTo(cmd)
	// A ladder draws its own seeds, and gives no engine options.
	unused := []string{"seed", "bot-seed", "openings", "shuffle", "option"}
	for _, name := range unused {
		cmd.Flag(name).Hidden = true
	}

	flags := cmd.Flags()
	flags.StringVar(&f.server.Dir, "out", "ladder", "the `DIR` for the results")
	flags.StringVar(&f.listen, "listen", "127.0.0.1:8765", "the `ADDRESS` to listen on; :8765 lets other machines in")
	flags.StringVar(&f.server.Token, "token", "",
		"the word that clients need (default: $BOTCADE_TOKEN, or one drawn and kept in DIR)")
	flags.StringVar(&f.certFile, "tls-cert", "", "a certificate `FILE`, to use TLS")
	flags.StringVar(&f.keyFile, "tls-key", "", "the certificate's key `FILE`")
	flags.IntVar(&f.server.MaxClients, "max-clients", 256, "how many bots may be connected")
	flags.IntVar(&f.server.Jobs, "jobs", 64, "how many games to play at once")
	flags.DurationVar(&f.server.Pause, "pause", 2*time.Second, "the least rest between a bot's sets of games")
	flags.StringSliceVar(&f.server.House, "house", nil, "`PLAYERS`, such as random,greedy, that play without a rank")
	flags.IntVar(&f.server.Cores, "cores", jobs.Default(), "how many games with uploads or house bots to play at once")
	f.server.RecordBytes = defaultRecordBytes
	flags.Func("keep-records", "the `SIZE` beyond which a game's oldest records are deleted, or 0 (default 2GB)",
		f.setRecordBytes)
	return cmd
}

func (f *serveFlags) setRecordBytes(text string) error {
	size, err := units.RAMInBytes(text)
	if err != nil || (size != 0 && size < leastMemory) {
		return errors.New("it takes a size with a unit, such as 500MB or 10GB, or 0 to keep all records")
	}
	f.server.RecordBytes = size
	return nil
}

func (f *serveFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.read(cmd, args); err != nil {
		return err
	}
	listener, page, err := f.startListening(cmd)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "Watch:  %s\n", page)
	fmt.Fprintf(out, "Join:   botcade join '%s' GAME PLAYER\n", page)
	f.uploads.printAddresses(cmd, page, &f.server)
	fmt.Fprintf(out, "Results go to %s. Ctrl-C stops the server and writes the reports.\n", f.server.Dir)
	return f.server.Serve(cmd.Context(), listener)
}

func (f *serveFlags) check(args []string) error {
	switch {
	case f.server.MaxClients < 2 || f.server.MaxClients > mostClients:
		return usagef("--max-clients must be from 2 to %d", mostClients)
	case f.server.Jobs < 1:
		return usagef("--jobs must be at least 1")
	case f.server.Cores < 1:
		return usagef("--cores must be at least 1")
	case f.server.Pause < 0:
		return usagef("--pause must not be negative")
	case (f.certFile == "") != (f.keyFile == ""):
		return usagef("--tls-cert and --tls-key go together")
	case len(f.players.config.Options) > 0:
		return usagef("a ladder gives its engines no options; give --option to `botcade join`")
	case len(f.series.maps) > 0 && len(args) == 0:
		return usagef("--map needs a GAME")
	}
	return nil
}

// read fills in the parts of the server that no flag sets directly.
func (f *serveFlags) read(cmd *cobra.Command, args []string) error {
	games, err := chosenGames(args)
	if err != nil {
		return err
	}
	if err := f.check(args); err != nil {
		return err
	}
	if err := f.series.refuseOddsAndDraws(cmd); err != nil {
		return err
	}
	if err := f.uploads.check(cmd); err != nil {
		return err
	}
	if err := checkHouse(f.server.House, games); err != nil {
		return err
	}
	if !cmd.Flags().Changed("margin") {
		f.server.NetworkMargin = networkMargin
	}
	for _, g := range games {
		series, err := f.series.read(cmd, g)
		if err != nil {
			return err
		}
		series.Limits.Margin += f.server.NetworkMargin
		f.server.Series = append(f.server.Series, series)
	}
	f.server.Token = givenToken(f.server.Token)
	if f.server.Token == "" {
		f.server.Token, err = keptSecret(filepath.Join(f.server.Dir, "token"))
		if err != nil {
			return err
		}
	}
	if err := f.uploads.applyTo(&f.server); err != nil {
		return err
	}
	if len(f.server.House) > 0 || f.uploads.on {
		hidden := slices.Concat(entry.PathsOf(f.server.House), f.series.maps, []string{f.server.Dir})
		if f.keyFile != "" {
			hidden = append(hidden, f.keyFile)
		}
		if err := f.players.confine(cmd, &f.sandbox, hidden); err != nil {
			return err
		}
	}
	f.server.Entries = f.players.config
	f.server.Warn = func(err error) { warn(cmd, err.Error()) }
	f.server.Skin, err = assets.DefaultSkin()
	return err
}

// checkHouse fails unless each of the house's players can play in some game, and only in games that it is for.
func checkHouse(players []string, games []*gamedef.Game) error {
	for _, player := range players {
		_, spec := entry.SplitPlayer(player)
		isCompiledIn := slices.ContainsFunc(games, func(g *gamedef.Game) bool { return g.Bots.Has(spec) })
		switch {
		case isCompiledIn:
		case spec == entry.Human:
			return usagef("--house takes only bots")
		case !entry.Exists(games[0], player):
			return usagef("--house: %q is neither a file nor a compiled-in bot; `botcade list` names those", spec)
		case len(games) > 1:
			return usagef("--house with a program, such as %s, needs a GAME", spec)
		}
	}
	return nil
}

// startListening returns the listener, and the address of the ladder's page.
func (f *serveFlags) startListening(cmd *cobra.Command) (net.Listener, *url.URL, error) {
	listener, err := net.Listen("tcp", f.listen)
	if err != nil {
		return nil, nil, fmt.Errorf("%w; choose another --listen", err)
	}
	page := &url.URL{
		Scheme:   "http",
		Host:     listener.Addr().String(),
		Path:     "/",
		RawQuery: url.Values{"token": {f.server.Token}}.Encode(),
	}
	local := listener.Addr().(*net.TCPAddr).IP.IsLoopback()
	listener = f.server.Limit(listener)

	if f.certFile == "" {
		if !local {
			warn(cmd, "without --tls-cert, the token and players' keys cross the network in the clear")
		}
		return listener, page, nil
	}
	certificate, err := tls.LoadX509KeyPair(f.certFile, f.keyFile)
	if err != nil {
		return nil, nil, errors.Join(err, listener.Close())
	}
	page.Scheme = "https"
	config := &tls.Config{Certificates: []tls.Certificate{certificate}}
	return tls.NewListener(listener, config), page, nil
}
