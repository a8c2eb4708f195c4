package build

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

func TestInputsOf(t *testing.T) {
	t.Chdir(t.TempDir())
	tree := files.Tree{
		"bot.py": []byte("import sys, maze\nfrom lib.search import run\n"), "maze.py": []byte("import bot, grid\n"),
		"grid.py": nil, "lib/search.py": nil, "lib/unused.py": nil, "rival.py": nil, "notes.txt": nil,
		"bot.c": []byte("#include <stdio.h>\n#include \"bot.h\"\n"), "bot.h": nil,
		"bot.js": []byte(`const m = require("./lib/maze")`), "lib/maze.js": nil,
		"run": []byte("#!/bin/sh\n"), "bot.zip": nil,
	}
	for _, name := range strings.Fields(`main.py deep/weights.bin .main.py.swp main.py~ #main.py# 4913 out.log README.md
		__pycache__/main.pyc .git/index games/kept.json all.pgn botcade-1-2.png ataxx-0001-seed-5-2.json`) {
		tree["dir/"+name] = nil
	}
	testkit.Check(t, tree.Write("."))
	here := testkit.Must(filepath.Abs("."))

	for spec, want := range map[string]string{
		"bot.py":                          "bot.py grid.py lib/search.py maze.py",
		"bot.c":                           "bot.c bot.h",
		"bot.js":                          "bot.js lib/maze.js",
		"bot.zip":                         "bot.zip",
		"gone.py":                         "gone.py",
		"dir":                             "dir/deep/weights.bin dir/main.py",
		"exec:./run notes.txt":            "run",
		"exec:python3 rival.py notes.txt": "rival.py",
	} {
		var got []string
		for _, path := range InputsOf(spec, []string{"dir/games", "dir/all.pgn"}) {
			relative := testkit.Must(filepath.Rel(here, testkit.Must(filepath.Abs(path))))
			got = append(got, filepath.ToSlash(relative))
		}
		slices.Sort(got)
		if strings.Join(got, " ") != want {
			t.Errorf("%s has the inputs %q, want %s", spec, got, want)
		}
	}
}
