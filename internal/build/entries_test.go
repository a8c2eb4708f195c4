package build

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/process"
	"github.com/botcade/botcade/internal/testkit"
)

type texts = map[string]string

func zipped(contents texts) string {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for name, text := range contents {
		testkit.Must(testkit.Must(writer.Create(name)).Write([]byte(text)))
	}
	return testkit.Must(&data, writer.Close()).String()
}

// runInContest builds an entry and runs it to its end, in the sandbox.
func runInContest(t *testing.T, spec string, hidden ...string) {
	t.Helper()
	if err := process.CheckSandbox(t.Context()); err != nil {
		testkit.Skip(t, err.Error())
	}
	confinement := process.Confinement{Scratch: true, Sandbox: true, Hidden: hidden}
	program, err := Resolve(t.Context(), spec, confinement, nil)
	testkit.Check(t, err)
	testkit.Check(t, process.Run(t.Context(), program.Command, time.Minute))
}

// Each entry succeeds only if it was started in the right place, with all of its files.
func TestEntriesRun(t *testing.T) {
	const readsData = "import helper\nassert open('data.txt').read() == 'é'\nopen('data.txt', 'w')\n"
	sampleManifest := string(testkit.Must(os.ReadFile("testdata/botcade.json")))
	tests := []struct {
		name, tool, spec string
		files            texts
	}{
		{"ZIP in a ZIP", "python3", "in.ZIP", texts{"in.ZIP": zipped(texts{"upload/hw.zip": zipped(texts{
			"hw/player.py": "\ufeff" + readsData, "hw/helper.PY": "", "hw/data.txt": "é", "report.pdf": "",
			"hw/test_player.py": "import player\nexit(1)", "__MACOSX/hw/._a.py": "exit(1)",
			"hw/env/pyvenv.cfg": "", "hw/env/bin/main.py": "exit(1)",
		})})}},
		{"Python package", "python3", "in", texts{"in/pkg/__main__.py": "from . import a", "in/pkg/a.py": ""}},
		{"multiprocessing", "python3", "a.py", texts{"a.py": "import multiprocessing as m\nm.Pool(1).map(abs, [1])"}},
		{"command", "python3", "exec:python3 a.py", texts{"a.py": "import sys\nassert sys.flags.utf8_mode"}},
		{"C with C++", "c++", "in", texts{
			"in/src/main.cc": "#include \"search.h\"\n#include \"part.cpp\"\n" +
				"template<class T> concept Any = true;\nint main() { return zero() + part(); }",
			"in/src/part.cpp":     "int part() { return 0; }",
			"in/include/search.h": `extern "C" int zero();`,
			"in/lib/zero.C":       "int zero(void) { int new = 0; return new; }\n#ifdef TEST\nint main() {}\n#endif",
			"in/old/zero.C":       "int zero(void) { return 1; }",
			"in/selftest.cpp":     "int main() { return 1; }",
			"in/bot":              "\x7fELF stale",
		}},
		{"Go module", "go", "in", texts{
			"in/go.mod": "module m\ngo 1.22", "in/bot/a.go": "package bot\nfunc Run() {}",
			"in/cmd/x/main.go": "package main\nimport \"m/bot\"\nfunc main() { bot.Run() }",
		}},
		{"Go package", "go", "in", texts{
			"in/a.go": "package main\nfunc main() { b() }", "in/b.go": "package main\nfunc b() { for range 2 {} }",
		}},
		{"Java", "javac", "in", texts{
			"in/src/a/team-one.java": "\ufeffpackage a;\n// class Old\npublic class Main { static class In {}\n" +
				"public static void main(String[] x) { b.Util.run(); } }",
			"in/src/b/Util.java":   "package b; // \xe9\npublic class Util { public static void run() {} }",
			"in/src/UtilTest.java": "import org.junit.Test;",
		}},
		{"Rust", "rustc", "in", texts{"in/main.rs": "mod a;\nfn main() { a::run() }", "in/a.rs": "pub fn run() {}"}},
		{"Cargo", "cargo", "in", texts{
			"in/Cargo.toml":  "[package]\nname = \"mine\"\nversion = \"0.1.0\"",
			"in/src/main.rs": "fn main() {}", "in/src/bin/aux.rs": "fn main() { panic!() }",
			"in/target/main.rs": "fn main() {",
		}},
		{"JavaScript", "node", "in", texts{
			"in/package.json": `{"main": "lib/go.mjs"}`, "in/lib/go.mjs": "import '../a.cjs'", "in/a.cjs": "",
			"in/index.js": "process.exit(1)",
		}},
		{"manifest", "cc", "in", texts{
			"in/botcade.json": sampleManifest,
			"in/build.sh":     "#!/bin/sh\ncc -o engine -x c engine.txt",
			"in/engine.txt":   "int main(int count, char **args) { return count != 2; }",
		}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			testkit.Need(t, test.tool)
			inFolder(t, test.files)
			runInContest(t, test.spec)
		})
	}
}

