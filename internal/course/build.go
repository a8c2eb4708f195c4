package course

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

const (
	// studentPackage is the program that plays one of a student's controllers.
	studentPackage = "./internal/course/student"
	overlayFile    = "overlay.json"
	// maxAddedFiles is how many files of a hand-in's controllers folder are read, besides the homework.
	maxAddedFiles = 200
)

// builder builds students' controllers with the teacher's copy of everything else, so editing the rules gains nothing.
type builder struct {
	// source is the teacher's copy, in which the homework is blank. It lies on the disk in sourceDir.
	source      files.Tree
	sourceDir   string
	goTool      process.Command
	confinement process.Confinement
}

// studentCode is the Go code of one hand-in.
type studentCode struct {
	// homework has the four AIs' files, and added any files that the student has put beside them.
	homework, added files.Tree
	// readErrors is by the name of the file, and tooManyFiles is set if some were beyond maxAddedFiles.
	readErrors   map[string]error
	tooManyFiles bool
	// buildErrors is by the hash of the files that failed, so that the same build is not tried for each AI.
	buildErrors map[string]error
}

// overlay is the file for `go build -overlay`. It maps each path in the build to the file to read instead.
type overlay struct {
	Replace map[string]string
}

func newBuilder(ctx context.Context, confinement process.Confinement) (*builder, error) {
	goTool, err := build.FindGo(ctx)
	if err != nil {
		return nil, fmt.Errorf("grading needs Go: %w", err)
	}
	source, err := handout.Source()
	if err != nil {
		return nil, err
	}
	// This first build has no student's code in it, so it may use the network.
	// It fetches the modules, and compiles everything that the students share.
	command := goTool
	command.Args = slices.Concat(goTool.Args, []string{"build", "-trimpath", "-o", build.Binary, studentPackage})
	sourceDir, err := build.Build(ctx, source, command)
	if err != nil {
		return nil, fmt.Errorf("botcade's own source does not build: %w", err)
	}
	return &builder{source: source, sourceDir: sourceDir, goTool: goTool, confinement: confinement}, nil
}

func (b *builder) readCode(folder fs.FS) (*studentCode, error) {
	// fs.Glob would not do: it takes the name of a folder above, such as "homework[1]", for a pattern too.
	listed, err := fs.ReadDir(folder, "controllers")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	code := &studentCode{
		homework:    files.Tree{},
		added:       files.Tree{},
		readErrors:  map[string]error{},
		buildErrors: map[string]error{},
	}
	for _, file := range listed {
		name := "controllers/" + file.Name()
		_, teacherHasIt := b.source[name]
		switch {
		case isHomework(name):
			err = code.readFile(folder, name, code.homework)
		case teacherHasIt || !isControllerFile(name):
			continue
		case len(code.added) == maxAddedFiles:
			code.tooManyFiles = true
			continue
		default:
			err = code.readFile(folder, name, code.added)
		}
		if err != nil {
			return nil, err
		}
	}
	return code, nil
}

// readFile adds a file to a tree, or notes why it cannot. An error is always the machine's.
func (code *studentCode) readFile(folder fs.FS, name string, tree files.Tree) error {
	text, err := readSmallFile(folder, name)
	switch {
	case machine.Failed(err):
		return err
	case err != nil:
		code.readErrors[name] = err
	default:
		tree[name] = text
	}
	return nil
}

// flagUnread tells the teacher of the files that the builds will lack.
func (code *studentCode) flagUnread() []string {
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(code.readErrors)) {
		flags = append(flags, code.readErrors[name].Error())
	}
	if code.tooManyFiles {
		flags = append(flags, fmt.Sprintf("only the first %d files added to controllers/ were read", maxAddedFiles))
	}
	return flags
}

