package build

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

const maxSource = 16 << 20

var (
	localInclude = regexp.MustCompile(`(?m)^\s*#\s*include\s*["<]([^">]+)[">]`)
)

// stage gathers what a build may see: the source, named entry, and the headers
// beside it that it includes. With ownOnly, those must share its name, so that an
// entry cannot include its neighbour.
func stage(source string, ownOnly bool) (tree files.Tree, entry string, err error) {
	dir, base := filepath.Split(source)
	stem := strings.TrimSuffix(base, filepath.Ext(base))
	// Some tools trip over a name with spaces or a leading underscore; Java needs the real one.
	if entry = "main" + strings.ToLower(filepath.Ext(base)); entry == "main.java" {
		entry = base
	}
	tree = files.Tree{}
	if tree[entry], err = readSource(source); err != nil {
		return nil, "", err
	}
	for queue := []string{entry}; len(queue) > 0; queue = queue[1:] {
		for _, match := range localInclude.FindAllSubmatch(tree[queue[0]], -1) {
			name := path.Clean(string(match[1]))
			if own := strings.TrimSuffix(path.Base(name), path.Ext(name)) == stem && strings.HasPrefix(path.Ext(name), ".h"); !fs.ValidPath(name) || tree[name] != nil || ownOnly && !own {
				continue
			}
			for _, candidate := range []string{name, path.Base(name)} {
				if text, err := readSource(filepath.Join(dir, candidate)); err == nil && tree[name] == nil {
					tree[name], queue = append([]byte{}, text...), append(queue, name)
				}
			}
		}
	}
	return tree, entry, nil
}

func readSource(file string) ([]byte, error) {
	if info, err := os.Stat(file); err == nil && (info.Size() > maxSource || !info.Mode().IsRegular()) {
		return nil, fmt.Errorf("%s is not a plain file of at most %d MB", file, maxSource>>20)
	}
	return os.ReadFile(file)
}
