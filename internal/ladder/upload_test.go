package ladder

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

const testTeacherToken = "teacher's word; with odd characters"

// shellBot shoots at BallFight's bottom left cell, which is never empty while the game is on.
const shellBot = "#!/bin/sh\necho n0x0\n"

// uploadSite is a server that takes uploads for BallFight.
type uploadSite struct {
	t       *testing.T
	server  *Server
	address string
	stop    func()
}

func startUploadSite(t *testing.T, dir string, config UploadConfig, changes ...func(*Server)) *uploadSite {
	t.Helper()
	if err := process.CheckSandbox(t.Context()); err != nil {
		testkit.Skip(t, err.Error())
	}
	series := schedule.NewSeries(ballfightdef.Game, 0)
	series.Limits.MoveTime = time.Minute // A busy machine must not make anyone late.
	testkit.Must(series.LoadMaps(smallMaps["ballfight"]))
	server := &Server{
		Series:       []schedule.Series{series},
		Dir:          dir,
		Token:        testToken,
		TeacherToken: testTeacherToken,
		MaxClients:   8,
		Jobs:         1,
		Pause:        time.Hour,
		Skin:         testkit.Must(assets.DefaultSkin()),
		Entries:      entry.Config{Confinement: process.Confinement{Scratch: true, Sandbox: true}},
		Uploads:      &config,
	}
	for _, change := range changes {
		change(server)
	}
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error)
	go func() { done <- server.Serve(ctx, listener) }()
	site := &uploadSite{t: t, server: server, address: listener.Addr().String()}
	site.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(site.stop)
	return site
}

// answer is a response that has been read.
type answer struct {
	t      *testing.T
	status int
	body   string
}

func (a answer) want(status int, texts ...string) answer {
	a.t.Helper()
	if a.status != status {
		a.t.Fatalf("the status is %d, want %d: %s", a.status, status, a.body)
	}
	for _, text := range texts {
		if !strings.Contains(a.body, text) {
			a.t.Errorf("the answer lacks %q: %s", text, a.body)
		}
	}
	return a
}

// send takes headers as pairs of a name and a value. It brings the class's token, unless they name another.
func (s *uploadSite) send(method, path string, body io.Reader, headers ...string) answer {
	s.t.Helper()
	request := testkit.Must(http.NewRequest(method, "http://"+s.address+path, body))
	request.Header.Set("Authorization", "Bearer "+testToken)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	testkit.Check(s.t, err)
	defer response.Body.Close()
	return answer{t: s.t, status: response.StatusCode, body: string(testkit.Must(io.ReadAll(response.Body)))}
}

func formOf(name, key string, tree files.Tree) (body *bytes.Buffer, contentType string) {
	body = &bytes.Buffer{}
	form := multipart.NewWriter(body)
	for field, value := range map[string]string{"game": "ballfight", "name": name, "key": key} {
		testkit.Must(io.WriteString(testkit.Must(form.CreateFormField(field)), value))
	}
	for _, file := range tree.Names() {
		testkit.Must(testkit.Must(form.CreateFormFile("entry", file)).Write(tree[file]))
	}
	testkit.Must(0, form.Close())
	return body, form.FormDataContentType()
}

func (s *uploadSite) upload(name, key string, tree files.Tree, headers ...string) answer {
	s.t.Helper()
	body, contentType := formOf(name, key, tree)
	return s.send(http.MethodPost, "/upload", body, append(headers, "Content-Type", contentType)...)
}

func oneFile(name, text string) files.Tree {
	return files.Tree{name: []byte(text)}
}

// act sends the teacher's form.
func (s *uploadSite) act(fields string, headers ...string) answer {
	s.t.Helper()
	all := []string{"Authorization", "Bearer " + testTeacherToken, "Content-Type", "application/x-www-form-urlencoded"}
	return s.send(http.MethodPost, "/teacher", strings.NewReader("game=ballfight&"+fields), append(all, headers...)...)
}

func (s *uploadSite) code(name, key string) answer {
	s.t.Helper()
	return s.send(http.MethodGet, "/code?game=ballfight&name="+url.QueryEscape(name), nil, keyHeader, key)
}

func (s *uploadSite) teachersPage() answer {
	s.t.Helper()
	return s.send(http.MethodGet, "/teacher", nil, "Authorization", "Bearer "+testTeacherToken).want(http.StatusOK)
}

func (s *uploadSite) foldersOnDisk() int {
	return len(testkit.Must(os.ReadDir(filepath.Join(s.server.Dir, "uploads"))))
}

