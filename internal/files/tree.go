package files

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Tree is a folder in memory: the contents of its files, by their paths with forward slashes.
type Tree map[string][]byte

// ReadTree reads every file of a file system.
func ReadTree(fsys fs.FS) (Tree, error) {
	tree := Tree{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		tree[name], err = fs.ReadFile(fsys, name)
		return err
	})
	return tree, err
}

// Names returns the files' paths, sorted.
func (t Tree) Names() []string {
	return slices.Sorted(maps.Keys(t))
}

// Hash identifies the files' names and contents.
func (t Tree) Hash() string {
	sum := sha256.New()
	for _, name := range t.Names() {
		fmt.Fprintf(sum, "%q %d\n", name, len(t[name]))
		sum.Write(t[name])
	}
	return hex.EncodeToString(sum.Sum(nil)[:12])
}

// Write writes the files under a folder.
func (t Tree) Write(dir string) error {
	for name, data := range t {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Size returns the number of bytes in all the files.
func (t Tree) Size() int64 {
	var size int64
	for _, data := range t {
		size += int64(len(data))
	}
	return size
}
