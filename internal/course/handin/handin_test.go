package handin

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/testkit"
)

// handInOf returns the hand-in of a student whose folder holds some files.
func handInOf(t *testing.T, trees ...files.Tree) HandIn {
	t.Helper()
	return findIn(t, in("class/student-a", trees...), "class").HandIns[0]
}

func blankGame() files.Tree {
	blank := testkit.Must(handout.CPPFiles())[cppAI]
	return file(cppAI, bytes.ReplaceAll(blank, []byte("\n"), []byte("\r\n")))
}

func TestTheRightGameFolderIsChosen(t *testing.T) {
	right, other := game("right"), game("other")
	tests := []struct {
		tree     files.Tree
		wantNote string
	}{
		{all(in("a", blankGame()), in("b/c", right)), ""},
		{all(blankGame(), zipped("b.zip", right)), ""},
		{all(in("custom_imgs", file("a.png", nil)), zipped("b.zip", right)), ""},
		{all(in("a", file(customMapFile, nil)), in("b/c", right)), ""},
		{all(zipped("a.zip", right), zipped("a (1).zip", right)), ""},
		{all(in("a", right), in("marks", file("grades.csv", nil), in("students/x", other))), ""},
		{all(right, zipped("older.zip", other)), ""},
		{file("a.zip", pack(in(inBig5, right), withBackslashes)), ""},
		{all(right, in("backup", other)), "student-a was marked, but student-a/backup holds other work"},
		{all(in("a", right), zipped("b.zip", other)), "student-a/b.zip was not opened"},
		{all(file("a.rar", rar), zipped("b.zip", right)), "a.rar: it is a RAR archive"},
	}
	for _, test := range tests {
		work := open(t, handInOf(t, test.tree))
		notes := strings.Join(work.Notes, "; ")
		if aiOf(work) != "right" || !strings.Contains(notes, test.wantNote) || (notes == "") != (test.wantNote == "") {
			t.Errorf("%q gives %q, with the notes %q", test.tree.Names(), aiOf(work), notes)
		}
	}
}

func TestUnfinishedWorkIsStillMarked(t *testing.T) {
	for _, tree := range []files.Tree{
		blankGame(), file(customMapFile, nil), file("custom_imgs/a.png", nil),
		file("controllers/AI_Controller_1_1.cc", nil),
	} {
		work := open(t, handInOf(t, in("game", tree)))
		testkit.Must(fs.Stat(work.Folder, tree.Names()[0]))
	}
}

func TestAProblemHasItsTrueCause(t *testing.T) {
	whole := zipped("a.zip", game("some text"))["a.zip"]
	tests := []struct {
		tree files.Tree
		want string
	}{
		{file("a.rar", rar), "RAR archive"},
		{file("a.zip", rar), "RAR archive"},
		{zipped("a.zip", file("b.7z", []byte("7z\xbc\xaf"))), "b.7z: it is a 7z archive"},
		{all(blankGame(), file("a.rar", rar)), "RAR archive"},
		{all(file("custom_imgs/a.png", nil), file("a.rar", rar)), "RAR archive"},
		{file("a.zip", pack(game("a"), withPassword)), "without a password"},
		{file("a.zip", nil), "the file is empty"},
		{file("a.zip", whole[:len(whole)/2]), "damaged, or was cut short"},
		{file("a.zip", bytes.Replace(whole, []byte("some text"), []byte("same text"), 1)), "the ZIP is damaged"},
		{zipped("a.zip", game("a"), file(`..\b`, nil)), "would escape"},
		{zipped("a.zip"), "it is empty"},
		{file("report.pdf", pdf), "only report.pdf"},
		{all(file("main.go", nil), in("vendor", file("modules.txt", nil), in("botcade", game("a")))), "only main.go"},
		{file("ai_controller_1_1.cpp", nil), "student-a/ai_controller_1_1.cpp is not in a folder src/controllers/"},
		{file("src/ai_controller_1_1.cpp", nil), "is not in a folder src/controllers/"},
		{all(file("pacman_ai1_1.go", nil), file(customMapFile, nil)), "is not in a folder controllers/"},
		{all(zipped("v1.zip", game("a")), zipped("v2.zip", game("b"))), "student-a/v1.zip and student-a/v2.zip"},
		{zipped("a.zip", zipped("b.zip", zipped("c.zip", zipped("d.zip", game("a"))))), "one inside the other"},
	}
	for _, test := range tests {
		_, err := handInOf(t, test.tree).Open()
		testkit.WantError(t, err, test.want)
		if machine.Failed(err) {
			t.Errorf("%v is blamed on the machine", err)
		}
	}
}