func TestBrokenUploadsLeaveTheLastGoodOne(t *testing.T) {
	site := startUploadSite(t, t.TempDir(), UploadConfig{Every: time.Nanosecond})
	site.upload("student-a", "k", oneFile("bot", shellBot)).want(http.StatusOK, "as version 1")
	good := site.code("student-a", "k").want(http.StatusOK).body

	bomb := testkit.Must(zipOf(files.Tree{"bot": []byte(shellBot), "data": make([]byte, 5*DefaultUploadBytes)}))
	for _, c := range []struct {
		files  files.Tree
		status int
		text   string
	}{
		{oneFile("bot", "#!/bin/sh\necho 'my last words' >&2; exit 3"), 422, "my last words"},
		{oneFile("bot", "#!/bin/sh\necho nonsense"), 422, "fault in a trial game"},
		{oneFile("notes.txt", "no code"), 422, "no source file"},
		{oneFile("hw.zip", "PK, cut short"), 422, "hw.zip: it cannot be opened"},
		{oneFile("hw.rar", "Rar!"), 422, "RAR"},
		{files.Tree{"hw.zip": bomb}, 422, "unpacks to more than 64 MB"},
		{oneFile("bot.py", ""), 400, "bot.py is empty"},
		{oneFile("../bot", shellBot), 400, "inside the entry"},
		{files.Tree{}, 400, "no file"},
	} {
		got := site.upload("student-a", "k", c.files).want(c.status, c.text)
		if c.status == 422 {
			got.want(422, "Your version 1 plays on")
		}
		if strings.Contains(got.body, site.server.Dir) {
			t.Errorf("the answer names the server's folder: %s", got.body)
		}
	}
	if site.code("student-a", "k").body != good || site.foldersOnDisk() != 1 {
		t.Errorf("the stored entry has changed, or others have stayed: %d folders", site.foldersOnDisk())
	}
}

func TestUploadShowsTheCompilersMessage(t *testing.T) {
	testkit.Need(t, "cc")
	site := startUploadSite(t, t.TempDir(), UploadConfig{})
	source := oneFile("mine.c", "int main() { oops; /* <b> */ }")
	site.upload("student-a", "k", source, "Accept", "text/html").want(422, "mine.c:1:", "oops", "&lt;b&gt;")
}

func TestOnlyTheOwnerReplacesOrReads(t *testing.T) {
	site := startUploadSite(t, t.TempDir(), UploadConfig{})
	bot := oneFile("bot", shellBot)
	_, key, _ := strings.Cut(site.upload("student-a", "", bot).want(http.StatusOK).body, "Key: ")
	key = strings.TrimSpace(key)

	for _, wrong := range []string{"", "guess", testTeacherToken} {
		site.upload("Student-A", wrong, bot).want(http.StatusForbidden, "belongs to someone else", "case count")
		site.code("student-a", wrong).want(http.StatusForbidden)
	}
	site.upload("Student-A", key, bot).want(http.StatusOK, `"student-a"`, "version 1")
	site.code("student-a", key).want(http.StatusOK, "PK")

	_, newKey, _ := strings.Cut(site.act("action=reset-key&name=student-a").want(http.StatusOK).body, "Key: ")
	site.code("student-a", key).want(http.StatusForbidden)
	site.code("student-a", strings.TrimSpace(newKey)).want(http.StatusOK)
	site.act("action=reset-key&name=nobody").want(http.StatusNotFound)
}

func TestResettingAKeyThrowsOutWhoeverUsedIt(t *testing.T) {
	site := startUploadSite(t, t.TempDir(), UploadConfig{})
	client := newClient(site.address, ballfightdef.Game, "student-a")
	client.Welcomed = func() { site.act("action=reset-key&name=Student-A").want(http.StatusOK) }
	testkit.WantError(t, client.Join(t.Context()), "has reset this name's key")
}

func TestUploadSeesNothingOfTheServer(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "token"), []byte(testToken), 0o600))
	site := startUploadSite(t, dir, UploadConfig{})
	site.upload("student-a", "a", oneFile("rivals-bot", shellBot)).want(http.StatusOK)

	// The script fails if it finds anything but its own folder there, be it as the build or as the bot.
	look := fmt.Sprintf("#!/bin/sh\nfind '%s' | grep -E 'token|json$|student-a|rivals-bot' | grep -v botcade.json >&2 "+
		"&& exit 1\necho n0x0\n", dir)
	tree := oneFile("look", look)
	tree["botcade.json"] = []byte(`{"version": 1, "build": ["./look"], "run": ["./look"]}`)
	site.upload("student-b", "b", tree).want(http.StatusOK)
}

