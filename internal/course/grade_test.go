package course

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/testkit"
)

func TestFingerprintsAreCurrent(t *testing.T) {
	want := map[string]string{}
	read := func(name string) []byte { return testkit.Must(os.ReadFile(filepath.Join(testkit.Root(), name))) }
	for _, h := range handout.Homeworks {
		want[fingerprint(read(h.File))] = h.Name
	}
	for _, name := range append(testkit.Must(fs.Glob(os.DirFS(testkit.Root()), "maps/*.txt")), "imgs_custom/wall.png") {
		want[digest(read(name))] = name
	}
	if !maps.Equal(ours, want) {
		t.Errorf("set ours to %#v", want)
	}
}

func TestCopiesAreFlagged(t *testing.T) {
	original := string(testkit.Must(os.ReadFile("../../controllers/pacman_ai2_2.go")))
	disguised := strings.NewReplacer("best", "top", "flee", "run", "// ai22", "// mine", "\n", "\r\n\r\n").Replace(original)
	flags := flagCopies(files.Tree{
		"a.go": []byte(disguised), "b.go": []byte(`var x = PacmanBots.New("champion")`),
		"c.go": handout.Homeworks[0].Blank(), "d.go": []byte(strings.ReplaceAll(original, "Shortcut", "Toward")),
	})
	if len(flags) != 2 || !strings.Contains(flags[0], "a.go is the shipped ai2-2") || !strings.Contains(flags[1], "b.go calls") {
		t.Errorf("%q", flags)
	}
}

func TestZips(t *testing.T) {
	for want, names := range map[string][]string{
		"":                 {"__MACOSX/hw/controllers/._a.go", `hw\`, `hw\botcade\`, `hw\botcade\controllers\a.go`},
		"would escape":     {"controllers/a.go", `..\evil`},
		"unpacks to more":  {"controllers/a.go", "huge"},
		"no controllers/ ": {"report.pdf"},
	} {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		for _, name := range names {
			testkit.Must(archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: map[string]uint64{"huge": 1 << 40}[name]}))
		}
		file := filepath.Join(t.TempDir(), "student.ZIP")
		if err := errors.Join(archive.Close(), os.WriteFile(file, data.Bytes(), 0o644)); err != nil {
			t.Fatal(err)
		}
		fsys, closer, err := named(file).open()
		if want != "" {
			testkit.WantError(t, err, want)
			continue
		}
		if found := testkit.Must(fs.Glob(testkit.Must(fsys, err), "controllers/*.go")); len(found) != 1 {
			t.Errorf("found %v", found)
		}
		closer.Close()
	}
}
