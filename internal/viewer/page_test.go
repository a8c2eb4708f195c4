package viewer

import (
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
	"github.com/botcade/botcade/internal/viewer/player"
	"github.com/botcade/botcade/sprites"
)

// tablePath has characters that mean something in an address.
const tablePath = "student #1 & 学生/100% +.json"

// site is a folder with the viewer, a game of Pacman for four, and each game's sample as NAME.json.
type site struct {
	dir   string
	table *game.Record
}

func (s site) address(link string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(s.dir)}).String() + "/" + link
}

// TestPage has one tab for all of its subtests, because starting the page takes longer than they do.
func TestPage(t *testing.T) {
	browser := startBrowser(t)
	s := site{dir: t.TempDir(), table: playTable(t)}
	testkit.Check(t, Install(s.dir))
	publish(t, s.dir, tablePath, s.table)
	for _, g := range catalog.All() {
		publish(t, s.dir, g.Name+".json", readSample(t, g))
	}

	subtests := []struct {
		name string
		run  func(tab, site)
	}{
		{"each game looks as it does outside a browser", checkPictures},
		{"steps through one player's decisions", checkStepping},
		{"Back undoes jumps, and then leaves", checkHistory},
		{"reaches every fault", checkFaults},
		{"shows a traceback's last lines", checkTraceback},
		{"plays to the result", checkPlaying},
		{"fits a phone and a projector", checkSizes},
		{"takes a picked or dropped record", checkOwnFiles},
		{"explains a bad link", checkBadLinks},
		{"works from a web server", checkWebServer},
		{"plays in a frame from a file", checkEmbeddedInFile},
		{"plays in a frame on a server", checkEmbeddedOnServer},
	}
	for _, subtest := range subtests {
		t.Run(subtest.name, func(t *testing.T) { subtest.run(useTab(browser, t), s) })
	}
}

func checkPictures(b tab, s site) {
	b.open(s.address("viewer/index.html"))
	for _, g := range catalog.All() {
		record := readSample(b.t, g)
		decision := len(record.Decisions) / 2
		b.change(s.address(Link(g.Name+".json", decision)))
		b.waitFor(g.Title, ": "+record.Decisions[decision-1].Move)
		b.waitForDecision(decision)
		waitForBoard(b, g, record, decision)
	}
	// This game has marks, and a name whose letters come in a file of their own.
	decision := numbersOfSeat(s.table, 1)[50]
	b.change(s.address(Link(tablePath, decision)))
	b.waitForDecision(decision)
	waitForBoard(b, pacman.Game, s.table, decision)
}

// waitForBoard waits until the page has the very pixels that this program paints for a decision.
func waitForBoard(b tab, g *gamedef.Game, record *game.Record, decision int) {
	b.t.Helper()
	p := testkit.Must(player.New(g, record))
	p.Seek(decision - 1)
	p.Follow(false, []int{record.Decisions[decision-1].Seat})
	testkit.Eventually(b.t, "the board of "+g.Name+" is right", func() bool {
		got := b.board()
		want := sprites.NewRaster(got.Rect.Size())
		painter := p.Painter(want)
		painter.Fill(got.Rect, painter.Colors.Background)
		if g.Window.RealTime != nil {
			p.Draw(painter, got.Rect, decision-1)
		} else {
			p.DrawBoard(painter, got.Rect, decision-1)
		}
		return bytes.Equal(got.Pix, want.Image.Pix)
	})
}

func checkStepping(b tab, s site) {
	own := numbersOfSeat(s.table, 3)
	b.open(s.address(Link(tablePath, own[9])))
	b.waitFor("@say turn 10\n", rudeName, rudeText)
	b.press(kb.ArrowRight, kb.ArrowRight, kb.ArrowLeft)
	b.waitForDecision(own[10])
	b.waitFor("@say turn 11\n")

	b.press("0", kb.ArrowRight)
	b.waitForDecision(own[10] + 1)

	first := numbersOfSeat(s.table, 1)
	b.click(`#seats button[value="1"]`)
	b.click("#toStart")
	b.click("#previous")
	b.click("#next")
	b.waitForDecision(first[1])
	b.waitUntil(fmt.Sprintf(`location.hash.endsWith("&decision=%d&player=2")`, first[1]))
	b.do(chromedp.Reload())
	b.waitForDecision(first[1])

	b.press("g", strconv.Itoa(first[len(first)-1]), kb.Enter)
	b.waitForDecision(first[len(first)-1])
	b.press(kb.ArrowRight)
	b.waitFor(" wins\n", "Time is up, and the highest score wins.", fmt.Sprint("student-a ", scoreOf(s.table, 0)))
}

func scoreOf(record *game.Record, seat int) int {
	for _, participant := range record.Players {
		if participant.Seat == seat {
			return participant.Score
		}
	}
	return -1
}

