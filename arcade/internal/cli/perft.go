package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game/ataxx"
)

// maxPerftDepth only refuses nonsense. From the start position, depth 9 already takes minutes.
const maxPerftDepth = 1000

func perftCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "perft FEN DEPTH",
		Short:   "Count Ataxx positions, to test a move generator",
		Example: `  botcade perft "x5o/7/7/7/7/7/o5x x 0 1" 5`,
		// A FEN without quotes arrives as up to four arguments.
		Args:        needArgs(2, 5),
		Annotations: map[string]string{diesOnSignal: "yes"},
		RunE:        runPerft,
	}
}

func runPerft(cmd *cobra.Command, args []string) error {
	last := len(args) - 1
	depth, err := strconv.Atoi(args[last])
	if err != nil || depth < 0 || depth > maxPerftDepth {
		return usagef("DEPTH must be a number from 0 to %d, not %q", maxPerftDepth, strings.TrimSpace(args[last]))
	}
	position, err := ataxx.ParseFEN(strings.Join(args[:last], " "))
	if err != nil {
		return err
	}
	start := time.Now()
	count := position.Perft(depth)
	took := time.Since(start)
	fmt.Fprintf(cmd.OutOrStdout(), "%v, depth %d, in %.3f s\n%d\n", position, depth, took.Seconds(), count)
	return nil
}
