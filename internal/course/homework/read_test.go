package homework

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/testkit"
)

func TestOnlyTheStudentsFilesAreRead(t *testing.T) {
	t.Parallel()
	const includes = "#include \"Ways.hpp\"\n#include <shared.hpp>\n#include <math.h>\n// #include \"game.hpp\""
	taken := texts{
		hpp11:                       cppHeader("A"),
		cpp11:                       includes,
		"src/controllers/ways.hpp":  "",
		"src/controllers/ways.cpp":  "",
		"src/controllers/loose.cpp": "",
		"src/shared.hpp":            `#include "constants.hpp"`,
		"src/shared.cpp":            "",
		go12:                        "",
		"controllers/mine_bot.go":   "",
		"controllers/ways/ways.go":  "",
	}
	folder := texts{
		"src/controllers/keys.cpp": "#include \"keys.hpp\"\nACTION Keys::decide(Helper &helper) {}",
	}
	for _, name := range []string{
		"Makefile", "src/main.cpp", "src/game.hpp", "src/game.cpp", "src/constants.hpp", "src/game_utils.hpp",
		"src/controllers/base.hpp", "src/controllers/base.cpp", "src/controllers/keys.hpp", "src/controllers/math.h",
		"src/controllers/._ai_controller_1_2.cpp", "src/controllers/ai_controller_1_1.o", "src/controllers/notes.txt",
		"controllers/pacman_level_play.go", "controllers/ballfight_level.go",
		"controllers/pacman_levels.go", "controllers/registry.go", "controllers/champion/ataxx/board.go",
		"controllers/mine_test.go", `controllers/..\..\out.go`, "game/pacman/rules.go",
	} {
		folder[name] = ""
	}
	maps.Copy(folder, taken)
	code := folder.read(t)
	if diff := cmp.Diff(slices.Sorted(maps.Keys(taken)), code.Files.Names()); diff != "" || len(code.Notes) > 0 {
		t.Error(diff, code.Notes)
	}
	// The files alone must be enough, since they are all that is stored.
	stored := &Code{Files: code.Files}
	if diff := cmp.Diff([]string{cpp11, hpp11}, stored.FilesOf(AI11).Names()); diff != "" {
		t.Error(diff)
	}
}

func TestASourceThatDecidesIsTakenOnlyIfItsAILacksThat(t *testing.T) {
	t.Parallel()
	const other = "src/controllers/other.cpp"
	whole := cppSource(hpp11, "A", "", cppToApple)
	for ownSource, want := range map[string]bool{whole: false, "A::~A() {}": true} {
		code := texts{hpp11: cppHeader("A"), cpp11: ownSource, other: whole}.read(t)
		if _, taken := code.Files[other]; taken != want {
			t.Errorf("beside %q, taken is %v", ownSource, taken)
		}
	}
}

func TestLanguages(t *testing.T) {
	t.Parallel()
	blank := string(AI11.inGo().Blank())
	tests := []struct {
		name   string
		folder texts
		want   Language
		files  int
		note   string
	}{
		{"Go", texts{go11: "written"}, Go, 1, ""},
		{"blank Go", texts{go11: blank}, Go, 1, ""},
		{"C++", texts{cpp11: "", hpp11: ""}, CPP, 2, ""},
		{"C++ in capitals", texts{"src/controllers/AI_Controller_1_1.CPP": ""}, CPP, 1, ""},
		{"C++ with a copy", texts{cpp11: "", "controllers/ai_controller_1_1.cpp": ""}, CPP, 1, ""},
		{"C++ in Go's hand-out", texts{go11: strings.ReplaceAll(blank, "\n", "\r\n"), cpp11: ""}, CPP, 1, ""},
		{"both", texts{go11: "written", cpp11: "", hpp11: ""}, Go, 1, "both in Go and in C++"},
		{"missing among C++", texts{cpp12: ""}, CPP, 0, ""},
		{"missing among Go", texts{go12: ""}, Go, 0, ""},
	}
	for _, test := range tests {
		code := test.folder.read(t)
		notes := strings.Join(code.Notes, "\n")
		if code.LanguageOf(AI11) != test.want || len(code.FilesOf(AI11)) != test.files {
			t.Errorf("%s: got %s with %q", test.name, code.LanguageOf(AI11), code.FilesOf(AI11).Names())
		}
		if !strings.Contains(notes, test.note) || (test.note == "") != (notes == "") {
			t.Errorf("%s: got the notes %q, want %q", test.name, notes, test.note)
		}
	}
}

