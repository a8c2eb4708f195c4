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

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
)

// crashingEngine writes far more than a record keeps before Python names its error.
const crashingEngine = `import sys
for line in sys.stdin:
    if line.startswith("uai") and len(line.strip()) == 3:
        print("uaiok", flush=True)
    elif line.startswith("isready"):
        print("readyok", flush=True)
    elif line.startswith("go"):
        print("thinking\n" * 5000, file=sys.stderr)
        {}["the missing key"]
`

// waitInPage also waits through a change of page, during which nothing can be evaluated.
func waitInPage(ctx context.Context, t *testing.T, condition string) {
	t.Helper()
	testkit.Eventually(t, condition, func() bool {
		holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool](`document.readyState == "complete" && `+condition))
		return err == nil && holds
	})
}

// pressEnterOn follows a link by keyboard.
func pressEnterOn(ctx context.Context, t *testing.T, selector string) {
	t.Helper()
	const focus = `document.querySelector(%[1]q).focus(), document.activeElement.matches(%[1]q)`
	if !evaluate[bool](ctx, fmt.Sprintf(focus, selector)) {
		t.Fatalf("%s takes no keys", selector)
	}
	act(ctx, t, chromedp.KeyEvent(kb.Enter))
}

func wantReadableOnAnyScreen(ctx context.Context, t *testing.T) {
	t.Helper()
	const narrowestName = `Math.min(999, ...Array.from(document.querySelectorAll("td.text"), (td) => td.offsetWidth))`
	const overflows = `[document.documentElement, ...document.querySelectorAll(":has(> .standings)")]
		.some((box) => box.scrollWidth > box.clientWidth)`
	for _, width := range []int64{390, 1024, 1920} {
		act(ctx, t, chromedp.EmulateViewport(width, 800))
		if evaluate[bool](ctx, overflows) || evaluate[int](ctx, narrowestName) < 120 {
			t.Errorf("%s does not fit %d pixels", evaluate[string](ctx, "document.title"), width)
		}
	}
	if size := evaluate[float64](ctx, `parseFloat(getComputedStyle(document.body).fontSize)`); size < 20 {
		t.Errorf("on a projector, the type has %v pixels", size)
	}
}

func TestStudentFindsTheirFaultInTheReport(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "python3")
	out := t.TempDir()
	bot := filepath.Join(t.TempDir(), "bot.py")
	testkit.Check(t, os.WriteFile(bot, []byte(crashingEngine), 0o644))
	long := strings.Repeat("long_name_", 5)
	run(t, exec.Command("botcade", "tournament", "ataxx", long+"1=greedy", long+"2="+bot,
		`<script>alert(1)</script>=random`, "--seed", "1", "--out", out))
	host := httptest.NewServer(http.StripPrefix("/class", http.FileServer(http.Dir(out))))
	defer host.Close()

	ctx := browse(t, "about:blank")
	for _, address := range []string{"file://" + out + "/index.html", host.URL + "/class/"} {
		act(ctx, t, chromedp.Navigate(address))
		wantReadableOnAnyScreen(ctx, t)
		waitInPage(ctx, t, `document.querySelector(".standings").innerText.includes("<script>")`)

		evaluate[bool](ctx, `document.getElementById("find").focus(), true`)
		act(ctx, t, chromedp.KeyEvent("NAME_2"+kb.Enter))
		waitInPage(ctx, t, `document.querySelector("h1").innerText == "`+long+`2"`)
		waitInPage(ctx, t, `document.querySelector(".games li").innerText.includes("name_2 crashed.")`)
		wantReadableOnAnyScreen(ctx, t)

		pressEnterOn(ctx, t, "#faults + ul a")
		waitInPage(ctx, t, `document.getElementById("texts").innerText.includes("KeyError: 'the missing key'")`)
		evaluate[bool](ctx, `history.back(), true`)
		waitInPage(ctx, t, `document.querySelector(".rivals") != null`)

		pressEnterOn(ctx, t, `a[href="games-1.html"]`)
		waitInPage(ctx, t, `document.querySelector("h1").innerText == "Games"`)
		wantReadableOnAnyScreen(ctx, t)
		pressEnterOn(ctx, t, ".games li:last-child .watch a")
		waitInPage(ctx, t, `!document.getElementById("game").hidden`)
		act(ctx, t, chromedp.KeyEvent(kb.End))
		waitInPage(ctx, t, `document.getElementById("headline").innerText.endsWith("wins")`)
	}
}

func TestReportOfAThousandEntrantsInABrowser(t *testing.T) {
	t.Parallel()
	out := t.TempDir()
	run(t, exec.Command("botcade", "tournament", "ataxx", "greedy", "random", "--seed", "1", "--out", out))
	plan := testkit.Must(store.ReadPlan(out))
	for i := range 998 {
		plan.Entrants = append(plan.Entrants, store.Entrant{Name: fmt.Sprintf("a_students_very_long_name_%03d", i)})
	}
	folder := testkit.Must(store.Open(out))
	testkit.Check(t, folder.WritePlan(plan))
	testkit.Check(t, folder.Close())
	run(t, exec.Command("botcade", "report", out, "--out", out))

	ctx := browse(t, "file://"+out+"/index.html")
	wantReadableOnAnyScreen(ctx, t)
	evaluate[bool](ctx, `document.getElementById("find").focus(), true`)
	act(ctx, t, chromedp.KeyEvent("99"))
	waitInPage(ctx, t, `document.querySelectorAll(".standings tbody tr:not([hidden])").length == 17`)
	act(ctx, t, chromedp.KeyEvent("7"+kb.Enter))
	waitInPage(ctx, t, `document.querySelector("h1").innerText.endsWith("name_997")`)
}
