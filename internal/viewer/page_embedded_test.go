package viewer

// This file has the subtests of TestPage that are about the viewer inside another page.

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/chromedp/chromedp"

	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

const framePage = `<!doctype html><iframe style="width: 90vw; height: 90vh"></iframe><script>
const heard = [];
addEventListener("message", (event) => heard.push(event.data));
function embed(values) {
  frames[0].location.replace("viewer/index.html#embed=1&" + values);
}
</script>`

// message is what an embedded viewer posts to the page around it.
type message struct {
	Botcade, Game, Problem string
}

func (b tab) embed(values string) message {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf("embed(%q), true", values))
	b.waitUntil("heard.length > 0")
	return evaluate[message](b, "heard.pop()")
}

func checkEmbeddedInFile(b tab, s site) {
	testkit.Check(b.t, files.Tree{"frame.html": []byte(framePage)}.Write(s.dir))
	b.do(chromedp.Navigate(s.address("frame.html")))
	before := evaluate[int](b, "history.length")
	if got := b.embed("game=ataxx.json&seconds=1"); got != (message{Botcade: "ended", Game: "ataxx.json"}) {
		b.t.Errorf("the frame posted %+v", got)
	}
	if got := b.embed("game=nothing.json"); got.Botcade != "ended" || !strings.Contains(got.Problem, "is missing") {
		b.t.Errorf("without a record, the frame posted %+v", got)
	}
	if after := evaluate[int](b, "history.length"); after != before {
		b.t.Errorf("the history grew from %d to %d entries", before, after)
	}
}

func checkEmbeddedOnServer(b tab, s site) {
	testkit.Check(b.t, files.Tree{"frame.html": []byte(framePage)}.Write(s.dir))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("class"); err != nil && strings.HasSuffix(r.URL.Path, ".json") {
			http.Error(w, "no cookie", http.StatusForbidden)
			return
		}
		http.SetCookie(w, &http.Cookie{Name: "class", Value: "1", Path: "/"})
		http.FileServer(http.Dir(s.dir)).ServeHTTP(w, r)
	}))
	b.t.Cleanup(server.Close)
	b.do(chromedp.EmulateViewport(390, 500), chromedp.Navigate(server.URL+"/frame.html"))

	for _, g := range catalog.All() {
		if got := b.embed("seconds=1&game=" + g.Name + ".json"); got.Problem != "" {
			b.t.Fatal(got.Problem)
		}
		shown := evaluate[string](b, "frames[0].document.body.innerText")
		for _, player := range readSample(b.t, g).Players {
			if !strings.Contains(shown, fmt.Sprintf("%s\n%d", player.Name, player.Score)) {
				b.t.Errorf("%s: the last frame lacks %s with %d:\n%s", g.Name, player.Name, player.Score, shown)
			}
		}
		reason := evaluate[string](b, `frames[0].document.getElementById("reason").textContent`)
		if reason == "" || !strings.Contains(shown, reason) || strings.Contains(shown, "Open a record") {
			b.t.Errorf("%s: the last frame says:\n%s", g.Name, shown)
		}
		if evaluate[bool](b, "frames[0].document.body.scrollWidth > frames[0].innerWidth") {
			b.t.Errorf("%s is wider than its frame", g.Name)
		}
	}
	checkLongNames(b, s)

	const programLoads = `frames[0].performance.getEntriesByType("resource")
		.filter((entry) => entry.name.endsWith("data/program.js")).length`
	loaded := evaluate[int](b, programLoads)
	evaluate[bool](b, "frames[0].isSamePage = true")
	b.embed("game=ataxx.json&decision=end")
	if loaded != 1 || !evaluate[bool](b, "frames[0].isSamePage === true") {
		b.t.Errorf("the frame was loaded again, or loaded its program %d times", loaded)
	}
}

func checkLongNames(b tab, s site) {
	record := readSample(b.t, ataxx.Game)
	for i := range record.Players {
		record.Players[i].Name = fmt.Sprintf("introduction-to-programming-%d-autumn-term-final-bot", i)
	}
	publish(b.t, s.dir, "long.json", record)
	b.embed("game=long.json&decision=end")
	shown := evaluate[string](b, `frames[0].document.getElementById("cards").innerText`)
	if !strings.Contains(shown, "-0-") || !strings.Contains(shown, "-1-") {
		b.t.Errorf("two names that differ only in the middle cannot be told apart:\n%s", shown)
	}
}
