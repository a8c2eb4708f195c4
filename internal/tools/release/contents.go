package main

import (
	"io/fs"
	"os"
	"path"

	"github.com/botcade/botcade/internal/files"
)

// readDocuments returns what an archive holds for people to read and to try.
func readDocuments(source fs.FS) (files.Tree, error) {
	documents := files.Tree{}
	if err := addMatches(documents, "", source, "README.md", "docs/*", "maps/*"); err != nil {
		return nil, err
	}
	// The Go files among the maps only embed them in the program.
	for _, name := range documents.Names() {
		if path.Dir(name) == "maps" && path.Ext(name) == ".go" {
			delete(documents, name)
		}
	}

	examplesFolder, err := fs.Sub(source, "examples")
	if err != nil {
		return nil, err
	}
	examples, err := files.ReadTree(examplesFolder)
	if err != nil {
		return nil, err
	}
	for name, data := range examples {
		documents["examples/"+name] = data
	}
	return documents, nil
}

// readLicences returns the licences of all that is built into the program: botcade, its font, Go and each module.
func readLicences(t target) (files.Tree, error) {
	goRoot, err := t.goRoot()
	if err != nil {
		return nil, err
	}
	dependencies, err := t.dependencies()
	if err != nil {
		return nil, err
	}

	licences := files.Tree{}
	if err := addMatches(licences, "", os.DirFS("."), "LICENSE", "fonts/*"); err != nil {
		return nil, err
	}
	if err := addMatches(licences, "licences/go", os.DirFS(goRoot), "LICENSE"); err != nil {
		return nil, err
	}
	for module, dir := range dependencies {
		err := addMatches(licences, "licences/"+module, os.DirFS(dir), "LICEN[SC]E*", "NOTICE*", "COPYING*")
		if err != nil {
			return nil, err
		}
	}
	return licences, nil
}

// addMatches puts the files that match any of some patterns into a folder of a tree. It skips folders that match.
func addMatches(tree files.Tree, folder string, source fs.FS, patterns ...string) error {
	for _, pattern := range patterns {
		names, err := fs.Glob(source, pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			info, err := fs.Stat(source, name)
			if err != nil {
				return err
			}
			if info.IsDir() {
				continue
			}
			data, err := fs.ReadFile(source, name)
			if err != nil {
				return err
			}
			tree[path.Join(folder, name)] = data
		}
	}
	return nil
}
