package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on standard error, which shows only on a terminal.
// A bar that cannot be drawn is no reason to stop a contest, so its errors are not passed on.
type progress struct {
	bar *progressbar.ProgressBar
}

func newProgress(total int) progress {
	bar := progressbar.NewOptions(max(1, total),
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionShowCount(),
		progressbar.OptionSetPredictTime(true),
		progressbar.OptionClearOnFinish(),
	)
	return progress{bar: bar}
}

func (p progress) step()  { _ = p.bar.Add(1) }
func (p progress) clear() { _ = p.bar.Clear() }
