package ladder

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

// leaveWaiting stores an upload as a server does that is then killed.
func leaveWaiting(dir, name string) {
	store := testkit.Must(openUploadStore(filepath.Join(dir, "uploads"), DefaultUploadDisk))
	sent := testkit.Must(packEntry(oneFile("bot", shellBot)))
	testkit.Must(store.add("ballfight", name, sent, time.Date(2000, 1, 1, 12, 0, 0, 0, time.Local)))
}

func withoutUploads(s *Server) { s.Uploads = nil }

func (s *uploadSite) waitForEntrant(name string) {
	s.t.Helper()
	testkit.Eventually(s.t, name+" has entered", func() bool {
		return strings.Contains(s.teachersPage().body, "Hide "+name)
	})
}

func TestStalledSendersBlockNobodyAndAreLate(t *testing.T) {
	t.Parallel()
	site := startUploadSite(t, t.TempDir(), UploadConfig{})
	body, contentType := formOf("slow", "k", oneFile("bot", shellBot))
	var last net.Conn
	for range maxPacking + 1 {
		stalled := testkit.Must(net.Dial("tcp", site.address))
		t.Cleanup(func() { stalled.Close() })
		last = stalled
		testkit.Must(fmt.Fprintf(stalled, "POST /upload?token=%s HTTP/1.1\r\nHost: a\r\nContent-Type: %s\r\n"+
			"Content-Length: %d\r\n\r\n", testToken, contentType, body.Len()))
	}
	site.upload("student-a", "k", oneFile("bot", shellBot)).want(http.StatusOK)
	testkit.Check(t, site.server.teacher.setDeadline(time.Now()))
	testkit.Must(body.WriteTo(last))
	response, err := http.ReadResponse(bufio.NewReader(last), nil)
	testkit.Check(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusForbidden {
		t.Errorf("code that was sent after the deadline gets %s", response.Status)
	}
}

func TestOnlyLargeUploadsNeedRoom(t *testing.T) {
	for size, want := range map[int]error{formMemory: nil, 2 * formMemory: errCrowded} {
		text := io.NopCloser(strings.NewReader(strings.Repeat("x", size)))
		_, err := io.ReadAll(&incomingBody{ReadCloser: text, room: semaphore.NewWeighted(1)})
		if !errors.Is(err, want) {
			t.Errorf("%d bytes get %v, want %v", size, err, want)
		}
	}
}

func TestWaitingUploadHoldsTheExportAndSurvivesARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"kept", "removed", "reset"} {
		leaveWaiting(dir, name)
	}
	site := startUploadSite(t, dir, UploadConfig{}, withoutUploads)
	site.act("action=export").want(http.StatusConflict, "3 uploads are still being tried")
	site.act("action=remove&name=removed").want(http.StatusOK)
	site.act("action=reset-key&name=Reset").want(http.StatusOK, "withdrawn")
	site.act("action=deadline&deadline=2001-01-01T00:00").want(http.StatusOK)
	site.stop()

	site = startUploadSite(t, dir, UploadConfig{})
	site.waitForEntrant("kept")
	site.teachersPage().want(http.StatusOK, "1 Jan 2000")
	site.act("action=export").want(http.StatusOK, "entries (1)")
}

func TestWithdrawnUploadIsNotAccepted(t *testing.T) {
	t.Parallel()
	for _, action := range []string{"remove", "reset-key", "withdraw"} {
		building, goOn := make(chan struct{}), make(chan struct{})
		dir := t.TempDir()
		leaveWaiting(dir, "student-a")
		site := startUploadSite(t, dir, UploadConfig{FindRecipe: func(*gamedef.Game, string) entry.Recipe {
			close(building)
			<-goOn
			return nil
		}})
		<-building
		got := site.act("name=student-a&action=" + action)
		close(goOn)
		got.want(http.StatusOK)
		testkit.Eventually(t, "it is deleted", func() bool { return site.foldersOnDisk() == 0 })
		site.teachersPage().want(http.StatusOK, "Nobody has entered")
	}
}

