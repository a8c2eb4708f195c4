package ladder

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

const uploadSample = `{
  "version": 1,
  "game": "ataxx",
  "name": "student-a",
  "number": %d,
  "time": "2030-06-30T12:00:00Z",
  "item": "student-a.py",
  "sent": "bot.py"
}`

func TestStoreOpensWhatAKilledServerLeaves(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, files.Tree{
		"upload-A/upload.json":        fmt.Appendf(nil, uploadSample, 1),
		"upload-B/upload.json":        fmt.Appendf(nil, uploadSample, 3),
		"upload-B/entry/student-a.py": []byte("latest"),
		"upload-C/upload.json":        fmt.Appendf(nil, uploadSample, 2),
		"upload-D/entry/student-a.py": []byte("never judged"),
		"notes/todo.txt":              []byte("the teacher's"),
	}.Write(dir))
	store := testkit.Must(openUploadStore(dir, DefaultUploadDisk))
	if got := testkit.Must(os.ReadFile(store.find("ataxx", "Student-A").path())); string(got) != "latest" {
		t.Errorf("the upload that plays is %q", got)
	}
	left := testkit.Must(files.ReadTree(os.DirFS(dir))).Names()
	if fmt.Sprint(left) != "[notes/todo.txt upload-B/entry/student-a.py upload-B/upload.json]" {
		t.Errorf("the folder holds %q", left)
	}
}

func TestDamagedFilesAreNamedAndKept(t *testing.T) {
	for _, text := range []string{"", "{", "null", `{"version": 2, "name": "a", "item": "a.py"}`} {
		dir := t.TempDir()
		testkit.Check(t, files.Tree{"upload-A/upload.json": []byte(text), "teacher.json": []byte(text)}.Write(dir))
		_, err := openUploadStore(dir, DefaultUploadDisk)
		testkit.WantError(t, err, filepath.Join("upload-A", "upload.json")+" is damaged")
		testkit.Must(os.Stat(filepath.Join(dir, "upload-A", "upload.json")))
		_, err = openTeacherSettings(dir, nil)
		testkit.WantError(t, err, "teacher.json is damaged")
	}
}

func TestTeacherFileOfVersion1(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, oneFile("teacher.json", `{"version": 1, "deadline": "2030-06-30T23:59:00+02:00"}`).Write(dir))
	got := testkit.Must(openTeacherSettings(dir, nil)).deadline()
	if want := time.Date(2030, 6, 30, 21, 59, 0, 0, time.UTC); !got.Equal(want) {
		t.Errorf("the deadline is %v, want %v", got, want)
	}
}

func TestStoreStaysWithinItsDisk(t *testing.T) {
	const size = 100 << 10
	store := testkit.Must(openUploadStore(t.TempDir(), diskShares*(size+10*diskBlock)))
	sent := sentEntry{name: "bot.py", extension: ".py", data: make([]byte, size)}
	var err error
	for i := 0; err == nil; i++ {
		var upload *storedUpload
		if upload, err = store.add("ataxx", fmt.Sprint("student-", i), sent, time.Now()); err == nil {
			err = store.accept(upload, func() error { return nil })
		}
	}
	testkit.WantError(t, err, "are used up")

	testkit.Check(t, store.remove("ataxx", "student-0"))
	full := store.diskUsed()
	testkit.Check(t, store.removeRetired(retiredLife))
	if store.diskUsed() != full {
		t.Error("an upload was deleted while it may still be in a game")
	}
	testkit.Check(t, store.removeRetired(0))
	testkit.Must(store.add("ataxx", "late", sent, time.Now()))
}

func TestUploadThatTheLadderRefusesIsNotKept(t *testing.T) {
	dir := t.TempDir()
	store := testkit.Must(openUploadStore(dir, DefaultUploadDisk))
	upload := testkit.Must(store.add("ataxx", "a", sentEntry{extension: ".py", data: []byte("x")}, time.Now()))
	testkit.WantError(t, store.accept(upload, func() error { return errors.New("no room") }), "no room")
	testkit.Check(t, store.discard(upload))
	reopened := testkit.Must(openUploadStore(dir, DefaultUploadDisk))
	if store.find("ataxx", "a") != nil || reopened.find("ataxx", "a") != nil {
		t.Error("it is kept")
	}
}

func TestUploadNames(t *testing.T) {
	for name, good := range map[string]bool{
		"student-a": true, "Zoë & 李": true, "a.b": true, "=1+1": true, "console": true,
		"": false, "..": false, ".a": false, "a.": false, "a/b": false, `a\b`: false, "<b>": false, "CON": false,
		"nul.x": false, "House random": false, "__MACOSX": false, "a\n": false, strings.Repeat("a", 41): false,
	} {
		if err := checkUploadName(name); (err == nil) != good {
			t.Errorf("%q: %v", name, err)
		}
	}
}

// FuzzPackEntry holds that an export gives a tournament the name, and the bytes, that were uploaded.
func FuzzPackEntry(f *testing.F) {
	for _, file := range []string{"bot.py", "BOT.CPP", "bot", "a.tar.gz", "dir/bot.py", "../bot", ".py", "x.zip"} {
		f.Add("student.a", file, []byte("text"))
	}
	f.Fuzz(func(t *testing.T, name, file string, data []byte) {
		sent, err := packEntry(files.Tree{file: data})
		if err != nil || checkUploadName(name) != nil {
			return
		}
		item := name + sent.extension
		if filepath.Base(item) != item || entry.NameOf(filepath.Join("export", item)) != name {
			t.Fatalf("%q is exported as %q", name, item)
		}
		if bytes.Equal(sent.data, data) {
			return
		}
		// A name that no system allows is refused, or mended, when the ZIP file is opened.
		if contents, err := archive.Read(sent.data); err == nil {
			if got, err := fs.ReadFile(contents, file); err == nil && !bytes.Equal(got, data) {
				t.Errorf("%q has changed", file)
			}
		}
	})
}