func checkHistory(b tab, s site) {
	marks := fmt.Sprintf(`<a href="%s">Marks of student-a</a>`, Link("ataxx.json", 5))
	testkit.Check(b.t, os.WriteFile(filepath.Join(s.dir, "marks.html"), []byte(marks), 0o644))
	b.do(chromedp.Navigate(s.address("marks.html")))
	b.click("a")
	b.waitForDecision(5)
	b.press(kb.ArrowRight, kb.ArrowRight, kb.End)
	b.waitFor("Scores: ")
	b.change(s.address(Link("ballfight.json", 2)))
	b.waitFor("BallFight")

	b.back()
	b.waitFor("Ataxx", "Scores: ")
	b.back()
	b.waitForDecision(9)
	b.back()
	b.waitFor("Marks of student-a")
}

func checkFaults(b tab, s site) {
	faults := numbersOf(s.table, func(d game.Decision) bool { return d.Fault != nil })
	if len(faults) < 4 {
		b.t.Fatalf("the game has only %d faults", len(faults))
	}
	b.open(s.address(Link(tablePath, -1)))
	b.waitFor(fmt.Sprint(len(faults), " faults"))
	for _, fault := range append(faults, faults[0]) {
		b.press("f")
		b.waitForDecision(fault)
	}
	b.waitFor("not a valid move", "sideways")
	b.press("F")
	b.waitForDecision(faults[len(faults)-1])
	b.click("#faultList li:nth-child(2) a")
	b.waitForDecision(faults[1])
	b.back()
	b.waitForDecision(faults[len(faults)-1])
}

func checkTraceback(b tab, s site) {
	testkit.Need(b.t, "python3")
	const source = `import sys
print("thinking\n" * 60, file=sys.stderr)
raise ValueError("no" + " ball to shoot")
`
	bot := filepath.Join(b.t.TempDir(), "broken.py")
	testkit.Check(b.t, os.WriteFile(bot, []byte(source), 0o644))
	series := gametest.Series(ballfight.Game, 1)
	series.Limits.MoveTime = time.Minute
	publish(b.t, s.dir, "crash.json", gametest.Play(b.t, series, bot, "greedy"))

	b.open(s.address(Link("crash.json", -1)))
	b.waitFor("Next fault")
	b.click("#nextFault")
	b.waitFor("broken: crashed", "ValueError: no ball to shoot")
	b.waitUntil(`texts.scrollTop > 0 && texts.scrollTop + texts.clientHeight >= texts.scrollHeight - 1`)
	b.click("#toEnd")
	b.waitFor("greedy wins", "The board is empty.", "broken 0 (")
}

func checkPlaying(b tab, s site) {
	b.open(s.address(Link(tablePath, -1)))
	b.waitForDecision(1)
	b.press(" ")
	b.waitUntil(`timeline.valueAsNumber > 8`)
	b.press("2", " ")
	b.waitFor("学生-b: ", "@say turn")
	waitForBoard(b, pacman.Game, s.table, evaluate[int](b, `number.valueAsNumber`))

	record := readSample(b.t, ataxx.Game)
	b.change(s.address(Link("ataxx.json", len(record.Decisions)-3)))
	b.waitFor("Ataxx")
	b.press("+", "+", "+", "+", " ")
	b.waitFor(" wins\n", testkit.Must(player.New(ataxx.Game, record)).Summarize().Ending)
	b.waitUntil(`location.hash.includes("decision=end") && speed.value == 16`)
}

func checkSizes(b tab, s site) {
	const fits = `document.documentElement.scrollWidth <= %d &&
		["board", "play", "timeline", "headline"].every((id) => {
			const box = document.getElementById(id).getBoundingClientRect();
			return box.width > 0 && box.left >= 0 && box.right <= %[1]d && box.bottom <= %d;
		})`
	phone := []chromedp.EmulateViewportOption{chromedp.EmulateScale(3), chromedp.EmulateMobile, chromedp.EmulateTouch}
	b.open(s.address("viewer/index.html"))
	for _, path := range []string{tablePath, "ballfight.json"} {
		b.do(chromedp.EmulateViewport(390, 720, phone...))
		b.change(s.address(Link(path, 4)))
		b.waitForDecision(4)
		b.waitUntil(fmt.Sprintf(fits, 390, 720))
		b.waitUntil(`document.getElementById("play").offsetHeight >= 44 && zoom.ariaPressed === "true"`)

		b.do(chromedp.EmulateViewport(1920, 1080))
		b.waitUntil(fmt.Sprintf(fits, 1920, 1080))
		b.waitUntil(`document.documentElement.scrollHeight <= 1080 && board.clientWidth === 2 * board.width`)
		b.press(kb.End)
	}
}
