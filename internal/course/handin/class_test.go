package handin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/archive"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

var pdf = []byte("%PDF-1.4")

func TestAClassIsTheSameHoweverItIsPacked(t *testing.T) {
	a, b := game("a"), file(goAI, []byte("b"))
	classes := []struct {
		kind string
		tree files.Tree
		want map[string]string
	}{
		{"ZIP files", all(zipped("s-a.zip", a), zipped("s-b.ZIP", in("hw[1]", b)), file("s-c.rar", rar)),
			map[string]string{"s-a": "a", "s-b": "b", "s-c": "problem"}},
		{"folders", all(in("s.a", a), in("s-b/x/y", b), in("s-c", file("report.pdf", pdf))),
			map[string]string{"s.a": "a", "s-b": "b", "s-c": "problem"}},
		{"folders with a ZIP inside", all(in("s-a", zipped("hw.zip", a)), in("s-b", zipped("hw.zip", b))),
			map[string]string{"s-a": "a", "s-b": "b"}},
		{"a ZIP in a ZIP", all(zipped("s-a.zip", zipped("x.zip", zipped("y.zip", a))), zipped("s-b.zip", b)),
			map[string]string{"s-a": "a", "s-b": "b"}},
		{"Moodle's folders", all(
			in("Student A_11_assignsubmission_file_", zipped("hw.zip", a)),
			in("Student A_11_assignsubmission_onlinetext_", file("onlinetext.html", nil)),
			in("Student A_12_assignsubmission_file", zipped("hw.zip", b)),
			in("Student C_13_assignsubmission_onlinetext_", file("onlinetext.html", nil))),
			map[string]string{"Student A_11": "a", "Student A_12": "b", "Student C_13": "problem"}},
		{"Moodle's files", all(
			zipped("Student A_11_assignsubmission_file_hw.zip", a),
			file("Student A_11_assignsubmission_file_report.pdf", pdf),
			file("Student B_12_assignsubmission_file_report.pdf", pdf)),
			map[string]string{"Student A_11": "a", "Student B_12": "problem"}},
		{"Canvas", all(
			zipped("astudent_101_9001_game.zip", a), zipped("astudent_101_9002_pictures.zip", file("a.png", nil)),
			zipped("bstudent_LATE_102_9003_game-1.zip", b), file("cstudent_103_9004_game.7z", []byte("7z\xbc\xaf"))),
			map[string]string{"astudent_101": "a", "bstudent_102": "b", "cstudent_103": "problem"}},
		{"Blackboard, with one student", all(
			zipped("Task_s_a_attempt_2021-06-01-10-52-33_game.zip", a),
			file("Task_s_a_attempt_2021-06-01-10-52-33.txt", nil)),
			map[string]string{"Task_s_a": "a"}},
		{"Gradescope", all(in("submission_1001", a), in("submission_1002", b), file("submission_metadata.yml", nil)),
			map[string]string{"submission_1001": "a", "submission_1002": "b"}},
		{"junk", all(in("s-a", a), in("s-b", b), in("__MACOSX/s-a", game("x")), file("._s-c.zip", nil),
			file(".DS_Store", nil), file("Thumbs.db", nil)),
			map[string]string{"s-a": "a", "s-b": "b"}},
		{"a legacy code page, and an accent from macOS", all(zipped("s\xa4\xfd.zip", in(inBig5, a)), in("se\u0301", b)),
			map[string]string{"s%A4%FD": "a", "s\u00e9": "b"}},
	}
	for _, c := range classes {
		packings := map[string]files.Tree{
			"folder":        in("folder", c.tree),
			"flat.zip":      zipped("flat.zip", c.tree),
			"wrapped.zip":   zipped("wrapped.zip", in("download/task", c.tree)),
			"twice.zip":     zipped("twice.zip", zipped("download.zip", c.tree)),
			"backslash.zip": file("backslash.zip", pack(in("task", c.tree), withBackslashes)),
		}
		for path, tree := range packings {
			t.Run(c.kind+" in "+path, func(t *testing.T) {
				class := findIn(t, tree, path)
				if diff := cmp.Diff(c.want, outcomes(t, class)); diff != "" || class.Single {
					t.Errorf("single: %v\n%s", class.Single, diff)
				}
			})
		}
	}
}