func TestAJarRuns(t *testing.T) {
	testkit.Need(t, "javac", "jar")
	inFolder(t, texts{"A.java": "class A { public static void main(String[] x) {} }"})
	testkit.Check(t, exec.Command("javac", "A.java").Run())
	testkit.Check(t, exec.Command("jar", "cfe", "a.jar", "A", "A.class").Run())
	runInContest(t, "a.jar")
}

func TestAVenvAmongTheEntriesShowsNoRival(t *testing.T) {
	testkit.Need(t, "python3")
	inFolder(t, texts{"rival.py": ""})
	here := testkit.Must(os.Getwd())
	testkit.Check(t, exec.Command("python3", "-m", "venv", "--without-pip", ".").Run())
	packages := testkit.Must(filepath.Glob("lib/*/site-packages"))[0]
	testkit.Check(t, os.WriteFile(filepath.Join(packages, "installed.py"), nil, 0o644))
	t.Setenv("PATH", filepath.Join(here, "bin")+string(filepath.ListSeparator)+os.Getenv("PATH"))

	script := "#!/usr/bin/env python3\nimport installed, os, sys\nassert not os.path.exists(sys.prefix + '/rival.py')"
	for _, name := range []string{"spy.py", "spy"} {
		testkit.Check(t, os.WriteFile(name, []byte(script), 0o755))
		runInContest(t, name)
		runInContest(t, name, here)
	}
	runInContest(t, "exec:python3 spy.py", here)
}

func TestFaultsOfAFolderNameTheirCause(t *testing.T) {
	tests := []struct {
		files texts
		want  string
	}{
		{texts{"in/a.py": "print(1)", "in/b.c": "int main() {}"}, "could start in a.py or b.c"},
		{texts{"in/player.py": "print(1)", "in/v1/main.py": "print(1)"}, "could start in player.py or v1/main.py"},
		{texts{"in/a.c": "", "in/b.c": ""}, "none of a.c and b.c starts"},
		{texts{"in/notes.txt": ""}, ErrNothingToRun.Error()},
		{texts{"in/hw.rar": "Rar!"}, "RAR archive"},
		{texts{"in/botcade.json": `{"version": 2, "run": 1}`}, "has version 2"},
		{texts{"in/botcade.json": "{\n,}"}, "botcade.json: line 2"},
		{texts{"in/botcade.json": `{"version": 1, "run": ["../rival"]}`}, "nor a file of the entry"},
		{texts{"in/botcade.json": `{"version": 1, "rum": ["a"]}`}, `unknown field "rum"`},
	}
	for _, test := range tests {
		inFolder(t, test.files)
		_, err := Resolve(t.Context(), "in", process.Confinement{}, nil)
		testkit.WantError(t, err, test.want)
		if machine.Failed(err) {
			t.Errorf("%v is put down to the machine", err)
		}
	}
}

func TestLinksThatLeadOutAndLargeFilesAreNotRead(t *testing.T) {
	inFolder(t, texts{"in/data.txt": "", "rival.py": ""})
	testkit.Check(t, os.Symlink("../rival.py", "in/main.py"))
	if _, err := Resolve(t.Context(), "in", process.Confinement{}, nil); !errors.Is(err, ErrNothingToRun) {
		t.Errorf("got %v", err)
	}
	testkit.Check(t, os.Truncate("in/data.txt", maxEntryBytes+1))
	_, err := Resolve(t.Context(), "in", process.Confinement{}, nil)
	testkit.WantError(t, err, "more than 256 MB")
}

func TestOnlyTheMachinesFailuresArePutDownToIt(t *testing.T) {
	testkit.Need(t, "cc", "sh")
	inFolder(t, texts{"forged.c": "#error No space left on device", "good.c": "int main() {}", "good.py": ""})
	wantMachine := func(spec string, want bool) {
		t.Helper()
		if _, err := Resolve(t.Context(), spec, process.Confinement{}, nil); err == nil || machine.Failed(err) != want {
			t.Errorf("%s gives %v", spec, err)
		}
	}
	wantMachine("forged.c", false)

	usualPath := os.Getenv("PATH")
	testkit.Check(t, os.WriteFile("cc", []byte("#!/bin/sh\necho 'good.c:1: error' >&2; exit 1"), 0o755))
	t.Setenv("PATH", testkit.Must(os.Getwd()))
	wantMachine("good.c", true)
	wantMachine("good.py", true)

	t.Setenv("PATH", usualPath)
	t.Setenv("XDG_CACHE_HOME", testkit.Must(filepath.Abs("good.py")))
	wantMachine("good.c", true)
}