// isControllerFile refuses a name with a backslash, which on Windows could lead out of the build's folder.
func isControllerFile(name string) bool {
	isCode := path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
	return isCode && !archive.IsJunk(name) && !strings.Contains(name, `\`)
}

func isHomework(name string) bool {
	for _, homework := range handout.Homeworks {
		if homework.File == name {
			return true
		}
	}
	return false
}

// buildAI returns the command that plays one of a student's AIs.
// If the whole hand-in does not compile it tries parts of it, so that a broken file costs only its own marks.
func (b *builder) buildAI(ctx context.Context, code *studentCode, ai handout.Homework) (process.Command, error) {
	if err := code.readErrors[ai.File]; err != nil {
		return process.Command{}, err
	}
	text, found := code.homework[ai.File]
	if !found {
		return process.Command{}, fmt.Errorf("%s is missing", ai.File)
	}
	alone := files.Tree{ai.File: text}
	attempts := []files.Tree{
		combine(code.homework, code.added),
		combine(alone, code.added),
		code.homework,
		alone,
	}

	var lastErr error
	for _, attempt := range attempts {
		hash := attempt.Hash()
		if err, failedBefore := code.buildErrors[hash]; failedBefore {
			lastErr = err
			continue
		}
		binary, err := b.compile(ctx, attempt)
		if machine.Failed(err) || ctx.Err() != nil {
			return process.Command{}, cmp.Or(ctx.Err(), err)
		}
		// Go itself may be broken. That takes a build to find out, so it is asked only once for each hand-in.
		isFirstFailure := err != nil && len(code.buildErrors) == 0
		if isFirstFailure {
			if err := b.checkGoWorks(ctx); err != nil {
				return process.Command{}, err
			}
		}
		if err != nil {
			code.buildErrors[hash] = err
			lastErr = err
			continue
		}
		command := process.Command{
			Args:        []string{binary, ai.Name},
			Reads:       []string{binary},
			Confinement: b.confinement,
		}
		return command, nil
	}
	return process.Command{}, fmt.Errorf("it does not compile:\n%w", lastErr)
}

func combine(a, b files.Tree) files.Tree {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return both
}

// compile returns the path of the program that it has built.
func (b *builder) compile(ctx context.Context, studentFiles files.Tree) (string, error) {
	tree, command, err := b.prepare(studentFiles)
	if err != nil {
		return "", err
	}
	dir, err := build.Build(ctx, tree, command)
	if err != nil {
		return "", err
	}
	return build.BinaryIn(dir)
}

// checkGoWorks builds the blank homework just as a student's is built. If that fails, no student is to blame.
func (b *builder) checkGoWorks(ctx context.Context) error {
	tree, command, err := b.prepare(files.Tree{})
	if err == nil {
		err = build.Try(ctx, tree, command)
	}
	if err != nil {
		return machine.Errorf("even the blank homework does not build here: %w\nMend Go, and remove %s",
			err, b.sourceDir)
	}
	return nil
}

// prepare returns the files and the command of a build. The build's folder gets only the student's files and go.mod.
// An overlay supplies the rest, which saves copying the teacher's source for every build.
func (b *builder) prepare(studentFiles files.Tree) (files.Tree, process.Command, error) {
	tree := maps.Clone(studentFiles)
	tree["go.mod"] = b.source["go.mod"]

	teachersFiles := overlay{Replace: map[string]string{}}
	for name := range b.source {
		if _, found := tree[name]; !found {
			teachersFiles.Replace[name] = filepath.Join(b.sourceDir, name)
		}
	}
	overlayJSON, err := json.Marshal(teachersFiles)
	if err != nil {
		return nil, process.Command{}, err
	}
	tree[overlayFile] = overlayJSON

	args := []string{
		"build", "-trimpath", "-ldflags=-s -w", "-overlay", overlayFile, "-o", build.Binary, studentPackage,
	}
	command := b.goTool
	command.Args = slices.Concat(command.Args, args)
	command.Reads = slices.Concat(command.Reads, []string{b.sourceDir})
	command.Env = slices.Concat(command.Env, []string{"GOPROXY=off"})
	command.Confinement = b.confinement
	return tree, command, nil
}
