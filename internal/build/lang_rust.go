package build

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/botcade/botcade/internal/process"
)

const cargoFile = "Cargo.toml"

var (
	rustMain  = regexp.MustCompile(`(?m)^(pub\s+)?fn\s+main\s*\(`)
	cargoName = regexp.MustCompile(`(?m)^\s*(?:name|default-run)\s*=\s*"([^"]+)"`)
)

func buildRust(ctx context.Context, j *job, p project) (process.Command, error) {
	rustc, err := j.useTool(ctx, "rustc")
	if err != nil {
		return process.Command{}, err
	}
	args := []string{"-O", "--edition=2021", "-Awarnings", "--crate-name=bot", "-o", Binary, asArgument(p.start)}
	return j.compileBinary(ctx, p.files, rustc.command(j.confinement, args...))
}

func buildCargo(ctx context.Context, j *job, p project) (process.Command, error) {
	cargo, err := j.useTool(ctx, "cargo")
	if err != nil {
		return process.Command{}, err
	}
	const output = "botcade-programs"
	// Installing is a release build that gathers the programs in one folder.
	args := []string{"install", "--offline", "--quiet", "--root", output, "--path", "./" + path.Dir(p.start)}
	dir, err := j.compile(ctx, p.files, cargo.command(j.confinement, args...))
	if err != nil {
		return process.Command{}, err
	}
	programDir := filepath.Join(dir, output, "bin")
	programs, err := os.ReadDir(programDir)
	if err != nil {
		return process.Command{}, cacheFailure(err)
	}

	// Of several programs, the one with the package's own name is that of src/main.rs.
	packageName := ""
	if match := cargoName.FindSubmatch(p.files[p.start]); match != nil {
		packageName = string(match[1])
	}
	var names []string
	for _, program := range programs {
		if len(programs) == 1 || program.Name() == programName(packageName) {
			return j.runBuilt(dir, filepath.Join(programDir, program.Name())), nil
		}
		names = append(names, program.Name())
	}
	return process.Command{}, fmt.Errorf("%s builds several programs (%s); make the bot src/main.rs",
		j.name, strings.Join(names, ", "))
}
