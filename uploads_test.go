package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/testkit"
)

// cornerBot shoots at BallFight's bottom left cell, which is never empty while the game is on.
const cornerBot = "#!/bin/sh\necho n0x0\n"

// serveUploads starts `serve --uploads`, and returns its address without a token.
func serveUploads(t *testing.T, dir string, args ...string) (server *exec.Cmd, address string) {
	t.Helper()
	if err := process.CheckSandbox(t.Context()); err != nil {
		testkit.Skip(t, err.Error())
	}
	server = exec.Command("botcade", "serve", "--uploads", "--out", dir, "--listen", "127.0.0.1:0",
		"--token", "word", "--teacher-token", "chalk", "--move-time", "1m")
	server.Args = append(server.Args, args...)
	printed := testkit.Must(server.StdoutPipe())
	testkit.Check(t, server.Start())
	t.Cleanup(func() { kill(server) })
	firstLine := testkit.Must(bufio.NewReader(printed).ReadString('\n'))
	address, _, _ = strings.Cut(strings.Fields(firstLine)[1], "?")
	return server, address
}

func submitCommand(address, gameName, player string) *exec.Cmd {
	return exec.Command("botcade", "submit", address, gameName, player, "--token", "word", "--key", "key")
}

// exportEntries returns the folder that the teacher's export has written.
func exportEntries(t *testing.T, address, gameName string) string {
	t.Helper()
	response, err := http.PostForm(address+"teacher?token=chalk", url.Values{"action": {"export"}, "game": {gameName}})
	testkit.Check(t, err)
	defer response.Body.Close()
	text := testkit.Must(io.ReadAll(response.Body))
	match := regexp.MustCompile(`tournament \w+ '([^']*)'`).FindSubmatch(text)
	if match == nil {
		t.Fatalf("the export says %s", text)
	}
	return string(match[1])
}

func TestUploadsSurviveAKillAndGoToATournament(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "cc")
	work, dir := t.TempDir(), t.TempDir()
	testkit.Check(t, files.Tree{
		"folder/bot":       []byte(cornerBot),
		"folder/.git/junk": []byte("left out"),
		"mine.c":           []byte("#include \"mine.h\"\nint main() { puts(MOVE); }\n"),
		"mine.h":           []byte("#include <stdio.h>\n#define MOVE \"n0x0\"\n"),
		"broken.c":         []byte("int main() { oops; }\n"),
	}.Write(work))
	flags := []string{"ballfight", "--size", "3x3"}
	server, address := serveUploads(t, dir, append(flags, "--pause", "1h")...)
	run(t, submitCommand(address, "ballfight", "student-a="+filepath.Join(work, "mine.c")))
	output, err := submitCommand(address, "ballfight", "student-a="+filepath.Join(work, "broken.c")).CombinedOutput()
	if err == nil || !strings.Contains(string(output), "broken.c:1:") {
		t.Errorf("a broken upload is told: %s", output)
	}
	run(t, submitCommand(address, "ballfight", "student.b="+filepath.Join(work, "folder")))
	kill(server)

	before := len(resultLines(filepath.Join(dir, "ballfight")))
	_, address = serveUploads(t, dir, append(flags, "--pause", "100ms")...)
	testkit.Eventually(t, "both play on", func() bool {
		return len(resultLines(filepath.Join(dir, "ballfight"))) > before
	})

	final := filepath.Join(work, "final")
	run(t, exec.Command("botcade", "tournament", "ballfight", exportEntries(t, address, "ballfight"),
		"--format", "knockout", "--seeding", dir, "--top", "2",
		"--size", "3x3", "--games", "2", "--move-time", "1m", "--out", final))
	standings := string(testkit.Must(os.ReadFile(filepath.Join(final, "standings.csv"))))
	if !strings.Contains(standings, ",student-a,") || !strings.Contains(standings, ",student.b,") {
		t.Errorf("the final's standings are %s", standings)
	}
}

