// Viewerwasm remakes internal/viewer/generated, which holds the replay viewer's WebAssembly program. Run it in the top
// folder. A test says when that is due.
//
// The program is kept in the repository, so that `go install` gives a whole botcade. Each new one adds its size to the
// history, so the tool does nothing while the sources are the same.
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

const (
	mainPackage     = "./internal/viewer/wasm"
	generatedFolder = "internal/viewer/generated"
	sourcesFile     = "sources.txt"
	// buildTag leaves the font out of the program. The page gets it as a file of its own.
	buildTag = "-tags=botcade_site"
)

func main() {
	log.SetFlags(0)
	force := flag.Bool("force", false, "remake the program even if its sources are the same, as for a newer Go")
	flag.Parse()
	if err := run(".", *force); err != nil {
		log.Fatal(err)
	}
}

func run(top string, force bool) error {
	packages, err := listPackages(top)
	if err != nil {
		return err
	}
	sources, err := describeSources(packages)
	if err != nil {
		return err
	}
	dir := filepath.Join(top, generatedFolder)
	old, err := os.ReadFile(filepath.Join(dir, sourcesFile))
	if err == nil && string(old) == sources && !force {
		fmt.Println("The viewer's program is current.")
		return nil
	}

	generated, err := generate(top, packages)
	if err != nil {
		return err
	}
	if err := generated.Write(dir); err != nil {
		return err
	}
	// This comes last, so that a run which fails does not pass for a whole one.
	return files.Replace(filepath.Join(dir, sourcesFile), []byte(sources))
}

func generate(top string, packages []goPackage) (files.Tree, error) {
	output, err := runGo(top, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	goRoot := strings.TrimSpace(string(output))
	// The script that starts a program must come from the Go that built it.
	starter, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	licences, err := gatherLicences(top, goRoot, packages)
	if err != nil {
		return nil, err
	}
	program, err := buildProgram(top)
	if err != nil {
		return nil, err
	}
	return files.Tree{"program.wasm.gz": program, "wasm_exec.js": starter, "licences.txt": licences}, nil
}

func buildProgram(top string) ([]byte, error) {
	staging, err := os.MkdirTemp("", "botcade-viewer-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(staging)
	path := filepath.Join(staging, "program.wasm")
	_, err = runGo(top, "build", buildTag, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, mainPackage)
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}

	var packed bytes.Buffer
	compressor, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = compressor.Write(program)
	if err := errors.Join(err, compressor.Close()); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}

// runGo runs the go command for a browser, and returns what it prints.
func runGo(top string, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Dir = top
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return output, nil
}