func TestTheReportIsFound(t *testing.T) {
	a, sheet := game("a"), file("task.pdf", []byte("%PDF sheet"))
	const moodle = "A_1_assignsubmission_file_"
	for _, tree := range []files.Tree{
		zipped("s.zip", a, sheet, file("old/report.pdf", nil), file("Report.PDF", pdf)),
		zipped("s.zip", in("game", a, sheet), file("1234_report.pdf", pdf)),
		zipped("s.zip", a, file("docs/"+inBig5+".pdf", pdf)),
		zipped("s.zip", a, file("report.docx", nil), file("report.pdf", pdf)),
		in("s", zipped("hw.zip", a, sheet), file("mine.pdf", pdf)),
		all(zipped("s.zip", a), file("s_report.pdf", pdf), file("t.pdf", nil)),
		all(zipped(moodle+"hw.zip", a), file(moodle+"mine.pdf", pdf)),
		all(zipped("as_101_901_hw.zip", a), file("as_LATE_101_902_mine.pdf", pdf)),
	} {
		inClass := findIn(t, in("c", tree), "c").HandIns[0]
		name := filepath.Base(inClass.Paths()[0])
		alone := findIn(t, in("c", tree), "c/"+name).HandIns[0]
		for _, h := range []HandIn{inClass, alone} {
			if got, err := open(t, h).Report(); err != nil || !bytes.Equal(got, pdf) {
				t.Errorf("%q gives %q, %v", tree.Names(), got, err)
			}
		}
	}
}

func TestAReportThatCannotBeShownSaysWhy(t *testing.T) {
	if got, err := open(t, handInOf(t, game("a"))).Report(); got != nil || err != nil {
		t.Errorf("no report gives %q, %v", got, err)
	}
	for name, want := range map[string]string{"report.docx": "not a PDF", "report.pdf": "empty"} {
		_, err := open(t, handInOf(t, game("a"), file(name, nil))).Report()
		testkit.WantError(t, err, want)
	}
	h := handInOf(t, game("a"), file("report.pdf", pdf))
	testkit.Check(t, os.Truncate(filepath.Join(h.Paths()[0], "report.pdf"), maxReportBytes+1))
	_, err := open(t, h).Report()
	testkit.WantError(t, err, "larger than 50 MB")
}

func TestMarksInsideTheGameFolderAreNotItsWork(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, all(game("a"), in("out/x", game("older"), file("report.pdf", pdf))).Write(dir))
	class := testkit.Must(Find(dir, filepath.Join(dir, "out")))
	work := open(t, class.HandIns[0])
	if report := testkit.Must(work.Report()); report != nil || len(work.Notes) > 0 {
		t.Errorf("it has the report %q, and the notes %q", report, work.Notes)
	}
}

func TestAStudentsLinkIsNotFollowed(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, all(in("other", game("a")), file("class/s/notes.txt", nil), file("a.pdf", pdf)).Write(dir))
	if err := os.Symlink(filepath.Join(dir, "other"), filepath.Join(dir, "class/s/game")); err != nil {
		testkit.Skip(t, "links cannot be made here")
	}
	testkit.Check(t, os.Symlink(filepath.Join(dir, "a.pdf"), filepath.Join(dir, "other/report.pdf")))

	_, err := testkit.Must(Find(filepath.Join(dir, "class"))).HandIns[0].Open()
	testkit.WantError(t, err, "it has no src/controllers/")
	_, err = open(t, testkit.Must(Find(filepath.Join(dir, "other"))).HandIns[0]).Report()
	testkit.WantError(t, err, "cannot be read")
}

// failingDisk fails just once, when it has been used some number of times.
type failingDisk struct {
	contents fs.FS
	usesLeft int
}

func (d *failingDisk) Open(name string) (fs.File, error) {
	d.usesLeft--
	if d.usesLeft == -1 {
		return nil, syscall.EIO
	}
	return d.contents.Open(name)
}

func TestAFailingDiskNeverChangesWhatIsMarked(t *testing.T) {
	contents := fstest.MapFS{}
	for name, data := range all(in("s/game", game("right")), in("s/game/backup", game("other"))) {
		contents[name] = &fstest.MapFile{Data: data}
	}
	for uses := 0; ; uses++ {
		disk := &failingDisk{contents: contents, usesLeft: uses}
		h := HandIn{items: []item{{name: "s", isDir: true, parent: disk, path: "s"}}}
		_, err := h.Open()
		if hasFailed := disk.usesLeft < 0; !hasFailed {
			testkit.Check(t, err)
			return
		}
		if !machine.Failed(err) {
			t.Errorf("a failure after %d uses gives %v", uses, err)
		}
	}
}
