package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// target is a kind of machine to build for.
type target struct {
	// system and processor are values of GOOS and GOARCH.
	system, processor string
	// binary names the program's file.
	binary string
	// tags are the build tags.
	tags string
}

var webTarget = target{system: "js", processor: "wasm", binary: "botcade.wasm", tags: "botcade_site"}

var desktopTargets = []target{
	{system: "linux", processor: "amd64", binary: "botcade"},
	{system: "linux", processor: "arm64", binary: "botcade"},
	{system: "windows", processor: "amd64", binary: "botcade.exe"},
	{system: "darwin", processor: "amd64", binary: "botcade"},
	{system: "darwin", processor: "arm64", binary: "botcade"},
}

// runGo runs the Go tool for this target, and returns what it printed.
func (t target) runGo(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.system, "GOARCH="+t.processor)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func (t target) build(dir string) error {
	output := filepath.Join(dir, t.binary)
	_, err := t.runGo("build", "-tags="+t.tags, "-trimpath", "-ldflags=-s -w", "-o", output, ".")
	return err
}

func (t target) goRoot() (string, error) {
	return t.runGo("env", "GOROOT")
}

// dependencies returns the folder of each module that is built into the program, by the module's path.
// It sets no tags, so it also lists the font, which the web site keeps in files beside the program.
func (t target) dependencies() (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	output, err := t.runGo("list", "-deps", "-f", format, ".")
	if err != nil {
		return nil, err
	}
	dirs := map[string]string{}
	for line := range strings.Lines(output) {
		if module, dir, found := strings.Cut(strings.TrimSpace(line), " "); found {
			dirs[module] = dir
		}
	}
	return dirs, nil
}
