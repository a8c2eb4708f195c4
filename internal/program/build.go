package program

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const buildTimeout = 2 * time.Minute

// language says how a source file becomes a command.
type language struct {
	// tools are tried in order.
	tools []string
	// build returns the tool's arguments that leave the result in dir; nil if there is no such step.
	build func(source, dir string) []string
	run   func(tool, source, dir string) []string
}

func binary(dir string) string {
	if runtime.GOOS == "windows" {
		return filepath.Join(dir, "bot.exe")
	}
	return filepath.Join(dir, "bot")
}

func runBinary(_, _, dir string) []string { return []string{binary(dir)} }

func languageOf(path string) (language, bool) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".py":
		tools := []string{"python3", "python"}
		if runtime.GOOS == "windows" {
			// There python3 is often only a link to the shop.
			tools = []string{"py", "python"}
		}
		return language{tools: tools, run: func(tool, source, _ string) []string { return []string{tool, source} }}, true
	case ".c":
		return language{[]string{"cc", "gcc", "clang"}, func(source, dir string) []string {
			return []string{"-O2", "-o", binary(dir), "-x", "c", source, "-lm"}
		}, runBinary}, true
	case ".cpp", ".cc":
		return language{[]string{"c++", "g++", "clang++"}, func(source, dir string) []string {
			return []string{"-O2", "-std=c++17", "-o", binary(dir), source}
		}, runBinary}, true
	case ".go":
		return language{[]string{"go"}, func(source, dir string) []string {
			return []string{"build", "-o", binary(dir), source}
		}, runBinary}, true
	case ".java":
		return language{[]string{"javac"}, func(source, dir string) []string {
			return []string{"-encoding", "UTF-8", "-d", dir, source}
		}, func(tool, source, dir string) []string {
			return []string{filepath.Join(filepath.Dir(tool), "java"), "-Xmx768m", "-XX:+UseSerialGC", "-cp", dir, strings.TrimSuffix(filepath.Base(source), filepath.Ext(source))}
		}}, true
	}
	return language{}, false
}

func (l language) findTool(source string) (string, error) {
	for _, name := range l.tools {
		if tool, err := exec.LookPath(name); err == nil {
			return tool, nil
		}
	}
	return "", fmt.Errorf("%s needs %s, which is not on the PATH; install it", filepath.Base(source), strings.Join(l.tools, " or "))
}

// prepare builds a source file unless the cache has this very text built.
func (l language) prepare(ctx context.Context, source string) ([]string, error) {
	tool, err := l.findTool(source)
	if err != nil {
		return nil, err
	}
	if l.build == nil {
		return l.run(tool, source, ""), nil
	}
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	sum := sha256.Sum256(fmt.Append(text, tool, l.build(filepath.Base(source), "")))
	dir := filepath.Join(cache, "botcade", "builds", hex.EncodeToString(sum[:12]))
	if _, err := os.Stat(dir); err != nil {
		if err := l.compile(ctx, tool, source, dir); err != nil {
			return nil, err
		}
	}
	return l.run(tool, source, dir), nil
}

// compile builds beside dir and renames, so the cache never holds half a build.
func (l language) compile(ctx context.Context, tool, source, dir string) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(dir), "work-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	ctx, cancel := context.WithTimeout(ctx, buildTimeout)
	defer cancel()
	if output, err := exec.CommandContext(ctx, tool, l.build(source, work)...).CombinedOutput(); err != nil {
		return fmt.Errorf("%s does not compile:\n%.2000s", filepath.Base(source), strings.TrimSpace(string(output)))
	}
	if err := os.Rename(work, dir); err != nil {
		// Another botcade may have built the same text meanwhile.
		_, err = os.Stat(dir)
		return err
	}
	return nil
}
