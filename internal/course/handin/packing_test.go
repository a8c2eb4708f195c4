package handin

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

const (
	cppAI = "src/controllers/ai_controller_1_1.cpp"
	goAI  = "controllers/pacman_ai1_1.go"
	// inBig5 is "homework" in a code page in which its second byte is a backslash.
	inBig5 = "\xa5\\\xbd\xd2"
)

var rar = []byte("Rar!\x1a\x07\x00")

// game returns a game folder whose AI holds some text, by which a test can tell which folder was chosen.
func game(text string) files.Tree {
	return files.Tree{cppAI: []byte(text), customMapFile: []byte("map"), "src/main.cpp": nil, "Makefile": nil}
}

func file(name string, data []byte) files.Tree {
	return files.Tree{name: data}
}

func in(folder string, trees ...files.Tree) files.Tree {
	moved := files.Tree{}
	for name, data := range all(trees...) {
		moved[folder+"/"+name] = data
	}
	return moved
}

func all(trees ...files.Tree) files.Tree {
	whole := files.Tree{}
	for _, tree := range trees {
		maps.Copy(whole, tree)
	}
	return whole
}

func zipped(name string, trees ...files.Tree) files.Tree {
	return file(name, pack(all(trees...), func(*zip.FileHeader) {}))
}

// pack makes a ZIP file whose headers a test can change.
func pack(tree files.Tree, change func(*zip.FileHeader)) []byte {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for _, name := range tree.Names() {
		header := &zip.FileHeader{Name: name}
		change(header)
		testkit.Must(testkit.Must(writer.CreateHeader(header)).Write(tree[name]))
	}
	return testkit.Must(&data, writer.Close()).Bytes()
}

func withPassword(header *zip.FileHeader) {
	header.Flags |= 1
}

func withBackslashes(header *zip.FileHeader) {
	header.Name = strings.ReplaceAll(header.Name, "/", `\`)
}

// findIn writes some files, and finds the class at a path among them.
func findIn(t *testing.T, tree files.Tree, path string) *Class {
	t.Helper()
	dir := t.TempDir()
	testkit.Check(t, tree.Write(dir))
	class, err := Find(filepath.Join(dir, path))
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, class.Close()) })
	return class
}

func open(t *testing.T, h HandIn) *Work {
	t.Helper()
	work, err := h.Open()
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, work.Close()) })
	return work
}

// outcomes returns, by name, the text of each hand-in's AI, or "problem".
func outcomes(t *testing.T, class *Class) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, h := range class.HandIns {
		if _, taken := found[h.Name]; taken {
			t.Errorf("two hand-ins are called %q", h.Name)
		}
		work, err := h.Open()
		if err != nil {
			found[h.Name] = "problem"
			continue
		}
		found[h.Name] = aiOf(work)
		testkit.Check(t, work.Close())
	}
	return found
}

func aiOf(work *Work) string {
	for _, name := range []string{cppAI, goAI} {
		if text, err := fs.ReadFile(work.Folder, name); err == nil {
			return string(text)
		}
	}
	return "no AI"
}
