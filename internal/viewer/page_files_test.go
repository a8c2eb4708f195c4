package viewer

// This file has the subtests of TestPage that are about where a record comes from.

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

func checkWebServer(b tab, s site) {
	server := httptest.NewServer(http.StripPrefix("/term-1", http.FileServer(http.Dir(s.dir))))
	b.t.Cleanup(server.Close)
	top := server.URL + "/term-1/"
	b.do(chromedp.Navigate(top + Link(tablePath, 77)))
	b.waitForDecision(77)

	// On a server a record needs no script beside it.
	plain := testkit.Must(os.ReadFile(samplePath(ataxx.Game)))
	testkit.Check(b.t, files.Tree{"plain.json": plain}.Write(s.dir))
	b.change("#game=plain.json&decision=3")
	b.waitFor("Ataxx")
	b.waitForDecision(3)
	b.change("#game=nothing.json")
	b.waitFor("the server answers 404 for nothing.json")

	for _, address := range evaluate[[]string](b, `performance.getEntriesByType("resource").map((r) => r.name)`) {
		if !strings.HasPrefix(address, top) {
			b.t.Errorf("the page fetched %s", address)
		}
	}
}

func checkOwnFiles(b tab, s site) {
	pick := func(data []byte) {
		path := filepath.Join(b.t.TempDir(), "game.json")
		testkit.Check(b.t, os.WriteFile(path, data, 0o644))
		b.do(chromedp.SetUploadFiles(chromedp.ID("picker"), []string{path}))
	}
	drop := func(path string) {
		data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
		for _, event := range []input.DispatchDragEventParams{{Type: "dragEnter"}, {Type: "dragOver"}, {Type: "drop"}} {
			event.X, event.Y, event.Data = 300, 300, data
			testkit.Must(chromedp.Call(b.ctx, input.DispatchDragEvent, event))
		}
	}
	b.open(s.address("viewer/index.html"))
	b.waitFor("Drop a game's record here")
	drop(samplePath(ballfight.Game))
	b.waitFor("BallFight")
	b.press(kb.ArrowRight)

	sample := string(testkit.Must(os.ReadFile(samplePath(ataxx.Game))))
	saved := testkit.AsSaved(sample)
	for _, form := range []string{"CRLF", "byte-order mark", "UTF-16 LE"} {
		pick(saved[form])
		b.waitFor("Ataxx")
		b.back()
		b.waitFor("BallFight")
		b.waitForDecision(2)
	}

	bad := []struct{ text, problem string }{
		{"", "not a game record"},
		{strings.Replace(sample, `"version":1`, `"version":99`, 1), "use a newer botcade"},
		{strings.Replace(sample, `"game":"ataxx"`, `"game":"chess"`, 1), "a game that this viewer does not know"},
		{strings.Replace(sample, `"score":`, `"score":1`, 1), "but its moves give"},
		{sample[:len(sample)/2], "a damaged one"},
	}
	for _, test := range bad {
		pick([]byte(test.text))
		b.waitFor(test.problem)
	}
	huge := filepath.Join(b.t.TempDir(), "huge.json")
	testkit.Check(b.t, os.WriteFile(huge, nil, 0o644))
	testkit.Check(b.t, os.Truncate(huge, assets.MaxRecordFile+1))
	drop(huge)
	b.waitFor("larger than 64 MB")

	pick([]byte(sample))
	b.waitFor("Ataxx")
	b.do(chromedp.Reload())
	b.waitFor("so open that again")
}

func checkBadLinks(b tab, s site) {
	scripts := files.Tree{
		"old.json.js":     testkit.Must(os.ReadFile("testdata/ataxx-v1.json.js")),
		"newer.json.js":   []byte(`botcadeFile(2, "");`),
		"damaged.json.js": []byte(`botcadeFile(1, "AAAA");`),
	}
	testkit.Check(b.t, scripts.Write(s.dir))
	b.open(s.address("viewer/index.html"))
	tests := []struct{ address, want string }{
		{"#game=nothing.json", "nothing.json.js is missing"},
		{"#game=newer.json", "written by a newer botcade"},
		{"#game=damaged.json", "damaged.json.js is damaged"},
		{"#game=../ataxx.json", "../ataxx.json is not a path inside this folder"},
		{"#game=/ataxx.json", ": /ataxx.json is not a path inside this folder"},
		{"#game=ataxx.json&decision=9999", "This game has no decision 9999"},
		{"#game=ataxx.json&decision=first", "This game has no decision first"},
		{"#game=ataxx.json&decision=3&player=7", "Decision 3, after"},
		{"#game=old.json&decision=4", "Decision 4, after"},
	}
	for _, test := range tests {
		b.change(test.address)
		b.waitFor(test.want)
	}
}
