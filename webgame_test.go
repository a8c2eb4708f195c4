package main

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/botcade/botcade/internal/testkit"
)

// tab is the game in one tab of a browser.
type tab struct {
	t       *testing.T
	ctx     context.Context
	address string
}

// quickSettings have no animation and tiny boards, so that the games are over sooner. With recent games and no
// stars, free play has the focus among the ways to play.
const quickSettings = `localStorage.botcade = JSON.stringify({
	version: 1, animation: false, reduce_motion: true, scores: {}, recent: {
	pacman: [{map: "maps/test.txt", players: [""], limits: {move_time_ns: 1e9}}],
	ballfight: [{players: ["", "champion"], options: {size: "2x1", types: "1"}, limits: {move_time_ns: 2e9}}],
	ataxx: [{players: ["champion", ""], limits: {clock_ns: 1e13}}]}})`

// newTab starts a browser, which has the settings but not yet the game.
func newTab(t *testing.T) tab {
	t.Helper()
	server := httptest.NewServer(http.FileServer(http.Dir(webSite(t))))
	t.Cleanup(server.Close)
	ctx := browse(t, server.URL+"/LICENSE")
	evaluate[string](ctx, quickSettings)
	// With this seed there is fruit between the pacman and the wall on its left.
	return tab{t: t, ctx: ctx, address: server.URL + "?seed=10"}
}

func (b tab) load() {
	act(b.ctx, b.t, chromedp.Navigate(b.address))
	awaitGameShown(b.ctx, b.t)
	b.frames(10)
}

func (b tab) frames(n int) {
	script := fmt.Sprintf(`(async () => {
		for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame);
		return true;
	})()`, n)
	testkit.Must(chromedp.Run(b.ctx, chromedp.Evaluate[bool](script, chromedp.EvalAwaitPromise)))
}

func (b tab) keys(keys ...string) {
	for _, key := range keys {
		act(b.ctx, b.t, chromedp.KeyEvent(key))
		b.frames(4)
	}
}

// holds evaluates a condition, in which s is the stored settings.
func (b tab) holds(condition string) bool {
	return evaluate[bool](b.ctx, `(s => !!(`+condition+`))(JSON.parse(localStorage.botcade))`)
}

func (b tab) await(what, condition string) {
	b.t.Helper()
	testkit.Eventually(b.t, what, func() bool { return b.holds(condition) })
}

func isStored(kind string) string {
	return `Object.keys(localStorage).some(key => key.includes("` + kind + `"))`
}

// winBallFight goes from the title to the end of a game that takes one move.
func (b tab) winBallFight() {
	b.keys(kb.ArrowRight, kb.Enter, kb.Enter, kb.Enter)
	b.frames(10)
	b.keys(kb.Enter)
	b.await("BallFight is won", "s.scores.ballfight")
}

func TestAllThreeGamesPlayInTwoTabs(t *testing.T) {
	t.Parallel()
	first := newTab(t)
	first.load()

	// This one starts before the first has any score, and saves after it.
	second := first
	ctx, closeTab := chromedp.NewContext(first.ctx)
	defer closeTab()
	second.ctx = ctx
	second.load()

	first.bringToFront()
	first.keys(kb.Enter, kb.Enter, kb.Enter, kb.Enter)
	testkit.Eventually(t, "Pacman has a score", func() bool {
		first.keys(kb.ArrowLeft, "+")
		return first.holds("s.scores.pacman")
	})
	second.bringToFront()
	second.winBallFight()
	if !second.holds("s.scores.pacman[0].score == 55") {
		t.Errorf("this seed's 55 points are not in %s", evaluate[string](ctx, "localStorage.botcade"))
	}

	// The champion thinks for minutes on this clock, so keys work only if it lets the browser run now and then.
	second.keys(kb.Escape, kb.Escape, kb.ArrowRight, kb.Enter, kb.Enter, kb.Enter)
	testkit.Eventually(t, "a key works while the champion thinks", func() bool {
		second.keys("b")
		return second.holds("s.evaluation")
	})
}

func (b tab) bringToFront() {
	testkit.Must(chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{}))
	b.frames(4)
}

func (b tab) tap(x, y float64) {
	down := input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}}
	up := input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}}
	testkit.Must(chromedp.Call(b.ctx, input.DispatchTouchEvent, down))
	b.frames(2)
	testkit.Must(chromedp.Call(b.ctx, input.DispatchTouchEvent, up))
	b.frames(6)
}

// The places are those of the golden pictures of 390×720 in scenes/testdata.
func TestAMapIsDrawnSavedAndPlayedOnAPhone(t *testing.T) {
	t.Parallel()
	phone := newTab(t)
	act(phone.ctx, t, chromedp.EmulateViewport(390, 720, chromedp.EmulateMobile, chromedp.EmulateTouch))
	phone.load()
	chooseAtaxx := func() {
		phone.tap(195, 485)
		phone.tap(195, 455) // Free play
	}
	chooseAtaxx()
	phone.tap(100, 629) // Edit map
	phone.tap(240, 520) // The first player's stone
	phone.tap(350, 90)  // g7
	phone.tap(143, 400) // c1
	phone.await("there is a draft", isStored("drafts"))

	phone.load()
	phone.tap(100, 400) // Go on drawing
	phone.tap(65, 570)  // Save
	phone.await("the map is saved", isStored("maps")+" && !"+isStored("drafts"))

	phone.load()
	chooseAtaxx()
	phone.tap(40, 130)  // Pip
	phone.tap(265, 350) // The map after the standard one
	evaluate[bool](phone.ctx, `window.prompt = () => "Zoë"; true`)
	phone.tap(320, 575) // Name
	phone.tap(195, 684) // Play
	phone.frames(10)
	// On the edited map, b1 flips the last rival stone.
	phone.tap(85, 430)
	phone.await("the game is won", "s.scores.ataxx")
	const want = `s.scores.ataxx[0].score == 6 && s.scores.ataxx[0].name == "Zoë"`
	if !phone.holds(want + " && " + isStored("recent")) {
		t.Errorf("the settings are %s", evaluate[string](phone.ctx, "localStorage.botcade"))
	}
}

func TestABrowserTakesADroppedMapAndAPaste(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.load()
	b.keys(kb.ArrowRight, kb.ArrowRight, kb.Enter, kb.Enter)
	evaluate[bool](b.ctx, `{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["x1o4/7/7/7/7/7/7"], "corner.fen"));
		document.querySelector("canvas").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
		true;
	}`)
	b.await("the map is imported", isStored("corner.fen"))

	// The name's field comes after the rivals, the maps and the skins.
	b.keys(kb.Tab, kb.Tab, kb.Tab, kb.Tab)
	evaluate[bool](b.ctx, `{
		const clipboardData = new DataTransfer();
		clipboardData.setData("text/plain", "Ann");
		document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
		true;
	}`)
	b.await("the name is pasted", `s.name == "Ann"`)
}