func TestOneHandInKeepsItsName(t *testing.T) {
	a := game("a")
	tests := []struct {
		tree       files.Tree
		path, want string
	}{
		{in("s-a", a), "s-a", "s-a"},
		{in("s-a", a, zipped("handed-in.zip", game("older"))), "s-a/.", "s-a"},
		{in("s-a", zipped("hw2_final (1).zip", a), file("report.pdf", pdf)), "s-a", "s-a"},
		{in("s-a/game", a), "s-a", "s-a"},
		{zipped("s-a.zip", a), "s-a.zip", "s-a"},
		{zipped("s-a.zip", zipped("other.zip", in("x", a))), "s-a.zip", "s-a"},
		{zipped("s-a.zip", in("work", a), in("screenshots", file("a.png", nil))), "s-a.zip", "s-a"},
		{zipped("s-a.zip", in("work", a), zipped("backup.zip", game("older"))), "s-a.zip", "s-a"},
		{in("S A_11_assignsubmission_file_", zipped("x.zip", a)), "S A_11_assignsubmission_file_", "S A_11"},
		{zipped("as_LATE_101_9007_game-2.zip", a), "as_LATE_101_9007_game-2.zip", "as_101"},
	}
	for _, test := range tests {
		class := findIn(t, test.tree, test.path)
		if got := outcomes(t, class); !class.Single || !cmp.Equal(got, map[string]string{test.want: "a"}) {
			t.Errorf("%q gives %v, single: %v", test.tree.Names(), got, class.Single)
		}
	}
}

func TestNoStudentIsLostToAnother(t *testing.T) {
	lookAlikes, numbered := files.Tree{}, files.Tree{}
	wantLookAlikes, wantNumbered := map[string]string{}, map[string]string{}
	for i := range maxUploads + 1 {
		name := fmt.Sprintf("cs_2021_100%d_s", i)
		lookAlikes = all(lookAlikes, zipped(name+".zip", game(name)))
		wantLookAlikes[name] = name
		name = fmt.Sprint("hw", i)
		numbered = all(numbered, zipped(name+".zip", game(name)))
		wantNumbered[name] = name
	}
	moodle := func(name string) files.Tree { return in(name+"_assignsubmission_file_", game(name)) }
	tests := []struct {
		tree files.Tree
		path string
		want map[string]string
	}{
		{in("c", lookAlikes), "c", wantLookAlikes},
		{zipped("c.zip", numbered), "c.zip", wantNumbered},
		{in("c", zipped("s-a.zip", game("a"))), "c", map[string]string{"s-a": "a"}},
		{in("c", zipped("hw.zip", game("a")), file("rival.py", nil)), "c", map[string]string{"hw": "a"}},
		{in("c", in("s", game("a")), zipped("s.zip", game("b"))), "c", map[string]string{"s": "a", "s.zip": "b"}},
		{in("c", in("s", game("a")), file("s.rar", rar)), "c", map[string]string{"s": "a"}},
		{in("c", file("s.7z", nil), file("s.rar", rar)), "c", map[string]string{"s": "problem"}},
		{in("c", moodle("A_1"), zipped("A_1.zip", game("b"))), "c", map[string]string{"A_1": "A_1", "A_1#2": "b"}},
		{in("c", zipped("monday.zip", moodle("A_1"), moodle("B_2")), in("friday", moodle("C_3"), moodle("D_4"))), "c",
			map[string]string{"A_1": "A_1", "B_2": "B_2", "C_3": "C_3", "D_4": "D_4"}},
		{in("c", moodle("A_1"), moodle("B_2"), in("imgs_custom", file("a.png", nil))), "c",
			map[string]string{"A_1": "A_1", "B_2": "B_2", "imgs_custom": "problem"}},
	}
	for _, test := range tests {
		if diff := cmp.Diff(test.want, outcomes(t, findIn(t, test.tree, test.path))); diff != "" {
			t.Errorf("%q:\n%s", test.tree.Names(), diff)
		}
	}
}

