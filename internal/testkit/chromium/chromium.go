// Package chromium starts a real browser for a test.
package chromium

import (
	"context"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/botcade/botcade/internal/testkit"
)

// Start returns the context of a new browser's first tab. The browser ends with the test.
func Start(t *testing.T, extra ...chromedp.ExecAllocatorOption) context.Context {
	t.Helper()
	testkit.Need(t, "chromium")
	// These limits only keep a failure from hanging. A busy machine may be slow to start a browser.
	const startLimit, testLimit = 2 * time.Minute, 4 * time.Minute
	own := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath("chromium"),
		chromedp.WSURLReadTimeout(startLimit),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
	}
	if os.Geteuid() == 0 {
		own = append(own, chromedp.NoSandbox)
	}
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], own, extra)
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	ctx, giveUp := context.WithTimeout(ctx, testLimit)
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		giveUp()
	})
	return ctx
}
