package homework

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/botcade/botcade/internal/build"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
)

// Builder builds students' AIs against botcade's own rules and headers, so editing a hand-in's copy gains nothing.
// It is safe for concurrent use.
type Builder struct {
	confinement process.Confinement

	// goTools and cppTools are nil until a hand-in needs them.
	goLock   sync.Mutex
	goTools  *goTools
	cppLock  sync.Mutex
	cppTools *cppTools
}

// NewBuilder returns a Builder whose compilers and programs are confined alike. It looks for Go or for a C++ compiler
// only when a hand-in needs it.
func NewBuilder(confinement process.Confinement) *Builder {
	return &Builder{confinement: confinement}
}

// Build returns the command that plays one of a student's AIs, by Pacman's protocol. A broken file stops only the AIs
// that need it.
//
// Unless the context has ended, machine.Failed tells whose fault an error is. The student's are worded for the student.
func (b *Builder) Build(ctx context.Context, code *Code, ai AI) (process.Command, error) {
	language := code.LanguageOf(ai)
	names := code.namesOf(ai, language)
	for _, name := range names {
		if err := code.unread[name]; err != nil {
			return process.Command{}, err
		}
	}

	switch {
	case len(names) == 0 && language == CPP:
		return process.Command{}, fmt.Errorf("%s is missing", ai.cppSource())
	case len(names) == 0 && len(code.Files) == 0:
		return process.Command{}, fmt.Errorf("both %s and %s are missing", ai.cppSource(), ai.inGo().File)
	case len(names) == 0:
		return process.Command{}, fmt.Errorf("%s is missing", ai.inGo().File)
	case language == CPP:
		tools, err := b.findCPP(ctx)
		if err != nil {
			return process.Command{}, err
		}
		return tools.buildAI(ctx, code, ai)
	default:
		tools, err := b.findGo(ctx)
		if err != nil {
			return process.Command{}, err
		}
		return tools.buildAI(ctx, code, ai)
	}
}

func (b *Builder) findGo(ctx context.Context) (*goTools, error) {
	b.goLock.Lock()
	defer b.goLock.Unlock()
	if b.goTools == nil {
		tools, err := newGoTools(ctx, b.confinement)
		if err != nil {
			return nil, machineFault(ctx, "AIs in Go cannot be built here", err)
		}
		b.goTools = tools
	}
	return b.goTools, nil
}

func (b *Builder) findCPP(ctx context.Context) (*cppTools, error) {
	b.cppLock.Lock()
	defer b.cppLock.Unlock()
	if b.cppTools == nil {
		tools, err := newCPPTools(ctx, b.confinement)
		if err != nil {
			return nil, machineFault(ctx, "AIs in C++ cannot be built here", err)
		}
		b.cppTools = tools
	}
	return b.cppTools, nil
}

// machineFault puts an error down to the machine, unless it only comes of the context's end.
func machineFault(ctx context.Context, what string, cause error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return machine.Errorf("%s: %w", what, cause)
}

// mistake is an error that is known to be the student's. Any other error ends the attempts to build an AI.
type mistake struct {
	complaint string
}

func (m *mistake) Error() string { return m.complaint }

func isMistake(err error) bool {
	var m *mistake
	return errors.As(err, &m)
}

// toolchain runs one language's compiler, and tells the student's mistakes from the machine's failures.
type toolchain struct {
	// tool is the compiler's command, without arguments.
	tool process.Command
	// trial does all that a student's build does, on code that is known to be right, and keeps nothing.
	trial func(ctx context.Context) error
	// mistakes holds the builds that have failed, so that each is not tried again for the student's next AI.
	mistakes sync.Map
}

func (t *toolchain) command(args ...string) process.Command {
	command := t.tool
	command.Args = slices.Concat(command.Args, args)
	return command
}

// build runs the compiler on some files, and returns the folder in the cache that holds what it has made.
func (t *toolchain) build(ctx context.Context, source files.Tree, args ...string) (string, error) {
	key := fmt.Sprint(source.Hash(), args)
	var dir string
	err := t.judge(ctx, key, func() error {
		var err error
		dir, err = build.Build(ctx, source, t.command(args...))
		return err
	})
	return dir, err
}

// judge does a step of a build. A failure is a mistake only if the trial passes, and the step then fails once more.
// So neither a broken machine nor a passing fault, such as a compiler that was killed, can cost a mark.
func (t *toolchain) judge(ctx context.Context, key string, step func() error) error {
	if known, found := t.mistakes.Load(key); found {
		return known.(*mistake)
	}
	err := step()
	if err == nil || machine.Failed(err) || ctx.Err() != nil {
		return err
	}
	if err := t.trial(ctx); err != nil {
		return machineFault(ctx, "even the blank homework no longer builds here", err)
	}
	err = step()
	if err == nil || machine.Failed(err) || ctx.Err() != nil {
		return err
	}
	found := &mistake{complaint: err.Error()}
	t.mistakes.Store(key, found)
	return found
}
