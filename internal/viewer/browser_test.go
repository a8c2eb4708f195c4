package viewer

// This file has what the tests in a browser share.

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/chromium"
)

// tab is a tab of Chromium, as one test uses it.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) context.Context {
	t.Helper()
	ctx := chromium.Start(t, chromedp.WindowSize(1280, 800))
	const watch = `window.uncaught = [];
		addEventListener("error", (event) => uncaught.push(event.message));
		addEventListener("unhandledrejection", (event) => uncaught.push(String(event.reason)));`
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: watch}
	testkit.Check(t, chromedp.Do(ctx, chromedp.Navigate("about:blank")))
	testkit.Must(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, script))
	return ctx
}

// useTab fails its test if a script on a page throws an error that nothing catches.
func useTab(ctx context.Context, t *testing.T) tab {
	t.Helper()
	b := tab{t: t, ctx: ctx}
	b.do(chromedp.EmulateViewport(1280, 720))
	t.Cleanup(func() {
		if uncaught := evaluate[[]string](b, `uncaught.splice(0)`); len(uncaught) > 0 {
			t.Error(uncaught)
		}
	})
	return b
}

// open goes to an address of the viewer, with no game left over. It loads the page only if it must, as that is slow.
func (b tab) open(address string) {
	b.t.Helper()
	viewer, fragment, _ := strings.Cut(address, "#")
	if strings.HasPrefix(evaluate[string](b, "location.href"), viewer) {
		b.change(viewer + "#")
	} else {
		b.do(chromedp.Navigate(viewer + "#"))
	}
	b.waitFor("Drop a game's record here")
	b.change(viewer + "#" + fragment)
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	testkit.Check(b.t, chromedp.Do(b.ctx, steps...))
}

func evaluate[T any](b tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	testkit.Check(b.t, err)
	return value
}

// change goes to an address on the same page, as a link would.
func (b tab) change(address string) {
	b.t.Helper()
	evaluate[string](b, fmt.Sprintf("location.href = %q", address))
}

func (b tab) back() {
	b.t.Helper()
	evaluate[bool](b, "history.back(), true")
}

func (b tab) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		b.do(chromedp.KeyEvent(key))
	}
}

func (b tab) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// waitFor waits until the page shows every one of some texts.
func (b tab) waitFor(texts ...string) {
	b.t.Helper()
	for _, text := range texts {
		testkit.Eventually(b.t, fmt.Sprintf("the page says %q", text), func() bool {
			// While one page gives way to another, there is nothing to ask.
			shown, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
			return err == nil && strings.Contains(shown, text)
		})
	}
}

func (b tab) waitForDecision(decision int) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("Decision %d, after", decision))
}

func (b tab) waitUntil(condition string) {
	b.t.Helper()
	testkit.Eventually(b.t, condition, func() bool { return evaluate[bool](b, condition) })
}

// board returns the picture on the page.
func (b tab) board() *image.RGBA {
	b.t.Helper()
	address := evaluate[string](b, `document.getElementById("board").toDataURL()`)
	_, encoded, _ := strings.Cut(address, ",")
	return decodePNG(testkit.Must(base64.StdEncoding.DecodeString(encoded)))
}

func decodePNG(data []byte) *image.RGBA {
	decoded := testkit.Must(png.Decode(bytes.NewReader(data)))
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}