func TestWhatIsNoHandInIsNamedOrLeftOut(t *testing.T) {
	dir := t.TempDir()
	marks := all(file("grades.csv", nil), in("students/s-a", game("a")))
	tree := all(zipped("s-a.zip", game("a")), file("s-a.pdf", pdf), file("s-b.pdf", pdf),
		in("last-year", marks), in("out", game("x")))
	testkit.Check(t, tree.Write(dir))
	class := testkit.Must(Find(dir, filepath.Join(dir, "out"), filepath.Join(dir, "not-there")))
	defer class.Close()
	want := []string{
		`skipped "last-year", which holds marks`,
		`skipped "s-b.pdf", which is neither a ZIP file nor a folder`,
	}
	if diff := cmp.Diff(want, class.Skipped); diff != "" || len(class.HandIns) != 1 {
		t.Errorf("%d hand-ins\n%s", len(class.HandIns), diff)
	}

	_, err := Find(filepath.Join(dir, "s-b.pdf"))
	testkit.WantError(t, err, "neither a ZIP file nor a folder")
	_, err = Find(t.TempDir())
	testkit.WantError(t, err, "holds no ZIP file and no folder")
	if _, err := Find(filepath.Join(dir, "typo.zip")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestLimitsHoldForEachStudentOfABigZip(t *testing.T) {
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for name, header := range map[string]zip.FileHeader{
		"s-a": {UncompressedSize64: archive.MaxBytes * 2 / 3},
		"s-b": {UncompressedSize64: archive.MaxBytes * 2 / 3},
		"s-c": {UncompressedSize64: archive.MaxBytes + 1},
		"s-d": {Flags: 1},
		"s-e": {Method: 14},
	} {
		header.Name = name + "/video.mp4"
		testkit.Must(writer.CreateRaw(&header))
		testkit.Must(testkit.Must(writer.Create(name + "/" + cppAI)).Write([]byte(name)))
	}
	testkit.Check(t, writer.Close())
	class := findIn(t, file("c.zip", data.Bytes()), "c.zip")
	for i, want := range []string{"", "", "more than 512 MB", "password", "LZMA"} {
		if want == "" {
			open(t, class.HandIns[i])
			continue
		}
		_, err := class.HandIns[i].Open()
		testkit.WantError(t, err, want)
	}
}

func TestHandInsOfOneZipOpenAtTheSameTime(t *testing.T) {
	tree := files.Tree{}
	for i := range 20 {
		name := fmt.Sprint("s-", i)
		tree = all(tree, in(name, zipped("hw.zip", game(name))))
	}
	class := findIn(t, zipped("c.zip", tree), "c.zip")
	var group sync.WaitGroup
	for _, h := range class.HandIns {
		group.Go(func() {
			if got := aiOf(testkit.Must(h.Open())); got != h.Name {
				t.Errorf("%s has the work of %s", h.Name, got)
			}
		})
	}
	group.Wait()
}

func TestNames(t *testing.T) {
	for fileName, want := range map[string]string{
		"student-a.tar.gz":                           "student-a",
		"=b.zip":                                     "=b",
		"hw_1_2_student.zip":                         "hw_1_2_student",
		"Student_2021_1234_hw.zip":                   "Student_2021_1234_hw",
		"Student A_12345_assignsubmission_file":      "Student A_12345",
		"S_A_7_assignsubmission_file_a_111_222_b.7z": "S_A_7",
		"astudent_late_123_456_hw.zip":               "astudent_123",
		"學生_123_456_hw.zip":                          "學生_123",
	} {
		if got := NameOf(fileName); got != want {
			t.Errorf("%q gives %q, want %q", fileName, got, want)
		}
	}
}

// FuzzFind checks that any ZIP file gives hand-ins with names of their own, which open or say why not.
func FuzzFind(f *testing.F) {
	f.Add("a/"+cppAI, "b/"+goAI, "c.zip")
	f.Add("a_101_202_x/imgs_custom/a", "a_101/maps/custom_map.txt", `a\report.pdf`)
	f.Fuzz(func(t *testing.T, first, second, third string) {
		tree := files.Tree{}
		for _, name := range []string{first, second, third} {
			tree[strings.TrimRight(name[:min(len(name), 500)], "/")] = pdf
		}
		class := findIn(t, zipped("c.zip", tree), "c.zip")
		if len(outcomes(t, class)) == 0 {
			t.Error("there is no hand-in")
		}
	})
}
