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

// buildAI compiles an AI, and links it with as few of the student's other sources as it needs.
func (c *cppTools) buildAI(ctx context.Context, code *Code, ai AI) (process.Command, error) {
	source := maps.Clone(code.Files)
	maps.DeleteFunc(source, func(name string, _ []byte) bool { return isGoFile(name) })
	start, err := addFactory(source, code.namesOf(ai, CPP), ai)
	if err != nil {
		return process.Command{}, err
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

// addFactory adds the function that makes an AI's controller to the end of its source, and returns that file's path.
func addFactory(source files.Tree, own []string, ai AI) (string, error) {
	// An AI may lie wholly in its header.
	start := own[max(0, slices.IndexFunc(own, isCPPSource))]
	class := controllerOf(ai, withIncluded(source, start))
	var includes string
	if class == "" {
		class = controllerOf(ai, withIncluded(source, own...))
		for _, header := range own {
			if header != start {
				includes += "#include <" + header + ">\n"
			}
		}
	}
	if class == "" {
		return "", fmt.Errorf("there is no class that derives from Controller in %s", strings.Join(own, " or "))
	}
	// Only this AI's build gets the function, or it would be there twice when one AI uses another's source.
	const factory = "%s\n\n%sController *botcade_controller() { return botcade_new<%s>(); }\n"
	source[start] = fmt.Appendf(nil, factory, source[start], includes, class)
	return start, nil
}

// compileAndLink leaves out each source that does not compile. That is a mistake only if the AI then lacks something.
func (c *cppTools) compileAndLink(ctx context.Context, source files.Tree, start string) (process.Command, error) {
	object, err := c.compileSource(ctx, source, start)
	if err != nil {
		return process.Command{}, err
	}
	objects := files.Tree{start: object}
	// cause is the failure that tells most: the first source that does not compile, or else the first link.
	var cause error
	for i, group := range sourcesToLink(source, start) {
		if i > 0 && len(group) == 0 {
			continue
		}
		for _, name := range group {
			object, err := c.compileSource(ctx, source, name)
			switch {
			case err == nil:
				objects[name] = object
			case !isMistake(err):
				return process.Command{}, err
			case ownerOf(name) == "" || i == 0:
				cause = cmp.Or(cause, err)
			}
		}
		command, linkErr := c.link(ctx, objects)
		if !isMistake(linkErr) {
			return command, linkErr
		}
		err = cmp.Or(err, linkErr)
	}
	// The AI may include a header and use nothing of its source, which may clash with its own.
	if command, aloneErr := c.link(ctx, files.Tree{start: object}); !isMistake(aloneErr) {
		return command, aloneErr
	}
	return process.Command{}, cmp.Or(cause, err)
}

func (c *cppTools) compileSource(ctx context.Context, source files.Tree, name string) ([]byte, error) {
	tree := withIncluded(withPlainIncludes(source), name)
	return c.compile(ctx, tree, name)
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

// explainCPP words a compiler's complaint for the student.
func explainCPP(failure error, code *Code) error {
	complaint := strings.ReplaceAll(failure.Error(), "./src/", "src/")
	if undeclaredConstant.MatchString(complaint) {
		complaint += "\nbotcade builds with its own constants.hpp and game_utils.hpp. " +
			"Declare any other constant in a file of your own."
	}
	return errors.New("it does not compile:\n" + complaint + code.unreadHint())
}