func TestSourcesAsEditorsSaveThem(t *testing.T) {
	t.Parallel()
	const text = "// 成功\nint x;\n"
	saved := testkit.AsSaved(text)
	saved["Big5"] = []byte("// \xa6\xa8\xa5\x5c\r\nint x;\r\n")
	saved["Ctrl+Z"] = []byte(text + "\x1a")
	want := texts{cpp11: text}.read(t)
	for _, way := range []string{"CRLF", "CR", "byte-order mark", "UTF-16 LE", "UTF-16 BE", "Big5", "Ctrl+Z"} {
		if got := (texts{cpp11: string(saved[way])}).read(t); got.Hash() != want.Hash() {
			t.Errorf("%s: got %q", way, got.Files[cpp11])
		}
	}

	otherCodePages := map[string]string{"Shift JIS": "\x83\x5c\x95\x5c", "GBK": "\xd5\x5c", "Latin-1": "caf\xe9"}
	for way, comment := range otherCodePages {
		got := string(texts{cpp11: "// " + comment + "\nint x;\n"}.read(t).Files[cpp11])
		if strings.Contains(got, `\`) || !strings.HasSuffix(got, "\nint x;\n") {
			t.Errorf("%s: got %q", way, got)
		}
	}
}

func TestLimitsOfSize(t *testing.T) {
	t.Parallel()
	folder := texts{go11: strings.Repeat(" ", maxFileBytes+1), go12: ""}
	for i := range maxAddedFiles + 1 {
		folder[fmt.Sprintf("controllers/added%d.go", i)] = ""
	}
	code := folder.read(t)
	if len(code.Files) != maxAddedFiles+1 || len(code.FilesOf(AI12)) != 1 || len(code.Notes) != 2 {
		t.Errorf("read %d files, with the notes %q", len(code.Files), code.Notes)
	}
	_, err := builder.Build(t.Context(), code, AI11)
	testkit.WantError(t, err, go11+" is not a plain file of at most 1 MB")
}

func TestHashCoversWhatABuildDependsOn(t *testing.T) {
	t.Parallel()
	const header = "src/controllers/added.hpp"
	const source = `#include "added.hpp"`
	hashes := map[string]bool{}
	for _, folder := range []texts{
		{},
		{cpp11: source},
		{cpp12: source},
		{cpp11: source, header: ""},
		{cpp11: source, header: "changed"},
		{cpp11: source, header: strings.Repeat(" ", maxFileBytes+1)},
	} {
		hashes[folder.read(t).Hash()] = true
	}
	withEngine := texts{cpp11: source, "src/main.cpp": "changed", "report.pdf": "changed"}
	if len(hashes) != 6 || !hashes[withEngine.read(t).Hash()] {
		t.Errorf("got %d hashes for 6 hand-ins, or the engine has changed one", len(hashes))
	}
}

// failingFolder cannot read the content of any file.
type failingFolder struct {
	fstest.MapFS
	cause error
}

func (f failingFolder) ReadFile(string) ([]byte, error) { return nil, f.cause }

func TestTheTeachersDiskIsNotTheStudentsFault(t *testing.T) {
	t.Parallel()
	folder := fstest.MapFS{cpp11: {}}
	for _, cause := range []error{syscall.EIO, syscall.EMFILE, fs.ErrPermission} {
		if _, err := Read(failingFolder{folder, cause}); !machine.Failed(err) {
			t.Errorf("%v: got %v, want the machine's error", cause, err)
		}
	}
	code, err := Read(failingFolder{folder, fs.ErrInvalid})
	testkit.Check(t, err)
	_, err = builder.Build(t.Context(), code, AI11)
	testkit.WantError(t, err, cpp11+" cannot be read")
}

func TestTheBlanksPlay(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "c++")
	if blanks := testkit.Must(Blanks()); len(blanks) != 3*len(AIs) {
		t.Errorf("the blanks are %q", blanks.Names())
	}
	goBlank := files.Tree{go11: AI11.inGo().Blank()}
	for _, tree := range []files.Tree{goBlank, testkit.Must(handout.CPPFiles())} {
		folder := texts{}
		for name, text := range tree {
			folder[name] = string(text)
		}
		if answer, _ := play(t, builder, folder.read(t), AI11); answer != "stay" {
			t.Errorf("a blank answered %q", answer)
		}
	}
}
