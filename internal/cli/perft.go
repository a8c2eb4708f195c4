package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/botcade/botcade/game/ataxx"
)

// maxPerftDepth only refuses nonsense; from the start, depth 9 already takes minutes.
const maxPerftDepth = 1000

func perftCommand() *cobra.Command {
	return &cobra.Command{
		Use:         "perft FEN DEPTH",
		Short:       "Count Ataxx positions, to test a move generator",
		Example:     `  botcade perft "x5o/7/7/7/7/7/o5x x 0 1" 5`,
		Args:        needArgs(2, 5),
		Annotations: map[string]string{diesOnSignal: "yes"},
		RunE: func(cmd *cobra.Command, args []string) error {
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
			fmt.Fprintf(cmd.OutOrStdout(), "%v, depth %d, in %.3f s\n%d\n", position, depth, time.Since(start).Seconds(), count)
			return nil
		},
	}
}
