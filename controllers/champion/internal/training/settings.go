// Package training holds what the labs' commands for training a network share.
package training

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// CheckSettings refuses settings with which a training would replace good weights by noise.
func CheckSettings(epochs int, rate, hindsight float64) error {
	const maxRate = 0.1

	// These are written so that they are false for NaN too.
	rateIsSane := rate > 0 && rate <= maxRate
	hindsightIsShare := hindsight >= 0 && hindsight <= 1
	switch {
	case epochs < 1:
		return fmt.Errorf("-epochs must be 1 or more, not %d", epochs)
	case !rateIsSane:
		return fmt.Errorf("-rate must be above 0 and at most %v, not %v", maxRate, rate)
	case !hindsightIsShare:
		return fmt.Errorf("-hindsight must be from 0 to 1, not %v", hindsight)
	default:
		return nil
	}
}

// CheckFiles finds before a long training what would otherwise go wrong only at its end, or with a puzzling message.
func CheckFiles(data []string, out string) error {
	for _, file := range data {
		if strings.HasPrefix(file, "-") {
			return fmt.Errorf("put %s before the files", file)
		}
	}
	if _, err := os.Stat(filepath.Dir(out)); err != nil {
		return fmt.Errorf("run this from the top folder of the source, or give -out: %w", err)
	}
	return nil
}
