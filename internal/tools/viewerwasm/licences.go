package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// gatherLicences returns the licences of the viewer's program and font as one text, which is published with them.
func gatherLicences(top, goRoot string, packages []goPackage) ([]byte, error) {
	patterns := map[string]string{
		"Go":       filepath.Join(goRoot, "LICENSE"),
		"the font": filepath.Join(top, "fonts", "*"),
	}
	for _, pkg := range packages {
		if pkg.Module != nil {
			patterns[pkg.Module.Path] = filepath.Join(pkg.Module.Dir, "LICENSE*")
		}
	}

	var text []byte
	for _, owner := range slices.Sorted(maps.Keys(patterns)) {
		paths, err := filepath.Glob(patterns[owner])
		if err != nil {
			return nil, err
		}
		if len(paths) == 0 {
			return nil, fmt.Errorf("the licence of %s is not at %s", owner, patterns[owner])
		}
		for _, path := range paths {
			licence, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "==== %s: %s ====\n\n%s\n", owner, filepath.Base(path), licence)
		}
	}
	return text, nil
}