func TestUploadThatTheMachineFailsIsTriedAgain(t *testing.T) {
	t.Parallel()
	var failed atomic.Bool
	site := startUploadSite(t, t.TempDir(), UploadConfig{FindRecipe: func(_ *gamedef.Game, path string) entry.Recipe {
		// The first time, a file is in the way of the server's folder for builds.
		if !failed.Swap(true) {
			testkit.Must(0, os.WriteFile(filepath.Join(path, "..", "..", "builds"), nil, 0o600))
		}
		return nil
	}})
	site.upload("student-a", "k", oneFile("bot", shellBot)).want(http.StatusInternalServerError, "It is kept")
	site.teachersPage().want(http.StatusOK, "could not try it", "Try again")
	site.act("action=export").want(http.StatusConflict, "1 upload is")
	site.act("action=retry").want(http.StatusOK, "(1)")
	site.waitForEntrant("student-a")
}

func TestBrowserThatMissesTheVerdictKeepsItsName(t *testing.T) {
	t.Parallel()
	site := startUploadSite(t, t.TempDir(), UploadConfig{})
	browser := &http.Client{Jar: testkit.Must(cookiejar.New(nil))}
	visit := func() answer {
		response, err := browser.Get("http://" + site.address + "/upload?token=" + testToken)
		testkit.Check(t, err)
		defer response.Body.Close()
		return answer{t: t, status: response.StatusCode, body: string(testkit.Must(io.ReadAll(response.Body)))}
	}
	visit()
	// The upload has the browser's cookies, but its answer does not reach the browser.
	request := testkit.Must(http.NewRequest(http.MethodGet, "http://"+site.address, nil))
	for _, cookie := range browser.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	site.upload("Student-A", "", oneFile("bot", shellBot), "Cookie", request.Header.Get("Cookie")).want(http.StatusOK)
	visit().want(http.StatusOK, "signed in as <b>Student-A", "new-key", "version 1")
	if again := visit().want(http.StatusOK, "signed in as"); strings.Contains(again.body, "new-key") {
		t.Error("the key is shown twice")
	}
}

func TestTeacherManagesUploadsWithoutTheFlag(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	site := startUploadSite(t, dir, UploadConfig{})
	site.upload("student-a", "k", oneFile("bot", shellBot)).want(http.StatusOK)
	site.stop()

	site = startUploadSite(t, dir, UploadConfig{}, withoutUploads)
	site.act("action=export").want(http.StatusOK, "entries (1)")
	site.act("action=remove&name=student-a").want(http.StatusOK)
	site.stop()

	startUploadSite(t, dir, UploadConfig{}).code("student-a", "k").want(http.StatusNotFound)
}

func TestLostAndUnusedNames(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	site := startUploadSite(t, dir, UploadConfig{})
	bot, notes := oneFile("bot", shellBot), oneFile("notes.txt", "no code")
	site.upload("student-a", "k", bot).want(http.StatusOK)
	socket := joinByHand(t, site.address, "joiner")
	defer hangUp(socket)
	site.waitForEntrant("joiner")
	site.teachersPage().want(http.StatusOK, "only joined:\n        <b>joiner</b>.")
	site.stop()
	testkit.Check(t, os.Remove(filepath.Join(dir, "names.json")))

	site = startUploadSite(t, dir, UploadConfig{})
	site.teachersPage().want(http.StatusOK, "some names (2) had an entry but no key")
	site.upload("unused", "k", notes).want(422)
	site.act("action=free-names").want(http.StatusOK, "(1)")
	site.upload("unused", "stranger", notes).want(422)
	for _, name := range []string{"student-a", "joiner"} {
		site.upload(name, "stranger", bot).want(http.StatusForbidden)
		site.act("action=reset-key&name="+name).want(http.StatusOK, "Key: ")
	}
}

func TestArrivalFileOfVersion1(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, oneFile("upload-A/arrival.json", fmt.Sprintf(uploadSample, 0)).Write(dir))
	store := testkit.Must(openUploadStore(dir, DefaultUploadDisk))
	if len(store.listWaiting("ataxx")) != 1 || store.find("ataxx", "student-a") != nil {
		t.Error("the upload does not wait for its verdict")
	}
}
