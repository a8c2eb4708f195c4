// Release builds botcade for other people. Run it from the top of the source:
//
//	go run ./internal/tools/release web dist/web
//	go run ./internal/tools/release archives dist
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/internal/files"
)

var errUsage = errors.New("usage: release web|archives DIR")

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errUsage
	}
	dir := args[1]
	switch args[0] {
	case "web":
		return releaseWeb(dir)
	case "archives":
		return releaseArchives(dir)
	default:
		return errUsage
	}
}

func releaseArchives(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	documents, err := readDocuments(os.DirFS("."))
	if err != nil {
		return err
	}
	for _, t := range desktopTargets {
		if err := releaseArchive(t, documents, dir); err != nil {
			return err
		}
	}
	return nil
}

func releaseArchive(t target, documents files.Tree, dir string) error {
	staging, err := os.MkdirTemp("", "botcade-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)

	// Everything lies in one folder, so that unpacking the archive scatters no files.
	name := "botcade-" + t.system + "-" + t.processor
	folder := filepath.Join(staging, name)
	if err := buildWithLicences(t, folder); err != nil {
		return err
	}
	if err := documents.Write(folder); err != nil {
		return err
	}

	if t.system == "windows" {
		return writeArchive(filepath.Join(dir, name+".zip"), os.DirFS(staging), packZip)
	}
	return writeArchive(filepath.Join(dir, name+".tar.gz"), os.DirFS(staging), packTarGz)
}

func buildWithLicences(t target, dir string) error {
	if err := t.build(dir); err != nil {
		return err
	}
	licences, err := readLicences(t)
	if err != nil {
		return err
	}
	return licences.Write(dir)
}
