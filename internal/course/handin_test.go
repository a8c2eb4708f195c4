package course

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/testkit"
)

// zipOf writes a hand-in whose files have headers, but no contents.
func zipOf(t *testing.T, headers ...zip.FileHeader) handIn {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, header := range headers {
		testkit.Must(archive.CreateRaw(&header))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "student.ZIP")
	if err := os.WriteFile(file, data.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
	return newHandIn(file)
}

func TestGameFolderIsFoundInAnUntidyZip(t *testing.T) {
	h := zipOf(t,
		zip.FileHeader{Name: "__MACOSX/hw/controllers/._a.go"},
		zip.FileHeader{Name: `hw\`},
		zip.FileHeader{Name: `hw\botcade\`},
		zip.FileHeader{Name: `hw\botcade\controllers\a.go`},
	)
	if h.name != "student" {
		t.Errorf("the student is called %q", h.name)
	}
	folder, closer, err := h.open()
	if err != nil {
		t.Fatal(err)
	}
	defer closer.Close()
	if _, err := fs.Stat(folder, "controllers/a.go"); err != nil {
		t.Error(err)
	}
}

func TestBadZipsAreRefused(t *testing.T) {
	controller := zip.FileHeader{Name: "controllers/a.go"}
	large := zip.FileHeader{Name: "large", UncompressedSize64: 300 * megabyte}
	cases := []struct {
		contents  []zip.FileHeader
		wantError string
	}{
		{contents: []zip.FileHeader{controller, {Name: `..\outside`}}, wantError: "would escape"},
		{contents: []zip.FileHeader{controller, {Name: `C:\outside`}}, wantError: "would escape"},
		{contents: []zip.FileHeader{controller, large, large}, wantError: "unpacks to more than 512 MB"},
		{contents: []zip.FileHeader{{Name: "report.pdf"}}, wantError: "no controllers/ folder"},
	}
	for _, c := range cases {
		_, _, err := zipOf(t, c.contents...).open()
		testkit.WantError(t, err, c.wantError)
	}
}

func TestFolderWithBracketsInItsNameKeepsItsCode(t *testing.T) {
	h := zipOf(t, zip.FileHeader{Name: "homework[1]/controllers/pacman_ai1_1.go"})
	folder, closer, err := h.open()
	testkit.Check(t, err)
	defer closer.Close()
	var b builder
	if code := testkit.Must(b.readCode(folder)); len(code.homework) != 1 {
		t.Errorf("it has the homework %v", code.homework.Names())
	}
}

func TestAHandInIsFoundInsideItsUploadFolder(t *testing.T) {
	const inBig5 = "\xa5\\\xbd\xd2"
	upload := filepath.Dir(zipOf(t, zip.FileHeader{Name: inBig5 + "/controllers/a.go"}).path)
	folder, closer, err := newHandIn(upload).open()
	testkit.Check(t, err)
	defer closer.Close()
	testkit.Must(fs.Stat(folder, "controllers/a.go"))
}

// failingDisk cannot open one of its files.
type failingDisk struct {
	contents fs.FS
	bad      string
}

func (d failingDisk) Open(name string) (fs.File, error) {
	if name == d.bad {
		return nil, syscall.EIO
	}
	return d.contents.Open(name)
}

func TestAFailingDiskCostsNoMarks(t *testing.T) {
	contents := fstest.MapFS{customMapFile: {}, "custom_imgs/wall.png": {}}
	skin := testkit.Must(assets.DefaultSkin())
	testkit.Check(t, markAssets(contents, skin, newSheet("a", 0, 0)))
	for _, bad := range []string{customMapFile, "custom_imgs", "custom_imgs/wall.png"} {
		if err := markAssets(failingDisk{contents, bad}, skin, newSheet("a", 0, 0)); !machine.Failed(err) {
			t.Errorf("%s gives %v", bad, err)
		}
	}
}

func TestCodeThatIsNotReadIsNamed(t *testing.T) {
	large, usual := handout.Homeworks[0], handout.Homeworks[1]
	contents := fstest.MapFS{large.File: {Data: make([]byte, maxSmallFileBytes+1)}, usual.File: {}}
	for i := range maxAddedFiles + 1 {
		contents[fmt.Sprintf("controllers/._%d.go", i)] = &fstest.MapFile{}
		contents[fmt.Sprintf("controllers/a%d.go", i)] = &fstest.MapFile{}
	}
	var b builder
	code := testkit.Must(b.readCode(contents))
	if len(code.homework) != 1 || len(code.added) != maxAddedFiles || len(code.flagUnread()) != 2 {
		t.Errorf("it has %v, %d added, and flags %q", code.homework.Names(), len(code.added), code.flagUnread())
	}
	_, err := b.buildAI(t.Context(), code, large)
	testkit.WantError(t, err, "at most 1 MB")
}

func TestAnEmptyFolderDoesNotHideTheGameFolder(t *testing.T) {
	h := zipOf(t, zip.FileHeader{Name: "custom_imgs/"}, zip.FileHeader{Name: "hw/controllers/a.go"})
	folder, closer, err := h.open()
	testkit.Check(t, err)
	defer closer.Close()
	testkit.Must(fs.Stat(folder, "controllers/a.go"))
}