func TestWindowsKnowsProgramsByTheirExtensions(t *testing.T) {
	for _, name := range []string{"bot.exe", "BOT.Bat", "README.txt", "bot"} {
		want := strings.HasPrefix(strings.ToLower(name), "bot.")
		if hasProgramExtension(name, ".EXE;.BAT;") != want || hasProgramExtension(name, "") != want {
			t.Errorf("%s should give %v", name, want)
		}
	}
}

func TestATypoIsNotPutDownToTheMachine(t *testing.T) {
	testkit.Need(t, "sh")
	const builds = `{"version": 1, "build": ["./build.sh"], "run": ["mybot"]}`
	tests := []struct {
		files texts
		want  string
	}{
		{texts{"in/botcade.json": `{"version": 1, "run": ["mybot"]}`}, "mybot is not on the PATH"},
		{texts{"in/bot": "#!/usr/bin/env pyhton3"}, "pyhton3 is not on the PATH"},
		{texts{"in/botcade.json": builds, "in/build.sh": "#!/bin/sh\n: > other"}, "add a file of that name"},
		{texts{"in/botcade.json": builds, "in/build.sh": "#!/bin/sh\ncc a.c"}, "has no cc on the PATH"},
	}
	for _, test := range tests {
		inFolder(t, test.files)
		t.Setenv("PATH", t.TempDir())
		program, err := Resolve(t.Context(), "in", process.Confinement{}, nil)
		testkit.WantError(t, err, test.want)
		if machine.Failed(err) || program.Hash == "" {
			t.Errorf("%v is put down to the machine, or has lost its hash %q", err, program.Hash)
		}
	}
}

func TestABuildMustLeaveNamesThatCanBeCopied(t *testing.T) {
	inFolder(t, nil)
	if err := os.Mkdir("prac\x82", 0o755); err != nil || runtime.GOOS == "windows" {
		t.Skip("this system has no such names")
	}
	testkit.WantError(t, checkCanCopy("."), "is not UTF-8")
}

func TestABuildThatIsKilledForMemoryIsPutDownToTheMachine(t *testing.T) {
	testkit.Need(t, "sh")
	inFolder(t, nil)
	killedForMemory = func() bool { return true }
	defer func() { killedForMemory = machine.KilledForMemory }()
	err := Try(t.Context(), nil, process.Command{Args: []string{"sh", "-c", "exit 1"}})
	if !machine.Failed(err) {
		t.Errorf("got %v", err)
	}
}

func TestLinkedAndEmptyFoldersAreKept(t *testing.T) {
	testkit.Need(t, "sh")
	const script = "#!/bin/sh\ntest -z \"$(ls -A logs)\" && test -f data/a.txt && echo > logs/x"
	inFolder(t, texts{
		"in/bot": script, "in/v2/a.txt": "",
		"in.zip": zipped(texts{"hw/bot": script, "hw/data/a.txt": "", "hw/logs/": "", "stray/": ""}),
	})
	testkit.Check(t, os.Mkdir("in/logs", 0o755))
	testkit.Check(t, os.Symlink("v2", "in/data"))
	testkit.Check(t, os.Symlink("..", "in/v2/up"))
	runInContest(t, "in")
	runInContest(t, "in.zip")
}

func TestResultsInsideAnEntryLeaveItsHashAlone(t *testing.T) {
	inFolder(t, texts{"in/a.py": ""})
	dir := testkit.Must(filepath.Abs("in"))
	hidden := []string{"in/out/results"}
	before := testkit.Must(readFolder(dir, hidden))
	testkit.Check(t, os.MkdirAll("in/out/results/games", 0o755))
	if after := testkit.Must(readFolder(dir, hidden)); after.Hash() != before.Hash() {
		t.Errorf("it now has %q", after.Names())
	}
}

func TestLegacyNamesCostNothing(t *testing.T) {
	testkit.Need(t, "sh")
	if runtime.GOOS != "linux" {
		t.Skip("this system has no such names")
	}
	long := strings.Repeat("\xbd\xd2", 45)
	const script = "#!/bin/sh\ntest $(ls *.pdf | wc -l) = 2"
	const top = "in/\xa5\\/"
	contents := texts{top + "bot": script, top + long + ".pdf": "", top + long + "\xbd\xd2.pdf": ""}
	contents["in.zip"] = zipped(contents)
	inFolder(t, contents)
	runInContest(t, "in")
	runInContest(t, "in.zip")
}
