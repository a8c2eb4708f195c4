package homework

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

const (
	preludeFile = "prelude.hpp"
	mainFile    = "main.cpp"
	objectFile  = "botcade.o"
)

//go:embed templates/*.hpp templates/*.cpp
var cppTemplates embed.FS

// cppFlags must be the same for the prelude and for each source, or the compiler would not take the compiled prelude.
// Warnings are off, since they would push an error out of what is kept of the compiler's words.
var cppFlags = []string{"-std=gnu++20", "-O2", "-pthread", "-w", "-Wno-narrowing"}

// trialAI is right in any C++ compiler that works.
const trialAI = `struct Trial : Controller { ACTION decide(Helper &) { return NO_OP; } };
Controller *botcade_controller() { return botcade_new<Trial>(); }
`

// cppTools builds AIs that are written in C++. What all students share is compiled once.
type cppTools struct {
	toolchain
	// libraries are what a sandbox must show for a program that the compiler has made.
	libraries []string
	// headers is the folder in the cache that holds botcade's headers.
	headers string
	// prelude is the file that every source starts with. The compiler prefers a compiled one beside it.
	prelude string
	// mainObject is the compiled main function.
	mainObject []byte
}

func newCPPTools(ctx context.Context, confinement process.Confinement) (*cppTools, error) {
	tool, err := build.FindCPP(ctx, confinement)
	if err != nil {
		return nil, err
	}
	// Complaints are then in English, with plain quotes.
	tool.Env = append(tool.Env, "LC_ALL=C")
	shared, err := sharedCPP()
	if err != nil {
		return nil, err
	}

	c := &cppTools{toolchain: toolchain{tool: tool}, libraries: tool.Reads}
	c.trial = c.tryBlank
	c.headers, err = build.Build(ctx, shared)
	if err != nil {
		return nil, err
	}
	c.prelude = filepath.Join(c.headers, preludeFile)
	c.tool.Reads = slices.Concat(c.libraries, []string{c.headers})
	if err := c.precompile(ctx); err != nil {
		return nil, err
	}
	dir, err := build.Build(ctx, files.Tree{mainFile: shared[mainFile]}, c.command(c.compileArgs(mainFile)...))
	if err != nil {
		return nil, err
	}
	c.mainObject, err = readObject(dir)
	return c, err
}

// precompile compiles the prelude, which takes several times as long as a student's source does. It reads the headers
// where they will stay, because Clang refuses a compiled header whose sources have moved.
func (c *cppTools) precompile(ctx context.Context) error {
	standIn := files.Tree{preludeFile: []byte(`#include "` + filepath.ToSlash(c.prelude) + "\"\n")}
	args := slices.Concat(cppFlags, []string{"-o", preludeFile + ".gch", "-x", "c++-header", c.prelude})
	dir, err := build.Build(ctx, standIn, c.command(args...))
	if machine.Failed(err) || ctx.Err() != nil {
		return cmp.Or(ctx.Err(), err)
	}
	// Without it builds are slower, but just as right. A compiler that is really broken fails on the main function.
	if err == nil {
		c.prelude = filepath.Join(dir, preludeFile)
		c.tool.Reads = append(c.tool.Reads, dir)
	}
	return nil
}

// sharedCPP returns botcade's headers and its main function. The helper is the one that a C++ bot has in any contest.
func sharedCPP() (files.Tree, error) {
	templates, err := fs.Sub(cppTemplates, "templates")
	if err != nil {
		return nil, err
	}
	shared, err := files.ReadTree(templates)
	if err != nil {
		return nil, err
	}
	for _, header := range []string{"game_utils.hpp", "controllers/base.hpp"} {
		shared[header], err = fs.ReadFile(pacman.Game.Programs.Starters, "starters/cpp/"+header)
		if err != nil {
			return nil, err
		}
	}
	// These are sought only where the system lacks them. Students include them for a call that the prelude has too,
	// or for none at all.
	for _, header := range []string{"bits/stdc++.h", "windows.h", "Windows.h", "conio.h"} {
		shared["lacking/"+header] = nil
	}
	return shared, nil
}

func (c *cppTools) compileArgs(source string) []string {
	return slices.Concat(cppFlags, []string{
		"-include", c.prelude, "-I.", "-idirafter", filepath.Join(c.headers, "lacking"),
		"-c", "-o", objectFile, "-x", "c++", source,
	})
}

func linkArgs(objects ...string) []string {
	return slices.Concat([]string{"-pthread", "-o", build.Binary}, objects)
}

func (c *cppTools) tryBlank(ctx context.Context) error {
	source := files.Tree{"trial.cpp": []byte(trialAI), "main.o": c.mainObject}
	compile := c.command(c.compileArgs("trial.cpp")...)
	link := c.command(linkArgs(objectFile, "main.o")...)
	if err := build.Try(ctx, source, compile, link); err != nil {
		// An update of the system's headers can outdate the compiled prelude.
		return fmt.Errorf("%w\nIf the compiler itself works, remove %s", err, filepath.Dir(c.prelude))
	}
	return nil
}

// compile returns the object file of one source. The compiler gets only what that includes, so the cache keeps it
// while the student's other files change.
func (c *cppTools) compile(ctx context.Context, all files.Tree, source string) ([]byte, error) {
	dir, err := c.build(ctx, withIncluded(all, source), c.compileArgs(source)...)
	if err != nil {
		return nil, err
	}
	return readObject(dir)
}

func readObject(dir string) ([]byte, error) {
	object, err := os.ReadFile(filepath.Join(dir, objectFile))
	if err != nil {
		return nil, machine.Errorf("the cache has lost a file: %w; remove %s", err, dir)
	}
	return object, nil
}

// link makes a program of some object files, which are by the paths of their sources.
func (c *cppTools) link(ctx context.Context, objects files.Tree) (process.Command, error) {
	tree := files.Tree{"main.o": c.mainObject}
	for source, object := range objects {
		tree[source+".o"] = object
	}
	dir, err := c.build(ctx, tree, linkArgs(tree.Names()...)...)
	if err != nil {
		return process.Command{}, err
	}
	binary, err := build.BinaryIn(dir)
	command := process.Command{
		Args:        []string{binary},
		Reads:       slices.Concat(c.libraries, []string{binary}),
		Confinement: c.tool.Confinement,
	}
	return command, err
}
