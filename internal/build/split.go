package build

import (
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/shell"
)

// splitWords splits a command as a shell would.
func splitWords(line string) ([]string, error) {
	if runtime.GOOS == "windows" {
		// There a backslash separates folders, and escapes nothing.
		line = strings.ReplaceAll(line, `\`, "/")
	}
	return shell.Fields(line, nil)
}
