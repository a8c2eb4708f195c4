package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/botcade/botcade/internal/testkit"
)

// browse opens an address in Chromium.
func browse(t *testing.T, address string) context.Context {
	t.Helper()
	testkit.Need(t, "chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath("chromium"),
		chromedp.WindowSize(960, 780),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("enable-unsafe-swiftshader", true),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	ctx, giveUp := context.WithTimeout(ctx, 3*time.Minute)
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		giveUp()
	})
	act(ctx, t, chromedp.Navigate(address))
	return ctx
}

func act(ctx context.Context, t *testing.T, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

func evaluate[T any](ctx context.Context, expression string) T {
	return testkit.Must(chromedp.Run(ctx, chromedp.Evaluate[T](expression)))
}

func TestReportPlaysGamesInABrowser(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	const rudePlayer = `<script>alert(1)</script>=random`
	run(t, exec.Command("botcade", "tournament", "ataxx", "greedy", "random", rudePlayer, "--seed", "1", "--out", out))
	ctx := browse(t, "file://"+filepath.Join(out, "index.html"))
	testkit.Eventually(t, "the first game is loaded", func() bool {
		return evaluate[string](ctx, `command.textContent`) != ""
	})
	text := evaluate[string](ctx, `document.querySelector(".standings").innerText`)
	if !strings.Contains(text, "<script>") || !strings.Contains(text, "1\tgreedy") {
		t.Errorf("the standings say %q", text)
	}
	const picture = `document.getElementById("screen").toDataURL()`
	start := evaluate[string](ctx, picture)
	act(ctx, t, chromedp.Click(chromedp.ID("scrub")))
	caption := evaluate[string](ctx, `caption.textContent`)
	if evaluate[string](ctx, picture) == start || !strings.Contains(caption, " ms") {
		t.Error("scrubbing shows no other move")
	}
	middle := evaluate[int](ctx, `+scrub.value`)
	act(ctx, t, chromedp.Click(chromedp.ID("play")))
	testkit.Eventually(t, "it plays on", func() bool { return evaluate[int](ctx, `+scrub.value`) > middle })
	if fetched := evaluate[int](ctx, `performance.getEntriesByType("resource").length`); fetched > 0 {
		t.Errorf("the page fetched %d files", fetched)
	}
}