func TestLimitsOfSizeRateAndDisk(t *testing.T) {
	config := UploadConfig{MaxBytes: 64 << 10, MaxDisk: diskShares * 128 << 10, Every: time.Hour}
	site := startUploadSite(t, t.TempDir(), config)
	site.upload("large", "k", oneFile("bot.py", strings.Repeat("#", 65<<10))).want(413, "at most 64 KB")

	path := filepath.Join(t.TempDir(), "bot.py")
	testkit.Check(t, os.WriteFile(path, make([]byte, 8<<20), 0o600))
	large := Submission{Address: site.address, Token: testToken, Key: "k", Game: "ballfight", Name: "a", Path: path}
	_, _, err := large.Send(t.Context())
	testkit.WantError(t, err, "at most 64 KB")

	for range uploadBurst {
		site.upload("eager", "k", oneFile("notes.txt", "no code")).want(422)
	}
	site.upload("Eager", "k", oneFile("bot", shellBot)).want(429, "once in 1h")

	tree := oneFile("bot", shellBot)
	tree["make"] = []byte("#!/bin/sh\nhead -c 200000 /dev/zero > table\n")
	tree["botcade.json"] = []byte(`{"version": 1, "build": ["./make"], "run": ["./bot"]}`)
	// Such a build is refused when it ends, or sooner if the machine is slow.
	if got := site.upload("greedy", "k", tree); got.status == http.StatusOK || !strings.Contains(got.body, "128 KB") {
		t.Errorf("a large build is told: %s", got.body)
	}
	tree["make"] = append(tree["make"], "sleep 1000\n"...)
	site.upload("greedy", "k", tree).want(422, "ended for writing more than 128 KB")
	site.upload("modest", "k", oneFile("bot", shellBot)).want(http.StatusOK)
	if site.foldersOnDisk() != 1 {
		t.Errorf("%d uploads are on the disk, want only the accepted one", site.foldersOnDisk())
	}
}

func TestFormsFromOtherSitesAreRefused(t *testing.T) {
	site := startUploadSite(t, t.TempDir(), UploadConfig{})
	for _, header := range [][]string{{"Sec-Fetch-Site", "cross-site"}, {"Origin", "http://other.invalid"}} {
		site.upload("student-a", "k", oneFile("bot", shellBot), header...).want(http.StatusForbidden)
		site.act("action=deadline&deadline=2001-01-01T00:00", header...).want(http.StatusForbidden)
	}
	site.teachersPage().want(http.StatusOK, "There is no deadline", "Nobody has entered")
}

func TestTheClassIsNotTheTeacher(t *testing.T) {
	site := startUploadSite(t, t.TempDir(), UploadConfig{})
	site.act("action=no-deadline", "Authorization", "Bearer "+testToken).want(http.StatusForbidden)
	for _, path := range []string{"/teacher", "/export?game=ballfight"} {
		site.send(http.MethodGet, path, nil).want(http.StatusForbidden, "teacher's token")
	}
	site.send(http.MethodGet, "/upload", nil, "Authorization", "").want(http.StatusUnauthorized)
}

func TestTeachersChoicesSurviveARestart(t *testing.T) {
	dir := t.TempDir()
	site := startUploadSite(t, dir, UploadConfig{})
	bot := oneFile("bot", shellBot)
	for _, name := range []string{"kept", "hidden", "removed", "removed"} {
		site.upload(name, "k", bot).want(http.StatusOK)
	}
	site.act("action=hide&name=hidden").want(http.StatusOK)
	site.upload("hidden", "k", bot).want(http.StatusOK, "has hidden this entry")
	site.act("action=remove&name=removed").want(http.StatusOK)
	site.act("action=hide&name=removed").want(http.StatusNotFound)
	site.act("action=deadline&deadline=soon").want(http.StatusBadRequest)
	site.act("action=deadline&deadline=2001-01-01T00:00").want(http.StatusOK, "has passed")
	site.stop()

	site = startUploadSite(t, dir, UploadConfig{})
	site.upload("kept", "k", bot).want(http.StatusForbidden, "the deadline was Mon 1 Jan 2001")
	site.code("removed", "k").want(http.StatusNotFound)
	site.teachersPage().want(http.StatusOK, "Show hidden", "Hide kept")
	if site.foldersOnDisk() != 2 {
		t.Errorf("%d uploads are on the disk, want those of kept and hidden", site.foldersOnDisk())
	}
	site.act("action=export").want(http.StatusOK, "botcade tournament ballfight")
	exported := testkit.Must(filepath.Glob(filepath.Join(dir, "exports", "*", "*")))
	if len(exported) != 1 || filepath.Base(exported[0]) != "kept.zip" {
		t.Errorf("the export has %q", exported)
	}
	site.send(http.MethodGet, "/export?game=ballfight", nil, "Authorization", "Bearer "+testTeacherToken).
		want(http.StatusOK, "ballfight-entries/kept.zip")

	site.act("action=no-deadline").want(http.StatusOK)
	site.upload("removed", "stranger", bot).want(http.StatusForbidden)
	site.upload("removed", "k", bot).want(http.StatusOK, "version 2")
}

func TestServerRefusesUploadsWithoutTheSandbox(t *testing.T) {
	server := &Server{Dir: t.TempDir(), Uploads: &UploadConfig{}}
	testkit.WantError(t, server.openUploads(), "need the sandbox")
}
