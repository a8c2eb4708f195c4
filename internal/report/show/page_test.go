package show

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/chromium"
	"github.com/botcade/botcade/internal/viewer"
)

type tab struct {
	t   *testing.T
	ctx context.Context
}

func startBrowser(t *testing.T) context.Context {
	t.Helper()
	// A slide is measured as it is once its animations are over.
	ctx := chromium.Start(t, chromedp.Flag("force-prefers-reduced-motion", true))
	testkit.Check(t, chromedp.Do(ctx, chromedp.Navigate("about:blank")))
	return ctx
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

func (b tab) waitFor(text string) {
	b.t.Helper()
	testkit.Eventually(b.t, fmt.Sprintf("the show says %q", text), func() bool {
		shown, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("document.body.innerText"))
		return err == nil && strings.Contains(shown, text)
	})
}

func (b tab) wantSlide(number int) {
	b.t.Helper()
	if got := evaluate[string](b, "location.hash"); got != fmt.Sprintf("#slide=%d", number) {
		b.t.Fatalf("the address has %s, and should have slide %d", got, number)
	}
}

func fileAddress(dir string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(dir, File))}).String()
}

func TestPage(t *testing.T) {
	browser := startBrowser(t)
	dir := t.TempDir()
	testkit.Check(t, viewer.Install(dir))
	for number := 1; number <= 3; number++ {
		testkit.Check(t, files.Tree{fmt.Sprintf("records/%08d.json", number): sample(ataxx.Game)}.Write(dir))
	}
	final := inRounds(t, ataxx.Game, store.Knockout, students(4), 1)
	testkit.Check(t, Write(dir, final))

	t.Run("is presented from a file with one key", func(t *testing.T) { checkKeys(tab{t, browser}, dir, final) })
	t.Run("plays a game to its outcome on a server", func(t *testing.T) { checkPlaying(tab{t, browser}, dir) })
	t.Run("fits the screen", func(t *testing.T) { checkSizes(tab{t, browser}) })
}

func checkKeys(b tab, dir string, final Contest) {
	b.do(chromedp.Navigate(fileAddress(dir)))
	historyLength := evaluate[int](b, "history.length")
	b.waitFor("Knockout · 4 entrants · 3 games")
	b.do(chromedp.KeyEvent(" "), chromedp.KeyEvent(kb.PageDown))
	b.wantSlide(3)
	if strings.Contains(evaluate[string](b, "document.body.innerText"), "goes on") {
		b.t.Error("the outcome is shown before the game has ended")
	}
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.waitFor(final.Rounds.Rounds[0].Tables[0].Through[0] + " goes on: 1 – 0")
	b.wantSlide(3)

	b.do(chromedp.Click(chromedp.CSS("h1")))
	b.wantSlide(4)
	evaluate[bool](b, `dispatchEvent(new KeyboardEvent("keydown", {key: " ", repeat: true}))`)
	b.wantSlide(4)
	b.do(chromedp.KeyEvent("n"))
	b.wantSlide(6)
	b.do(chromedp.KeyEvent(kb.PageUp), chromedp.KeyEvent(kb.ArrowLeft), chromedp.Reload())
	b.waitFor("SEMI-FINALS")
	b.wantSlide(4)

	for range 20 {
		b.do(chromedp.KeyEvent(" "))
	}
	b.waitFor("ATAXX CHAMPION")
	if got := evaluate[string](b, `document.querySelector(".rank1 .name").textContent`); got != final.Places[0].Name {
		b.t.Errorf("the champion is %s, and should be %s", got, final.Places[0].Name)
	}
	if evaluate[int](b, "history.length") != historyLength {
		b.t.Error("the show added to the browser's history")
	}
}

func checkPlaying(b tab, dir string) {
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	b.t.Cleanup(server.Close)
	b.do(chromedp.Navigate(server.URL + "/" + File + "#slide=2"))
	evaluate[string](b, `slides[2].dataset.seconds = "1"`)
	b.do(chromedp.KeyEvent(" "))
	b.waitFor("goes on")
	if evaluate[bool](b, `frames[0].document.getElementById("verdict").hidden`) {
		b.t.Errorf("the viewer has no result, and says %q", evaluate[string](b, "frames[0].document.body.innerText"))
	}
}

// misfits lists what is off the screen or outside its row, on every fifth slide and the last of each part.
const misfits = `slides.flatMap((slide, index) => {
	const isLastOfPart = slide.dataset.part !== slides[index + 1]?.dataset.part;
	if (!isLastOfPart && index % 5 !== 1) {
		return [];
	}
	showSlide(index);
	const inside = (element, outer) => {
		const box = element.getBoundingClientRect();
		return box.left >= outer.left - 1 && box.right <= outer.right + 1 &&
			box.top >= outer.top - 1 && box.bottom <= outer.bottom + 1;
	};
	const room = stage.firstElementChild.getBoundingClientRect();
	const fits = (element) => inside(element, room) && (!element.matches(".name") ||
		inside(element, element.parentElement.getBoundingClientRect()) &&
		element.scrollHeight <= element.clientHeight + parseFloat(getComputedStyle(element).fontSize) / 3);
	return [...stage.querySelectorAll("h1, header p, li, .name, img")]
		.filter((element) => element.matches("img") || !fits(element))
		.map((element) => "slide " + (index + 1) + ": " + element.outerHTML.slice(0, 100));
}).slice(0, 3)`

func checkSizes(b tab) {
	named := func(count int) []string {
		names := students(count)
		names[0] = "<img src=x> & 学生"
		for i := 1; i < count; i += 5 {
			names[i] = "introduction-to-programming-autumn-term-final-bot-" + names[i]
		}
		return names
	}
	contests := []Contest{
		inRounds(b.t, ataxx.Game, store.Knockout, named(36), 1),
		inRounds(b.t, pacman.Game, store.Knockout, named(61), 1),
		inRounds(b.t, pacman.Game, store.Swiss, named(26), 1),
		roundRobin(named(1000)),
	}
	for _, c := range contests {
		dir := b.t.TempDir()
		testkit.Check(b.t, Write(dir, c))
		b.do(chromedp.Navigate(fileAddress(dir)))
		for _, size := range [][2]int64{{1920, 1080}, {1024, 768}} {
			b.do(chromedp.EmulateViewport(size[0], size[1]))
			if found := evaluate[[]string](b, misfits); len(found) > 0 {
				b.t.Errorf("%s with %d entrants at %v: %q", c.Title, len(c.Places), size, found)
			}
		}
	}
}
