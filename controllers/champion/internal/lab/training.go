package lab

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// Training holds the settings of a command that trains a network.
type Training struct {
	Epochs    int
	Rate      float64
	Hindsight float64
	Seed      int64
	// Out is the file for the weights.
	Out string
}

// Parse changes the settings by the flags in args, and leaves the names of the data files in flags.Args().
// It refuses settings that would replace good weights by noise.
func (t *Training) Parse(flags *flag.FlagSet, args []string) error {
	const maxRate = 0.1

	flags.IntVar(&t.Epochs, "epochs", t.Epochs, "passes over the data")
	flags.Float64Var(&t.Rate, "rate", t.Rate, "the greatest learning rate; it falls to zero")
	flags.Float64Var(&t.Hindsight, "hindsight", t.Hindsight, "how much of a target comes from later positions")
	flags.Int64Var(&t.Seed, "seed", t.Seed, "the seed")
	flags.StringVar(&t.Out, "out", t.Out, "the file to write")
	if err := flags.Parse(args); err != nil {
		return err
	}

	// These are written so that they are false for NaN too.
	rateIsSane := t.Rate > 0 && t.Rate <= maxRate
	hindsightIsShare := t.Hindsight >= 0 && t.Hindsight <= 1
	switch {
	case t.Epochs < 1:
		return fmt.Errorf("-epochs must be 1 or more, not %d", t.Epochs)
	case !rateIsSane:
		return fmt.Errorf("-rate must be above 0 and at most %v, not %v", maxRate, t.Rate)
	case !hindsightIsShare:
		return fmt.Errorf("-hindsight must be from 0 to 1, not %v", t.Hindsight)
	default:
		return CheckFiles(flags.Args(), t.Out)
	}
}

// CheckFiles finds before a long training what would otherwise go wrong only at its end, or with a puzzling message.
func CheckFiles(data []string, out string) error {
	for _, file := range data {
		if strings.HasPrefix(file, "-") {
			return fmt.Errorf("put %s before the files", file)
		}
		// A file that cannot be read is reported when it is read.
		if info, err := os.Stat(file); err == nil && info.IsDir() {
			return fmt.Errorf("%s is a folder; name its files, as in %s", file, filepath.Join(file, "*.data"))
		}
	}
	if _, err := os.Stat(filepath.Dir(out)); err != nil {
		return fmt.Errorf("run this from the top folder of the source, or give -out: %w", err)
	}
	return nil
}

// WriteWeights replaces a file of weights, and says so. If that fails, the old weights are still there.
func WriteWeights(file string, weights []byte) error {
	if err := atomic.WriteFile(file, bytes.NewReader(weights)); err != nil {
		return err
	}
	log.Printf("wrote %s", file)
	return nil
}
