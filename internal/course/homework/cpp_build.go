package homework

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

// ErrUnknownConstant ends the error of an AI that may lean on a constant of the course's own engine.
var ErrUnknownConstant = errors.New("botcade builds with its own constants.hpp and game_utils.hpp; " +
	"declare any other constant in a file of your own")

// buildAI compiles an AI, and links it with as few of the student's other sources as it needs.
func (c *cppTools) buildAI(ctx context.Context, code *Code, ai AI) (process.Command, error) {
	source := maps.Clone(code.Files)
	maps.DeleteFunc(source, func(name string, _ []byte) bool { return isGoFile(name) })
	own := code.namesOf(ai, CPP)
	start := startOf(source, own, ai)
	if start.class == "" {
		// A missing brace can hide the class, and the compiler says best where that is.
		if _, err := c.compile(ctx, withPlainIncludes(source), start.file); err != nil {
			return process.Command{}, explainCPP(err, code)
		}
		return process.Command{}, fmt.Errorf("there is no class that derives from Controller in %s",
			strings.Join(own, " or "))
	}

	command, err := c.compileAndLink(ctx, source, start)
	if !isMistake(err) {
		return command, err
	}
	// The student is told of the code as it was written, even if a mended form gets further.
	explained := explainCPP(err, code)
	for range maxMends {
		mended := mend(source, err.Error())
		if mended.Hash() == source.Hash() {
			break
		}
		source = mended
		command, err = c.compileAndLink(ctx, source, start)
		if !isMistake(err) {
			return command, err
		}
	}
	return process.Command{}, explained
}

// cppStart is where an AI starts.
type cppStart struct {
	// file is its source, or its header if it has nothing else.
	file string
	// headers are its own headers, if the class is only there and the source does not include them.
	headers []string
	// class is the controller's full name. It is empty if there is none.
	class string
}

func startOf(source files.Tree, own []string, ai AI) cppStart {
	start := cppStart{file: own[0]}
	if i := slices.IndexFunc(own, isCPPSource); i >= 0 {
		start.file = own[i]
	}
	start.class = controllerOf(ai, withIncluded(source, start.file))
	if start.class == "" {
		start.headers = slices.DeleteFunc(slices.Clone(own), func(name string) bool { return name == start.file })
		start.class = controllerOf(ai, withIncluded(source, own...))
	}
	return start
}

// withFactory returns a source in which the AI's file ends with the function that makes its controller.
func (s cppStart) withFactory(source files.Tree) files.Tree {
	text := string(source[s.file]) + "\n\n"
	for _, header := range s.headers {
		text += "#include <" + header + ">\n"
	}
	text += "Controller *botcade_controller() { return botcade_new<" + s.class + ">(); }\n"
	completed := maps.Clone(source)
	completed[s.file] = []byte(text)
	return completed
}

// compileAndLink leaves out each source that does not compile. That is a mistake only if the AI then lacks something.
func (c *cppTools) compileAndLink(ctx context.Context, source files.Tree, start cppStart) (process.Command, error) {
	source = withPlainIncludes(source)
	completed := start.withFactory(source)
	object, err := c.compile(ctx, completed, start.file)
	if err != nil {
		return process.Command{}, err
	}
	objects := files.Tree{start.file: object}

	// brokenSource is the first that the AI is likely to need. It tells more than the linker's complaint does.
	var brokenSource, firstLink error
	for i, group := range sourcesToLink(completed, start.file) {
		for _, name := range group {
			object, err := c.compile(ctx, source, name)
			switch {
			case err == nil:
				objects[name] = object
			case !isMistake(err):
				return process.Command{}, err
			case ownerOf(name) == "" || i == 0:
				brokenSource = cmp.Or(brokenSource, err)
			}
		}
		command, err := c.link(ctx, objects)
		if !isMistake(err) {
			return command, err
		}
		firstLink = cmp.Or(firstLink, err)
	}
	// The AI may include a header and use nothing of its source, which may clash with its own.
	command, err := c.link(ctx, files.Tree{start.file: object})
	if !isMistake(err) {
		return command, err
	}
	return process.Command{}, errors.Join(brokenSource, firstLink)
}

// sourcesToLink returns the other sources in three groups, each less likely to be needed than the last: those of the
// headers that the AI uses, the student's other helpers, and the other AIs.
func sourcesToLink(source files.Tree, start string) [][]string {
	names := source.Names()
	used := []string{start}
	for i := 0; i < len(used); i++ {
		for _, header := range withIncluded(source, used[i]).Names() {
			for _, name := range sourcesOf(header, names) {
				if !slices.Contains(used, name) {
					used = append(used, name)
				}
			}
		}
	}

	// A source that another includes is compiled as a part of that one.
	isIncluded := map[string]bool{}
	for _, unit := range used {
		for name := range withIncluded(source, unit) {
			isIncluded[name] = isIncluded[name] || name != unit
		}
	}
	var ofHeaders, helpers, otherAIs []string
	for _, name := range names {
		switch {
		case name == start || !isCPPSource(name) || isIncluded[name]:
		case slices.Contains(used, name):
			ofHeaders = append(ofHeaders, name)
		case ownerOf(name) == "":
			helpers = append(helpers, name)
		default:
			otherAIs = append(otherAIs, name)
		}
	}
	return [][]string{ofHeaders, helpers, otherAIs}
}

// explainCPP words a compiler's complaint for the student. It leaves any other error as it is.
func explainCPP(failure error, code *Code) error {
	if !isMistake(failure) {
		return failure
	}
	complaint := strings.ReplaceAll(failure.Error(), "./src/", "src/")
	if undeclaredConstant.MatchString(complaint) {
		return fmt.Errorf("it does not compile:\n%s%s\n%w", complaint, code.unreadHint(), ErrUnknownConstant)
	}
	return errors.New("it does not compile:\n" + complaint + code.unreadHint())
}
