package course

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/process"
)

const studentPackage = "./internal/course/student"

// builder builds students' controllers against the teacher's source, in which the homework is blank.
type builder struct {
	source      files.Tree
	dir         string
	tool        process.Command
	confinement process.Confinement
}

func newBuilder(ctx context.Context, confinement process.Confinement) (*builder, error) {
	b := &builder{confinement: confinement}
	var err error
	if b.tool, err = build.FindTool("go"); err != nil {
		return nil, fmt.Errorf("grading needs %w", err)
	}
	if b.source, err = handout.Source(); err != nil {
		return nil, err
	}
	// Building our own source first, unconfined, fetches the modules and compiles all that students share.
	warm := b.tool
	warm.Args = append(slices.Clip(warm.Args), "build", "-trimpath", "-o", build.Binary, studentPackage)
	if b.dir, err = build.Build(ctx, warm, b.source); err != nil {
		return nil, fmt.Errorf("botcade's own source does not build: %w", err)
	}
	return b, nil
}

// controllers returns a hand-in's AI files, and any other files that it has added beside them.
func (b *builder) controllers(fsys fs.FS) (homework, extra files.Tree) {
	homework, extra = files.Tree{}, files.Tree{}
	names, _ := fs.Glob(fsys, "controllers/*.go")
	for _, name := range names[:min(len(names), 200)] {
		text, err := readText(fsys, name)
		switch {
		case err != nil || strings.HasSuffix(name, "_test.go") || isJunk(path.Base(name)) || strings.Contains(name, `\`):
		case slices.ContainsFunc(handout.Homeworks[:], func(h handout.Homework) bool { return h.File == name }):
			homework[name] = text
		case b.source[name] == nil:
			extra[name] = text
		}
	}
	return homework, extra
}

// command builds one AI. If the hand-in does not build whole, it tries with less of it,
// so that one broken file costs only its own marks.
func (b *builder) command(ctx context.Context, h handout.Homework, homework, extra files.Tree, failed map[string]error) (process.Command, error) {
	if homework[h.File] == nil {
		return process.Command{}, fmt.Errorf("%s is missing", h.File)
	}
	alone := files.Tree{h.File: homework[h.File]}
	with := func(files files.Tree) files.Tree {
		all := maps.Clone(files)
		maps.Copy(all, extra)
		return all
	}
	var err error
	for _, files := range []files.Tree{with(homework), with(alone), homework, alone} {
		if err = failed[files.Hash()]; err != nil {
			continue
		}
		var dir string
		if dir, err = b.build(ctx, files); err == nil {
			return process.Command{Args: []string{filepath.Join(dir, build.Binary), h.Name}, Reads: []string{filepath.Join(dir, build.Binary)}, Confinement: b.confinement}, nil
		}
		failed[files.Hash()] = err
	}
	return process.Command{}, fmt.Errorf("it does not compile:\n%w", err)
}

func (b *builder) build(ctx context.Context, student files.Tree) (string, error) {
	// The build's folder has the student's files and the teacher's go.mod. The
	// overlay supplies every other file from the teacher's source.
	files, overlay := maps.Clone(student), map[string]string{}
	for name := range b.source {
		if student[name] == nil && name != "go.mod" {
			overlay[name] = filepath.Join(b.dir, name)
		}
	}
	files["go.mod"] = b.source["go.mod"]
	files["overlay.json"], _ = json.Marshal(map[string]map[string]string{"Replace": overlay})
	tool := b.tool
	tool.Confinement, tool.Reads, tool.Env = b.confinement, append(slices.Clip(tool.Reads), b.dir), append(slices.Clip(tool.Env), "GOPROXY=off")
	tool.Args = append(slices.Clip(tool.Args), "build", "-trimpath", "-ldflags=-s -w", "-overlay", "overlay.json", "-o", build.Binary, studentPackage)
	return build.Build(ctx, tool, files)
}
