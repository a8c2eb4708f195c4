package ladder

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/chromium"
)

var screenshotDir = flag.String("screenshots", "", "write pictures of the ladder's pages to this folder")

// watcher is a tab of Chromium.
type watcher struct {
	t   *testing.T
	ctx context.Context
}

func startWatcher(t *testing.T) watcher {
	t.Helper()
	ctx := chromium.Start(t)
	return watcher{t: t, ctx: ctx}
}

func (b watcher) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	testkit.Check(b.t, chromedp.Do(b.ctx, steps...))
}

// value returns what an expression gives, as text.
func (b watcher) value(expression string) string {
	b.t.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	testkit.Check(b.t, err)
	return text
}

func (b watcher) want(expression, want string) {
	b.t.Helper()
	if got := b.value(expression); got != want {
		b.t.Errorf("%s is %q, want %q", expression, got, want)
	}
}

func (b watcher) waitUntil(condition string) {
	b.t.Helper()
	testkit.Eventually(b.t, condition, func() bool {
		// While one page gives way to another, there is nothing to ask.
		isTrue, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](condition))
		return err == nil && isTrue
	})
}

func (b watcher) waitForChange(expression string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf("String(%s) !== %q", expression, b.value(expression)))
}

// checkSizes looks at a page on a projector and on a phone. A part of it must be at least 150 pixels wide on both.
func (b watcher) checkSizes(page, part string) {
	b.t.Helper()
	for _, size := range [][2]int64{{1920, 1080}, {1024, 768}, {390, 1500}} {
		b.do(chromedp.EmulateViewport(size[0], size[1]))
		b.want("document.documentElement.scrollWidth <= innerWidth", "true")
		b.want(fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().width >= 150", part), "true")
		if *screenshotDir != "" {
			picture := testkit.Must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))
			name := fmt.Sprintf("%s-%d.png", page, size[0])
			testkit.Check(b.t, os.WriteFile(filepath.Join(*screenshotDir, name), picture, 0o644))
		}
	}
}

// addAbsentEntrants is much quicker than having each one join.
func (w *watchedLadder) addAbsentEntrants(count int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for i := range count {
		name := fmt.Sprintf("a_long_name_that_differs_at_its_end_%04d", i)
		entrant := store.Entrant{Name: name, Version: 1}
		w.plan.Entrants = append(w.plan.Entrants, entrant)
		w.history.addVersion(entrant, time.Now())
	}
	w.published.Store(nil)
}

func TestLivePageInABrowser(t *testing.T) {
	b := startWatcher(t)
	w := startWatched(t, ataxxdef.Game, func(s *Server) { s.Pause = 200 * time.Millisecond })
	const (
		caption = `document.getElementById("caption").getAttribute("href")`
		counts  = `document.querySelector(".counts").innerText`
		frame   = `document.getElementById("viewer").contentDocument`
		places  = `Array.from(document.querySelectorAll("#screen, #skip, .box, h2"), (e) => e.offsetTop)`
	)
	b.do(chromedp.EmulateViewport(390, 800), chromedp.Navigate(w.top+"?token="+testToken))
	b.waitUntil(`document.body.innerText.includes("No game has been played yet")`)
	placesAtFirst := b.value(places)
	historyAtFirst := b.value("history.length")

	// Its crash keeps the games short.
	w.enterTalker("student-a", "1", 3)
	w.enterTalker("student-b", "1", 0)
	w.addAbsentEntrants(998)
	b.waitUntil(caption + " !== null")
	first := b.value(caption)
	// New games come all the while, but this one stays until its result has been on show.
	b.waitUntil(frame + `.body.innerText.includes("student-b wins")`)
	b.want(caption, first)
	b.want(frame+`.body.innerText.includes("secret")`, "false")
	b.checkSizes("live", "tr[data-key] .text")
	b.do(chromedp.EmulateViewport(390, 800))
	b.waitUntil(fmt.Sprintf("%s !== %q", caption, first))
	b.want(places, placesAtFirst)
	b.want("history.length", historyAtFirst)
	b.want(`document.querySelectorAll("tr[data-key]").length`, "1000")

	// The keyboard finds an entrant, and keeps its place while the list is replaced.
	b.value(`document.getElementById("search").focus()`)
	b.do(chromedp.KeyEvent("Student-A"), chromedp.KeyEvent(strings.Repeat(kb.Tab, 3)))
	b.want("document.activeElement.innerText", "student-a")
	w.enterTalker("student-a", "2", 0)
	b.waitForChange(counts)
	b.want(`document.querySelectorAll("tr[data-key]:not([hidden])").length`, "1")
	w.waitFor(w.entrantAddress("student-a"), "", ">v2<")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.waitUntil(`document.querySelectorAll(".chart polyline").length === 2 && document.readyState === "complete"`)
	b.checkSizes("entrant", ".chart svg")

	b.value(`document.querySelector(".games .watch a").click()`)
	b.waitUntil(`document.body.innerText.includes("Decision")`)
	b.do(chromedp.Navigate(w.top))
	b.want(`document.getElementById("silence").innerText`, "")
	w.stop()
	b.waitUntil(`document.getElementById("silence").innerText.includes("The server does not answer")`)
	b.want(`document.querySelectorAll("tr[data-key]").length`, "1000")
}
