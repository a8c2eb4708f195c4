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
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/botcade/botcade/internal/testkit"
)

var buildSite = sync.OnceValues(func() (string, error) {
	// TestMain's folder for the program is the only one that lasts for all tests, and is then removed.
	program, err := exec.LookPath("botcade")
	if err != nil {
		return "", err
	}
	site := filepath.Join(filepath.Dir(program), "web-site")
	output, err := exec.Command("go", "run", "./internal/tools/release", "web", site).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return site, nil
})

// webSite returns the folder of the web site. All tests share it, so none may change it.
func webSite(t *testing.T) string {
	t.Helper()
	site, err := buildSite()
	if err != nil {
		t.Fatal(err)
	}
	return site
}

// siteFile returns the one file of the web site that matches a pattern.
func siteFile(t *testing.T, pattern string) []byte {
	t.Helper()
	paths := testkit.Must(filepath.Glob(filepath.Join(webSite(t), pattern)))
	if len(paths) != 1 {
		t.Fatalf("%s matches %q", pattern, paths)
	}
	return testkit.Must(os.ReadFile(paths[0]))
}

// serveSiteExcept serves the web site, but leaves the files whose names begin with prefix to a handler.
func serveSiteExcept(t *testing.T, prefix string, handler http.HandlerFunc) string {
	t.Helper()
	usual := http.FileServer(http.Dir(webSite(t)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/"+prefix) {
			handler(w, r)
		} else {
			usual.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// sendFirstHalf fails only if the browser has left, and then what the page says fails the test.
func sendFirstHalf(w http.ResponseWriter, file []byte) {
	_, _ = w.Write(file[:len(file)/2])
}

func awaitPageText(ctx context.Context, t *testing.T, text string) {
	t.Helper()
	testkit.Eventually(t, "the page says "+text, func() bool {
		return strings.Contains(evaluate[string](ctx, `document.body.innerText`), text)
	})
}

// awaitGameShown waits until the loading screen has gone.
func awaitGameShown(ctx context.Context, t *testing.T) {
	t.Helper()
	testkit.Eventually(t, "the game shows", func() bool {
		return evaluate[bool](ctx, `document.getElementById("cover").hidden`)
	})
}

func TestWebPageSaysWhyItCannotStart(t *testing.T) {
	t.Parallel()
	ctx := browse(t, "about:blank")
	program := siteFile(t, "botcade-*.wasm.gz")
	sendHalf := func(w http.ResponseWriter, _ *http.Request) { sendFirstHalf(w, program) }
	sendPage := func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<!doctype html>") }
	tests := []struct{ address, want string }{
		{"file://" + filepath.Join(webSite(t), "index.html"), "cannot run from a file"},
		{serveSiteExcept(t, "botcade", http.NotFound), ".wasm.gz is missing from the server"},
		{serveSiteExcept(t, "botcade", sendPage), ".wasm.gz is missing from the server"},
		{serveSiteExcept(t, "botcade", sendHalf), ".wasm.gz came incomplete or damaged"},
		{serveSiteExcept(t, "wasm_exec", http.NotFound), "wasm_exec.js is missing from the server"},
		{serveSiteExcept(t, "font", http.NotFound), ".bin.gz is missing from the server"},
	}
	for _, test := range tests {
		act(ctx, t, chromedp.Navigate(test.address))
		awaitPageText(ctx, t, test.want)
	}

	address := serveSiteExcept(t, "botcade", http.NotFound)
	const refuseContexts = `HTMLCanvasElement.prototype.getContext = () => null`
	noWebGL := page.AddScriptToEvaluateOnNewDocumentParams{Source: refuseContexts}
	testkit.Must(chromedp.Call(ctx, page.AddScriptToEvaluateOnNewDocument, noWebGL))
	act(ctx, t, chromedp.Navigate(address))
	awaitPageText(ctx, t, "needs WebGL 2")

	noScripts := emulation.SetScriptExecutionDisabledParams{Value: true}
	testkit.Must(chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, noScripts))
	act(ctx, t, chromedp.Navigate(address))
	awaitPageText(ctx, t, "needs JavaScript")
}

func TestWebPageShowsProgress(t *testing.T) {
	t.Parallel()
	ctx := browse(t, "about:blank")
	program := siteFile(t, "botcade-*.wasm.gz")
	// Neither server sends a length, and the second has the browser unpack the file.
	for _, encoding := range []string{"identity", "gzip"} {
		address := serveSiteExcept(t, "botcade", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", encoding)
			sendFirstHalf(w, program)
			<-t.Context().Done()
		})
		act(ctx, t, chromedp.Navigate(address))
		testkit.Eventually(t, "the bar is about half full", func() bool {
			percent := evaluate[int](ctx, `+document.getElementById("progress").ariaValueNow`)
			return percent >= 40 && percent <= 70
		})
		awaitPageText(ctx, t, "Loading…")
	}
}

// Starting the game takes a while, so these checks share one start.
func TestWebPageRunsTheGame(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "chromium")
	var hasChampion atomic.Bool
	usual := http.FileServer(http.Dir(webSite(t)))
	ctx := browse(t, serveSiteExcept(t, "ataxx", func(w http.ResponseWriter, r *http.Request) {
		if hasChampion.Load() {
			usual.ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	awaitGameShown(ctx, t)
	checkDownloadSize(ctx, t)
	if focused := evaluate[string](ctx, `document.activeElement.tagName`); focused != "CANVAS" {
		t.Errorf("the focus is on %s", focused)
	}
	checkBrowserKeys(ctx, t)

	evaluate[bool](ctx, `!!needFile("ataxx-network")`)
	awaitPageText(ctx, t, "Cannot load the Ataxx champion")
	hasChampion.Store(true)
	testkit.Eventually(t, "a later try works, and the notice goes", func() bool {
		return evaluate[bool](ctx, `!!needFile("ataxx-network").bytes && document.getElementById("notice").hidden`)
	})

	// Go panics when a call into the browser throws.
	evaluate[bool](ctx, `navigator.getGamepads = () => { throw new Error("test"); }; true`)
	awaitPageText(ctx, t, "botcade has stopped")
}

// checkDownloadSize counts all that has been fetched, from a server that compresses nothing.
func checkDownloadSize(ctx context.Context, t *testing.T) {
	t.Helper()
	const limit = 5_000_000
	size := evaluate[int](ctx, `performance.getEntries().reduce((sum, file) => sum + (file.encodedBodySize ?? 0), 0)`)
	t.Logf("%d bytes come before the title", size)
	if size > limit || size < len(siteFile(t, "botcade-*.wasm.gz")) {
		t.Errorf("%d bytes come before the title; want the program, and at most %d in all", size, limit)
	}
}

func checkBrowserKeys(ctx context.Context, t *testing.T) {
	t.Helper()
	const alt, ctrl, cmd, shift = 1, 2, 4, 8
	tests := []struct {
		key       string
		modifiers int64
		want      string
	}{
		{"F5", 0, "browser"},
		{"r", ctrl, "browser"},
		{"R", ctrl | shift, "browser"},
		{"r", cmd, "browser"},
		{"+", ctrl, "browser"},
		{"-", ctrl, "browser"},
		{"0", ctrl, "browser"},
		{"l", ctrl, "browser"},
		{"v", ctrl, "browser"},
		{"ArrowLeft", alt, "browser"},
		{"ArrowLeft", 0, "game"},
		{"r", 0, "game"},
		{"@", ctrl | alt, "game"},
		{"@", alt, "game"},
	}
	evaluate[bool](ctx, `{
		for (const type of ["keydown", "wheel"]) {
			addEventListener(type, event => { window.latest = event; }, {capture: true});
			document.querySelector("canvas").addEventListener(type, event => { event.reachedGame = true; });
		}
		true;
	}`)
	const owner = `latest.reachedGame ? "game" : latest.defaultPrevented ? "nobody" : "browser"`
	for _, test := range tests {
		// With no key code, Chromium does not act on its shortcut, and the page stays.
		press := input.DispatchKeyEventParams{Type: "rawKeyDown", Key: test.key, Modifiers: test.modifiers}
		testkit.Must(chromedp.Call(ctx, input.DispatchKeyEvent, press))
		if got := evaluate[string](ctx, owner); got != test.want {
			t.Errorf("%s with modifiers %d goes to %s, want %s", test.key, test.modifiers, got, test.want)
		}
		press.Type = "keyUp"
		testkit.Must(chromedp.Call(ctx, input.DispatchKeyEvent, press))
	}
	for withCtrl, want := range map[bool]string{true: "browser", false: "game"} {
		const turn = `document.querySelector("canvas").dispatchEvent(
			new WheelEvent("wheel", {ctrlKey: %t, cancelable: true}));`
		if got := evaluate[string](ctx, fmt.Sprintf(turn, withCtrl)+owner); got != want {
			t.Errorf("the wheel with Ctrl %t goes to %s, want %s", withCtrl, got, want)
		}
	}
}
