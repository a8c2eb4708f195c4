// Release builds botcade for other people, from the top of the source:
//
//	go run ./internal/tools/release web dist/web
//	go run ./internal/tools/release archives dist
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	_ "embed"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

var targets = []string{"linux-amd64", "linux-arm64", "windows-amd64", "darwin-amd64", "darwin-arm64"}

//go:embed index.html
var page []byte

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 || os.Args[1] != "web" && os.Args[1] != "archives" {
		log.Fatal("usage: release web|archives DIR")
	}
	dir := os.Args[2]
	if os.Args[1] == "web" {
		check(assemble("js-wasm", "botcade.wasm", dir))
		glue, err := os.ReadFile(filepath.Join(goTool("js-wasm", "env", "GOROOT"), "lib", "wasm", "wasm_exec.js"))
		check(errors.Join(err, files.Tree{"index.html": page, "wasm_exec.js": glue}.Write(dir)))
		fmt.Println("Put", dir, "on any static web server.")
		return
	}
	for _, target := range targets {
		check(archive(target, dir))
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func goTool(target string, args ...string) string {
	system, processor, _ := strings.Cut(target, "-")
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	output, err := cmd.Output()
	check(err)
	return strings.TrimSpace(string(output))
}

// assemble builds the program into a folder, with the licences of all that is in it.
func assemble(target, binary, dir string) error {
	goTool(target, "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(dir, binary), ".")
	texts := files.Tree{}
	take := func(pattern, under string) {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			if text, err := os.ReadFile(name); err == nil {
				texts[under+filepath.Base(name)] = text
			}
		}
	}
	take("LICENSE", "")
	take("fonts/*", "fonts/")
	take(filepath.Join(goTool(target, "env", "GOROOT"), "LICENSE"), "licences/go/")
	for line := range strings.Lines(goTool(target, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".")) {
		module, source, _ := strings.Cut(strings.TrimSpace(line), " ")
		for _, pattern := range []string{"LICEN[SC]E*", "NOTICE*", "COPYING*"} {
			take(filepath.Join(source, pattern), "licences/"+module+"/")
		}
	}
	if target != "js-wasm" {
		take("README.md", "")
		for _, folder := range []string{"docs", "maps", "examples"} {
			take(folder+"/*", folder+"/")
		}
	}
	return texts.Write(dir)
}

func archive(target, dir string) error {
	staging, err := os.MkdirTemp("", "botcade-release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(staging)
	name, binary, extension := "botcade-"+target, "botcade", ".tar.gz"
	if strings.HasPrefix(target, "windows") {
		binary, extension = "botcade.exe", ".zip"
	}
	if err := errors.Join(assemble(target, binary, filepath.Join(staging, name)), os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(dir, name+extension))
	if err != nil {
		return err
	}
	fmt.Println(file.Name())
	if extension == ".zip" {
		packer := zip.NewWriter(file)
		return errors.Join(packer.AddFS(os.DirFS(staging)), packer.Close(), file.Close())
	}
	zipper := gzip.NewWriter(file)
	packer := tar.NewWriter(zipper)
	return errors.Join(packer.AddFS(os.DirFS(staging)), packer.Close(), zipper.Close(), file.Close())
}