func TestCourseHandInCanBeUploaded(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "g++")
	handIn := filepath.Join(t.TempDir(), "student-a")
	run(t, exec.Command("botcade", "new", "course", handIn, "--lang", "cpp"))
	_, address := serveUploads(t, t.TempDir(), "pacman", "--map", "maps/test.txt")
	if output := run(t, submitCommand(address, "pacman", handIn)); !strings.Contains(output, "plays by its AI 2-2") {
		t.Errorf("submit says %s", output)
	}
}

func TestUploadsAreRefusedWithoutTheSandbox(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "ladder")
	noBubblewrap := exec.Command("botcade", "serve", "--uploads", "--out", dir, "--listen", "127.0.0.1:0")
	noBubblewrap.Env = append(os.Environ(), "PATH=")
	turnedOff := exec.Command("botcade", append(noBubblewrap.Args[1:], "--sandbox=false")...)
	for _, cmd := range []*exec.Cmd{noBubblewrap, turnedOff} {
		if output, err := cmd.CombinedOutput(); err == nil || !strings.Contains(string(output), "strangers' code") {
			t.Errorf("%v says %s", cmd.Args, output)
		}
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("a server that was refused has left a folder")
	}
}

func waitForText(ctx context.Context, t *testing.T, text string) {
	t.Helper()
	testkit.Eventually(t, "the page says "+text, func() bool {
		// This fails while one page takes the place of another.
		page, err := chromedp.Run(ctx, chromedp.Evaluate[string](`document.body.innerText`))
		return err == nil && strings.Contains(page, text)
	})
	if evaluate[bool](ctx, `document.documentElement.scrollWidth > innerWidth`) {
		t.Errorf("the page that says %q is wider than a phone", text)
	}
}

func TestStudentAndTeacherInABrowser(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	testkit.Check(t, files.Tree{
		"bot":       []byte("#!/bin/sh\ncat data/move\n"),
		"data/move": []byte("n0x0\n"),
	}.Write(folder))
	_, address := serveUploads(t, t.TempDir(), "ballfight", "--size", "3x3")
	name := strings.Repeat("W", 40)

	ctx := browse(t, address+"upload?token=word")
	act(ctx, t, chromedp.EmulateViewport(390, 800),
		chromedp.SendKeys(chromedp.CSS("#upload [name=name]"), name), chromedp.Click(chromedp.CSS("#upload button")))
	waitForText(ctx, t, "Choose a file")
	act(ctx, t, chromedp.SetUploadFiles(chromedp.ID("folder"), []string{folder}))
	testkit.Eventually(t, "the folder is read", func() bool { return evaluate[int](ctx, `folder.files.length`) == 2 })
	act(ctx, t, chromedp.Click(chromedp.CSS("#upload button")))
	waitForText(ctx, t, "as version 1")
	key := evaluate[string](ctx, `document.getElementById("new-key").textContent`)

	// The browser has the key now. Alone, the script lacks its data.
	act(ctx, t, chromedp.SetUploadFiles(chromedp.ID("files"), []string{filepath.Join(folder, "bot")}),
		chromedp.Click(chromedp.CSS("#upload button")))
	waitForText(ctx, t, "data/move: No such file")

	act(ctx, t, chromedp.Click(chromedp.CSS("[action=signout] button")))
	waitForText(ctx, t, "If you have a name already")
	act(ctx, t, chromedp.Navigate(address+"signin?name="+name+"&key="+key))
	waitForText(ctx, t, "You are signed in")

	act(ctx, t, chromedp.Navigate(address+"teacher?token=chalk"))
	if search := evaluate[string](ctx, `location.search`); search != "" {
		t.Errorf("the address bar shows %s", search)
	}
	act(ctx, t, chromedp.Click(chromedp.CSS("[value=hide]")))
	waitForText(ctx, t, "Show again")
}
