package build

import (
	"context"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

const cppStandard = "-std=c++20"

var (
	cMain = regexp.MustCompile(`(?m)(^|\b(int|void|auto|signed|int32_t)\s+)main\s*\([^;{]*\{`)
	// conditional matches what the preprocessor may leave out, such as a main function for testing.
	conditional = regexp.MustCompile(`(?ms)^\s*#\s*if.*?^\s*#\s*endif`)
)

func isCpp(name string) bool {
	return slices.Contains([]string{".cpp", ".cc", ".cxx"}, extensionOf(name))
}

func isCOrCpp(name string) bool {
	return isCpp(name) || extensionOf(name) == ".c"
}

func isHeader(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh", ".hxx", ".inc", ".inl", ".tpp"}, extensionOf(name))
}

func alwaysHasMain(text []byte) bool {
	return cMain.MatchString(conditional.ReplaceAllString(codeOf(text), ""))
}

func buildC(ctx context.Context, j *job, p project) (process.Command, error) {
	source := p.files
	if !cMain.MatchString(codeOf(source[p.start])) {
		var err error
		if source, err = j.completed(p.files, p.start); err != nil {
			return process.Command{}, err
		}
	}
	units := unitsToCompile(source, p.start)
	flags := slices.Concat([]string{"-O2", "-pthread"}, includeFlags(source))

	var steps []process.Command
	linkerNames := cNames
	linkArgs := slices.Concat(flags, []string{"-o", Binary})
	hasCpp := slices.ContainsFunc(units, isCpp)
	if hasCpp {
		linkerNames = cppNames
		linkArgs = append(linkArgs, cppStandard)
	}
	for i, unit := range units {
		// The language is named, because a compiler does not know an extension in upper case.
		switch {
		case isCpp(unit):
			linkArgs = append(linkArgs, "-x", "c++", asArgument(unit))
		case !hasCpp:
			linkArgs = append(linkArgs, "-x", "c", asArgument(unit))
		default:
			cc, err := j.useTool(ctx, cNames...)
			if err != nil {
				return process.Command{}, err
			}
			object := fmt.Sprintf("botcade-%d.o", i)
			args := slices.Concat(flags, []string{"-c", "-o", object, "-x", "c", asArgument(unit)})
			steps = append(steps, cc.command(j.confinement, args...))
			linkArgs = append(linkArgs, "-x", "none", object)
		}
	}
	linker, err := j.useTool(ctx, linkerNames...)
	if err != nil {
		return process.Command{}, err
	}
	steps = append(steps, linker.command(j.confinement, append(linkArgs, "-lm")...))
	return j.compileBinary(ctx, source, steps...)
}

// completed returns a source with what the game adds to one of its files. The game sees only that file and what it
// includes, and the game's headers replace the entry's copies of them.
func (j *job) completed(source files.Tree, file string) (files.Tree, error) {
	// The first completion only shows which files the game adds, so that the entry's copies can be removed.
	own := withIncluded(source, file)
	added := maps.Clone(own)
	if err := j.complete(added, file); err != nil {
		return nil, err
	}
	whole := maps.Clone(source)
	for name := range added {
		if _, isOwn := own[name]; !isOwn {
			maps.DeleteFunc(whole, func(other string, _ []byte) bool { return path.Base(other) == path.Base(name) })
		}
	}
	// The second is the real one. It sees nothing of those copies, nor of what only they include.
	added = withIncluded(whole, file)
	err := j.complete(added, file)
	maps.Copy(whole, added)
	return whole, err
}

// rankAsCompleted ranks a file to which the game may add the main function. One that needs only its own header for
// that comes before those that merely include it.
func (j *job) rankAsCompleted(source files.Tree, file string) (rank, error) {
	own := withIncluded(source, file)
	maps.DeleteFunc(own, func(name string, _ []byte) bool { return stemOf(name) != stemOf(file) })
	if err := j.complete(own, file); err != nil || alwaysHasMain(own[file]) {
		return controller, err
	}
	all := withIncluded(source, file)
	if err := j.complete(all, file); err != nil || alwaysHasMain(all[file]) {
		return usesController, err
	}
	return noStart, nil
}

// withIncluded returns a file, and all of a source that it may include.
func withIncluded(source files.Tree, file string) files.Tree {
	found := files.Tree{file: source[file]}
	for unsearched := []string{file}; len(unsearched) > 0; unsearched = unsearched[1:] {
		included := includedNames(source[unsearched[0]])
		for name, text := range source {
			if _, known := found[name]; !known && included[path.Base(name)] {
				found[name] = text
				unsearched = append(unsearched, name)
			}
		}
	}
	return found
}

// includedNames returns the names that a text includes, without their folders.
func includedNames(text []byte) map[string]bool {
	names := map[string]bool{}
	for _, match := range includeLine.FindAllStringSubmatch(withoutMark(text), -1) {
		names[path.Base(match[1])] = true
	}
	return names
}

// unitsToCompile leaves out other programs, tests, old copies, and files that are included by those that it keeps.
func unitsToCompile(source files.Tree, start string) []string {
	var others []string
	hasOtherMain := map[string]bool{}
	for _, name := range source.Names() {
		switch {
		case name == start || !isCOrCpp(name) || isCopyOfAnother(source, name):
		case alwaysHasMain(source[name]):
			hasOtherMain[path.Dir(name)] = path.Dir(name) != path.Dir(start)
		default:
			others = append(others, name)
		}
	}
	copies := map[string]int{}
	for _, name := range others {
		copies[path.Base(name)]++
	}
	usedStems := map[string]bool{}
	for name := range withIncluded(source, start) {
		usedStems[stemOf(name)] = true
	}
	others = slices.DeleteFunc(others, func(name string) bool {
		isCopy := copies[path.Base(name)] > 1 && (isAside(name) || hasOtherMain[path.Dir(name)])
		return isCopy || (isTest(name) && !usedStems[stemOf(name)])
	})

	units := append([]string{start}, others...)
	included := map[string]bool{}
	for _, unit := range units {
		for name := range withIncluded(source, unit) {
			included[name] = included[name] || name != unit
		}
	}
	return slices.DeleteFunc(units, func(name string) bool { return name != start && included[name] })
}

// includeFlags let a header be found from any folder above it. A name in angle brackets is sought only in the
// usual folders, so that a stray time.h does not hide the system's.
func includeFlags(source files.Tree) []string {
	folders := map[string]bool{}
	for name := range source {
		if isHeader(name) {
			for _, folder := range foldersAbove(name) {
				folders[folder] = true
			}
		}
	}
	sorted := slices.Sorted(maps.Keys(folders))
	// An old copy of a header must be found last.
	slices.SortStableFunc(sorted, func(a, b string) int { return asideRank(a+"/x") - asideRank(b+"/x") })
	flags := []string{"-I."}
	for _, folder := range sorted {
		switch {
		case folder == ".":
		case folder == "src", path.Base(folder) == "include" && !isAside(folder):
			flags = append(flags, "-I./"+folder)
		default:
			flags = append(flags, "-iquote", "./"+folder)
		}
	}
	return flags
}
