package build

import (
	"context"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/botcade/botcade/internal/process"
)

var (
	goMain        = regexp.MustCompile(`(?m)^func\s+main\s*\(`)
	goMainPackage = regexp.MustCompile(`(?m)^\s*package\s+main\b`)
	goIgnored     = regexp.MustCompile(`(?m)^//go:build ignore\b`)
)

func hasGoMain(text []byte) bool {
	code := codeOf(text)
	return goMainPackage.MatchString(code) && goMain.MatchString(code)
}

func buildGo(ctx context.Context, j *job, p project) (process.Command, error) {
	goTool, err := j.useTool(ctx, "go")
	if err != nil {
		return process.Command{}, err
	}
	if !goMainPackage.MatchString(codeOf(p.files[p.start])) {
		return process.Command{}, fmt.Errorf("%s is not a program, since it lacks the line `package main`", j.name)
	}
	source := maps.Clone(p.files)
	// A package can have only one main function.
	maps.DeleteFunc(source, func(name string, text []byte) bool {
		isNeighbour := name != p.start && path.Dir(name) == path.Dir(p.start)
		return isNeighbour && extensionOf(name) == ".go" && hasGoMain(text)
	})

	module := ""
	for _, folder := range foldersAbove(p.start) {
		if _, found := source[path.Join(folder, "go.mod")]; found && module == "" {
			module = folder
		}
	}
	if module == "" {
		module = "."
		source["go.mod"] = []byte("module bot\n\ngo " + goTool.goVersion + "\n")
	}
	target := path.Dir(p.start)
	if len(slices.DeleteFunc(p.files.Names(), isEmptyMark)) == 1 {
		target = p.start
	}
	if target, err = filepath.Rel(module, target); err != nil {
		return process.Command{}, err
	}
	output, err := filepath.Rel(module, Binary)
	if err != nil {
		return process.Command{}, err
	}

	step := goTool.command(j.confinement, "build", "-C", module, "-trimpath", "-o", output, "./"+target)
	// A contest has no network, so no build may count on one.
	step.Env = append(step.Env, "GOPROXY=off")
	return j.compileBinary(ctx, source, goTool.withGoCache(step))
}
