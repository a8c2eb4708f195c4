package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/scanner"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// onlyUsed names the packages that are imported mostly for their types, and those of their files that the viewer runs.
// A change to the rest of them calls for no new program.
var onlyUsed = map[string][]string{
	"internal/gamedef":            {"game.go"},
	"internal/referee":            {"cursor.go", "verify.go"},
	"internal/replay":             {"playback.go"},
	"internal/files":              {},
	"internal/input":              {},
	"internal/machine":            {},
	"internal/process":            {},
	"internal/protocol":           {},
	"internal/saves/localstorage": {},
	"internal/settings":           {},
	"internal/ui":                 {},
}

// goPackage is a part of what `go list -json` prints.
type goPackage struct {
	ImportPath, Dir     string
	GoFiles, EmbedFiles []string
	// Module is nil for the standard library.
	Module *struct {
		Path, Dir string
		Main      bool
	}
}

// listPackages returns all that the program is built from.
func listPackages(top string) ([]goPackage, error) {
	output, err := runGo(top, "list", buildTag, "-deps", "-json=ImportPath,Dir,GoFiles,EmbedFiles,Module", mainPackage)
	if err != nil {
		return nil, err
	}
	var packages []goPackage
	decoder := json.NewDecoder(bytes.NewReader(output))
	for decoder.More() {
		var pkg goPackage
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}

// describeSources returns a line with a hash for each of our own packages that the program runs.
func describeSources(packages []goPackage) (string, error) {
	var lines []string
	for _, pkg := range packages {
		if pkg.Module == nil || !pkg.Module.Main {
			continue
		}
		folder := strings.TrimPrefix(pkg.ImportPath, pkg.Module.Path+"/")
		names, isPartlyUsed := onlyUsed[folder]
		if !isPartlyUsed {
			names = slices.Concat(pkg.GoFiles, pkg.EmbedFiles)
		}
		if len(names) == 0 {
			continue
		}
		hash, err := hashFiles(pkg.Dir, names)
		if err != nil {
			return "", err
		}
		lines = append(lines, folder+" "+hash+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, ""), nil
}

func hashFiles(dir string, names []string) (string, error) {
	tree := files.Tree{}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return "", err
		}
		if path.Ext(name) == ".go" {
			data = hashTokens(data)
		}
		tree[name] = data
	}
	return tree.Hash(), nil
}

// hashTokens gives the same hash to Go files that differ only in their comments and spaces.
func hashTokens(source []byte) []byte {
	var tokens scanner.Scanner
	tokens.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	sum := sha256.New()
	for {
		_, kind, text := tokens.Scan()
		if kind == token.EOF {
			return sum.Sum(nil)
		}
		fmt.Fprintf(sum, "%s %q\n", kind, text)
	}
}
