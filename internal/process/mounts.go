package process

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

type mountKind int

// Where two mounts have the same path, the later kind wins. So a folder of entries stays hidden even if it is also
// a toolchain's folder, and a program sees its own file although that is hidden from the others.
const (
	hideFile mountKind = iota
	show
	hideFolder
	showWritable
)

// mount decides what a sandbox has at one path, and below it.
type mount struct {
	path string
	kind mountKind
}

// systemPaths returns what every sandbox shows, if it exists.
func systemPaths() []string {
	paths, _ := filepath.Glob("/etc/java*") // It fails only for a malformed pattern.
	return append(paths, "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64",
		"/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime")
}

// mountArgs returns bubblewrap's arguments for what the program sees of the machine's files.
func (c Command) mountArgs() []string {
	var args, hiddenFolders []string
	var done []mount
	for _, m := range c.mounts() {
		// Showing a path a second time would fail if it is a link.
		if m.kind == show && isShown(m.path, done) {
			continue
		}
		done = append(done, m)
		switch m.kind {
		case show:
			args = append(args, "--ro-bind-try", m.path, m.path)
		case showWritable:
			args = append(args, "--bind", m.path, m.path)
		case hideFile:
			args = append(args, "--ro-bind", os.DevNull, m.path)
		case hideFolder:
			args = append(args, "--tmpfs", m.path)
			hiddenFolders = append(hiddenFolders, m.path)
		}
	}
	// This comes last, because something may have had to be shown inside a hidden folder.
	for _, folder := range hiddenFolders {
		args = append(args, "--remount-ro", folder)
	}
	return args
}

// mounts puts a folder before what is inside it, because a later mount covers an earlier one.
func (c Command) mounts() []mount {
	var mounts []mount
	for _, path := range slices.Concat(systemPaths(), c.Reads) {
		mounts = append(mounts, mount{path: path, kind: show})
	}
	for _, path := range c.Writes {
		mounts = append(mounts, mount{path: path, kind: showWritable})
	}
	mounts = append(mounts, hidingMounts(c.Hidden, mounts)...)
	slices.SortFunc(mounts, func(a, b mount) int {
		if a.path != b.path {
			return cmp.Compare(a.path, b.path)
		}
		return cmp.Compare(a.kind, b.kind)
	})
	return slices.Compact(mounts)
}

// hidingMounts covers each hidden path wherever a shown folder leads to it, be that through a link.
func hidingMounts(hidden []string, shown []mount) []mount {
	realHidden := realPaths(hidden)
	var mounts []mount
	for _, m := range shown {
		realShown, err := filepath.EvalSymlinks(m.path)
		if err != nil {
			continue
		}
		for _, path := range realHidden {
			if !isInside(path, realShown) || hasFolderAbove(path, realHidden, realShown) {
				continue
			}
			cover := mount{path: m.path + strings.TrimPrefix(path, realShown), kind: hideFile}
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				cover.kind = hideFolder
			}
			mounts = append(mounts, cover)
		}
	}
	return mounts
}

// hasFolderAbove reports whether a path is covered already, by another hidden folder inside the shown one.
func hasFolderAbove(path string, hidden []string, shown string) bool {
	return slices.ContainsFunc(hidden, func(folder string) bool {
		return folder != path && isInside(path, folder) && isInside(folder, shown)
	})
}

// realPaths follows the links in some paths. It leaves out those that do not exist.
func realPaths(paths []string) []string {
	var found []string
	for _, path := range paths {
		path, err := filepath.Abs(path)
		if err == nil {
			path, err = filepath.EvalSymlinks(path)
		}
		if err == nil {
			found = append(found, path)
		}
	}
	return found
}

// isShown reports whether the innermost of the mounts around a path shows it.
func isShown(path string, mounts []mount) bool {
	for _, m := range slices.Backward(mounts) {
		if isInside(path, m.path) {
			return m.kind == show || m.kind == showWritable
		}
	}
	return false
}

// isInside reports whether a path is a folder itself, or lies somewhere below it.
func isInside(path, folder string) bool {
	return strings.HasPrefix(path+"/", strings.TrimSuffix(folder, "/")+"/")
}
