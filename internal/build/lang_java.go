package build

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/process"
)

const javacMemory = "-J-Xmx512m"

var (
	javaPackage = regexp.MustCompile(`(?m)^\s*package\s+([\pL\pN_$]+(?:\.[\pL\pN_$]+)*)\s*;`)
	javaMain    = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	// javaToken matches the braces, and the few other things that tell which class lies where.
	javaToken = regexp.MustCompile(`[{}]|\bpublic\b|\bvoid\s+main\s*\(|` +
		`\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
)

// javaFile is what a Java file declares.
type javaFile struct {
	// folder is its package as a path.
	folder string
	// name is what javac wants the file to be called, without ".java".
	name      string
	mainClass string
}

func readJava(name string, text []byte) javaFile {
	code := codeOf(text)
	var file javaFile
	if match := javaPackage.FindStringSubmatch(code); match != nil {
		file.folder = strings.ReplaceAll(match[1], ".", "/")
	}
	depth, isPublic, class := 0, false, ""
	for _, token := range javaToken.FindAllStringSubmatch(code, -1) {
		switch {
		case token[0] == "{":
			depth++
		case token[0] == "}":
			depth--
		case token[0] == "public":
			isPublic = isPublic || depth == 0
		case token[1] == "":
			// Of several classes with a main method, the public one is meant.
			if file.mainClass == "" || class == file.name {
				file.mainClass = class
			}
		case depth == 0:
			class = token[1]
			if isPublic {
				file.name = class
			}
			isPublic = false
		}
	}
	file.name = cmp.Or(file.name, file.mainClass, stemOf(name))
	file.mainClass = cmp.Or(file.mainClass, file.name)
	return file
}

// arrangeJava puts each file where its package and class say, under src/, and returns those to compile. javac finds
// a test or another program there too, if the start needs it.
func arrangeJava(p project) (source files.Tree, toCompile []string) {
	names := p.files.Names()
	// Of two files with the same class, the first is kept.
	slices.SortStableFunc(names, func(a, b string) int {
		return cmp.Or(asideRank(a)-asideRank(b), depthOf(a)-depthOf(b))
	})
	source = files.Tree{}
	for _, name := range slices.Concat([]string{p.start}, names) {
		if extensionOf(name) != ".java" || stemOf(name) == "module-info" {
			continue
		}
		text := p.files[name]
		file := readJava(name, text)
		place := path.Join("src", file.folder, file.name+".java")
		if _, taken := source[place]; taken {
			continue
		}
		// javac refuses a byte-order mark, and a comment in another encoding.
		source[place] = []byte(strings.ToValidUTF8(withoutMark(text), "?"))
		if name == p.start || (!isAside(name) && !javaMain.MatchString(codeOf(text))) {
			toCompile = append(toCompile, place)
		}
	}
	return source, toCompile
}

func buildJava(ctx context.Context, j *job, p project) (process.Command, error) {
	javac, err := j.useTool(ctx, "javac")
	if err != nil {
		return process.Command{}, err
	}
	java, err := j.useInterpreter(ctx, filepath.Join(filepath.Dir(javac.path), "java"))
	if err != nil {
		return process.Command{}, err
	}
	source, toCompile := arrangeJava(p)
	classPath := []string{"."}
	for _, name := range p.files.Names() {
		if extensionOf(name) == ".jar" {
			library := fmt.Sprintf("library-%d.jar", len(classPath))
			source[library] = p.files[name]
			classPath = append(classPath, library)
		}
	}
	// The classes of a stale JAR must lose to their sources.
	args := []string{
		javacMemory, "-encoding", "UTF-8", "-proc:none", "-Xprefer:source",
		"-d", ".", "-sourcepath", "src", "-cp", joinPaths(classPath),
	}
	dir, err := j.compile(ctx, source, javac.command(j.confinement, append(args, toCompile...)...))
	if err != nil {
		return process.Command{}, err
	}

	start := readJava(p.start, p.files[p.start])
	class := path.Join(start.folder, start.mainClass)
	if !javaMain.MatchString(codeOf(p.files[p.start])) && !exists(filepath.Join(dir, class+".class")) {
		return process.Command{}, fmt.Errorf("%s has no class with a main method", j.name)
	}
	for i, part := range classPath {
		classPath[i] = filepath.Join(dir, part)
	}
	// These are the usual places for resources.
	classPath = append(classPath, ".", "src", "src/main/resources")
	return j.runJava(java, dir, "-cp", joinPaths(classPath), strings.ReplaceAll(class, "/", ".")), nil
}

func buildJar(ctx context.Context, j *job, p project) (process.Command, error) {
	if !hasMainClass(p.files[p.start]) {
		return process.Command{}, fmt.Errorf("%s is not a JAR that names its Main-Class; "+
			"make it with `jar cfe bot.jar Main *.class`", p.start)
	}
	java, err := j.useInterpreter(ctx, "java")
	if err != nil {
		return process.Command{}, err
	}
	dir, err := j.keepFiles(p.files)
	return j.runJava(java, dir, "-jar", filepath.Join(dir, p.start)), err
}

func hasMainClass(jar []byte) bool {
	contents, err := archive.Read(jar)
	if err != nil {
		return false
	}
	text, err := fs.ReadFile(contents, "META-INF/MANIFEST.MF")
	return err == nil && strings.Contains(string(text), "Main-Class:")
}

func (j *job) runJava(java *tool, dir string, args ...string) process.Command {
	start := []string{java.path, fmt.Sprintf("-Xmx%dm", j.heapMegabytes()), "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"}
	return j.runBuilt(dir, append(start, args...)...)
}

// heapMegabytes leaves a quarter of the memory for the virtual machine itself.
func (j *job) heapMegabytes() int64 {
	const leastHeap = 8
	return max(leastHeap, j.confinement.MemoryCap()>>20*3/4)
}

func joinPaths(paths []string) string {
	return strings.Join(paths, string(filepath.ListSeparator))
}
