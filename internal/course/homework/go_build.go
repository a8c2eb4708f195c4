package homework

import (
	"context"
	_ "embed" // For the templates.
	"errors"
	"fmt"
	"maps"
	"path"
	"time"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/process"
)

const (
	module = "github.com/botcade/botcade"
	// studentPackage is the program that plays one of a student's controllers.
	studentPackage = "internal/course/student"
	// startLimit is how long a program may take to start and end without a game. A game allows far less.
	startLimit = 10 * time.Second
)

// sharedFolders are all of botcade that a student's Go code can reach. Of controllers/, that is only the registries.
var sharedFolders = []string{
	"game", "internal/lines", "game/pacman", "game/ballfight", "game/ataxx",
	goFolder, studentPackage, studentPackage + "/answers",
}

// goArgs limit the compilers that run at once, since a build has a cap on its memory and processes.
var goArgs = []string{"build", "-p=4", "-trimpath", "-ldflags=-s -w", "-o", build.Binary, "./" + studentPackage}

//go:embed templates/decode.go.txt
var plainDecode []byte

// goTools builds AIs that are written in Go. Each build is a small module that needs only the standard library.
type goTools struct {
	toolchain
	// shared is that module without the student's files.
	shared files.Tree
}

func newGoTools(ctx context.Context, confinement process.Confinement) (*goTools, error) {
	tool, err := build.FindGo(ctx)
	if err != nil {
		return nil, err
	}
	tool.Confinement = confinement
	tool.Env = append(tool.Env, "GOPROXY=off")

	shared, err := handout.SourceIn(sharedFolders...)
	if err != nil {
		return nil, err
	}
	maps.DeleteFunc(shared, func(name string, _ []byte) bool { return isOurBot(name) })
	shared["internal/lines/decode.go"] = plainDecode
	shared["go.mod"] = []byte("module " + module + "\n\ngo 1.26.0\n")

	g := &goTools{toolchain: toolchain{tool: tool}, shared: shared}
	g.trial = g.tryBlank
	// The first build fills Go's cache with what all students share.
	_, err = build.Build(ctx, g.blankModule(), g.command(goArgs...))
	return g, err
}

func isOurBot(name string) bool {
	return path.Dir(name) == goFolder && path.Base(name) != "controllers.go" && path.Base(name) != "registry.go"
}

func (g *goTools) blankModule() files.Tree {
	blank := AI11.inGo()
	return g.moduleWith(files.Tree{blank.File: blank.Blank()})
}

func (g *goTools) tryBlank(ctx context.Context) error {
	start := process.Command{Args: []string{"./" + build.Binary, string(AI11)}, Confinement: g.tool.Confinement}
	return build.Try(ctx, g.blankModule(), g.command(goArgs...), start)
}

func (g *goTools) moduleWith(student files.Tree) files.Tree {
	tree := maps.Clone(student)
	maps.Copy(tree, g.shared)
	tree[addedGoFile] = addedGoCode(student)
	return tree
}

// buildAI first builds all of a student's files, as the student's own `go run` does. While that fails, it leaves out
// the files that are blamed, one by one.
func (g *goTools) buildAI(ctx context.Context, code *Code, ai AI) (process.Command, error) {
	own := ai.inGo().File
	student := goFilesFor(code, own)
	// leftOut has the complaint for which each file was left out.
	leftOut := map[string]string{}
	for {
		command, err := g.buildAndStart(ctx, student, ai)
		if !isMistake(err) {
			return command, err
		}
		suspects := suspectsOf(err.Error(), student, own)
		if len(suspects) == 0 {
			return process.Command{}, errors.New(explainGo(err.Error(), code, leftOut))
		}
		for _, name := range suspects {
			delete(student, name)
			leftOut[name] = err.Error()
		}
	}
}

// buildAndStart also starts the program, because one file's init function can end it for all four AIs.
func (g *goTools) buildAndStart(ctx context.Context, student files.Tree, ai AI) (process.Command, error) {
	dir, err := g.build(ctx, g.moduleWith(student), goArgs...)
	if err != nil {
		return process.Command{}, headed("it does not compile", err)
	}
	binary, err := build.BinaryIn(dir)
	if err != nil {
		return process.Command{}, err
	}
	command := process.Command{
		Args:        []string{binary, string(ai)},
		Reads:       []string{binary},
		Confinement: g.tool.Confinement,
	}
	err = g.judge(ctx, fmt.Sprint(command.Args), func() error { return process.Run(ctx, command, startLimit) })
	if err != nil {
		return process.Command{}, headed("it does not start", err)
	}
	return command, nil
}

// headed puts a heading above a mistake. It leaves any other error as it is.
func headed(heading string, err error) error {
	if !isMistake(err) {
		return err
	}
	return fmt.Errorf("%s:\n%w", heading, err)
}
