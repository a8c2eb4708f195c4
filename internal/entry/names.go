package entry

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
)

// UniqueName returns name, with a number after it if it is taken.
func UniqueName(name string, taken []string) string {
	unique := name
	for n := 2; slices.Contains(taken, unique); n++ {
		unique = fmt.Sprintf("%s#%d", name, n)
	}
	return unique
}

// SplitPlayer splits an argument of the form NAME=PLAYER. If there is no NAME, it makes one from the PLAYER.
func SplitPlayer(arg string) (name, spec string) {
	if command, ok := strings.CutPrefix(arg, execPrefix); ok {
		return strings.TrimSpace(command), arg
	}
	// A file whose name holds "=" is still that file.
	if _, err := os.Stat(arg); err != nil {
		if at := nameEnd(arg); at > 0 {
			return arg[:at], arg[at+1:]
		}
	}
	return NameOf(arg), arg
}

// NameOf returns the name of the entry at a path. A folder has no extension, so "jo.smith" keeps its whole name.
func NameOf(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		// This finds the name of ".".
		if absolute, err := filepath.Abs(path); err == nil {
			path = absolute
		}
		return filepath.Base(path)
	}
	base := filepath.Base(path)
	extension := cmp.Or(archive.Extension(base), filepath.Ext(base))
	return cmp.Or(strings.TrimSuffix(base, extension), base)
}

// nameEnd returns the place of the "=" that ends an argument's NAME, or 0 if there is none.
func nameEnd(arg string) int {
	if at := strings.Index(arg, "="+execPrefix); at > 0 {
		return at
	}
	// The search starts after the first character, because a name may itself begin with "=".
	for at := 1; at < len(arg); at++ {
		if arg[at] == '=' {
			return at
		}
	}
	return 0
}
