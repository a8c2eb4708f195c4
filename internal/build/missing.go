package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
)

// NeededBeside lists the files beside a lone source file or script that it seems to need, and would lack in a
// contest. It returns "" if there are none. This is only advice, so a file that cannot be read gives none.
//
// Compiled code uses its neighbours without naming them, so if it did not build, all in its language count.
func NeededBeside(file string, built bool) string {
	text, err := readSource(file)
	if err != nil || (!IsSource(file) && !isScript(text)) {
		return ""
	}
	neighbours, err := os.ReadDir(filepath.Dir(file))
	if err != nil {
		return ""
	}
	imports := importsOf(file, text)
	var named, sameLanguage []string
	for _, neighbour := range neighbours {
		name := neighbour.Name()
		if name == filepath.Base(file) || archive.IsJunk(name) || isOwnHeader(name, file) {
			continue
		}
		isSameLanguage := extensionOf(name) == extensionOf(file)
		isImported := slices.Contains(imports, stemOf(name)) && (isSameLanguage || neighbour.IsDir())
		if isImported || mentions(string(text), name) {
			named = append(named, name)
		} else if isSameLanguage && !built {
			sameLanguage = append(sameLanguage, name)
		}
	}
	named = append(named, slices.DeleteFunc(sameLanguage, func(name string) bool {
		return isWholeProgram(filepath.Join(filepath.Dir(file), name))
	})...)
	if len(named) == 0 {
		return ""
	}
	return listNames(named, "and")
}

// mentions looks for a name as a whole string, or as a part of a path in one.
func mentions(text, name string) bool {
	for _, before := range `"'/` {
		for _, after := range `"'/` {
			if strings.Contains(text, string(before)+name+string(after)) {
				return true
			}
		}
	}
	return false
}

func isWholeProgram(file string) bool {
	text, err := readSource(file)
	return err == nil && rankByContent(file, text, false) == hasMain
}
