package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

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

func TestAllThreeGamesPlayInABrowser(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "chromium")
	site := t.TempDir()
	run(t, exec.Command("go", "run", "./internal/tools/release", "web", site))
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()
	// Without animation, and on tiny boards, the games are over sooner.
	ctx := browse(t, server.URL+"/LICENSE")
	evaluate[string](ctx, `localStorage.botcade = JSON.stringify({
		version: 1, animation: false, reduce_motion: true, scores: {}, recent: {
		pacman: [{map: "maps/test.txt", players: [""], limits: {move_time_ns: 1e9}}],
		ballfight: [{players: ["", "champion"], options: {size: "2x1", types: "1"}, limits: {move_time_ns: 2e9}}],
		ataxx: [{players: ["champion", ""], limits: {clock_ns: 1e13}}]}})`)
	// With this seed there is fruit between the pacman and the wall on its left.
	act(ctx, t, chromedp.Navigate(server.URL+"?seed=10"))
	frames := func(n int) {
		script := fmt.Sprintf(`(async () => {
			for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame);
			return true;
		})()`, n)
		testkit.Must(chromedp.Run(ctx, chromedp.Evaluate[bool](script, chromedp.EvalAwaitPromise)))
	}
	keys := func(keys ...string) {
		for _, key := range keys {
			act(ctx, t, chromedp.KeyEvent(key))
			frames(4)
		}
	}
	stored := func(what, expression string) {
		testkit.Eventually(t, what, func() bool {
			return evaluate[bool](ctx, `!!JSON.parse(localStorage.botcade).`+expression)
		})
	}
	testkit.Eventually(t, "the game has started", func() bool {
		return evaluate[bool](ctx, `!!document.querySelector("canvas")`)
	})
	frames(30)
	act(ctx, t, chromedp.MouseClickXY(5, 5))
	keys(kb.Enter, kb.Enter, kb.Enter)
	testkit.Eventually(t, "Pacman has a score", func() bool {
		keys(kb.ArrowLeft, "=")
		return evaluate[bool](ctx, `!!JSON.parse(localStorage.botcade).scores.pacman`)
	})
	if score := evaluate[int](ctx, `JSON.parse(localStorage.botcade).scores.pacman[0].score`); score != 55 {
		t.Errorf("running left scored %d, and not this seed's 55", score)
	}
	keys(kb.Escape, kb.Escape, kb.ArrowRight, kb.Enter, kb.Enter)
	act(ctx, t, chromedp.MouseClickXY(300, 330))
	stored("a click has won BallFight", "scores.ballfight")
	// The champion thinks for minutes on this clock, so keys work only if it lets the browser run now and then.
	keys(kb.Escape, kb.Escape, kb.ArrowRight, kb.Enter, kb.Enter)
	frames(20)
	keys("b")
	stored("a key works while the champion thinks", "evaluation")
}
