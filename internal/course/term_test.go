package course

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/gradebook"
	"github.com/botcade/botcade/internal/course/handin"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/course/rubric"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

func TestMain(m *testing.M) {
	handout.SetSource(os.DirFS(testkit.Root()))
	m.Run()
}

// ownMap meets the course's limits: every other row is a wall with a gap.
var ownMap = "20 20\n" + strings.Repeat(strings.Repeat(".", 20)+"\n"+strings.Repeat("#", 19)+".\n", 10) +
	"0 0\n0 1 0 2 0 3 0 4\n"

// classroom is a teacher's folder. Most of its hand-ins have only a map, so that nothing need be built.
type classroom struct {
	t   *testing.T
	dir string
	// marked and kept name the students of the last run, by what became of their sheets.
	marked, kept []string
}

func newClassroom(t *testing.T) *classroom {
	t.Helper()
	return &classroom{t: t, dir: t.TempDir()}
}

func (c *classroom) write(name, text string) {
	c.t.Helper()
	testkit.Check(c.t, files.Tree{name: []byte(text)}.Write(c.dir))
}

func (c *classroom) read(name string) string {
	return string(testkit.Must(os.ReadFile(filepath.Join(c.dir, name))))
}

func (c *classroom) want(name, part string) {
	c.t.Helper()
	if text := c.read(name); !strings.Contains(text, part) {
		c.t.Errorf("%s lacks %q:\n%s", name, part, text)
	}
}

func settingsWithSeed(seed int64) Settings {
	series := schedule.NewSeries(pacmandef.Game, seed)
	series.Limits.MoveTime = time.Minute
	testkit.Must(series.LoadMaps([]string{"maps/test.txt"}))
	return SettingsOf(series)
}

func unchanged(settings Settings) Settings { return settings }

func (c *classroom) grade(ctx context.Context, folder string, run Run) (Outcome, error) {
	term, err := OpenTerm(filepath.Join(c.dir, "marks"))
	if err != nil {
		return Outcome{}, err
	}
	run.Class = testkit.Must(handin.Find(filepath.Join(c.dir, folder)))
	run.Jobs = 1
	if run.Override == nil {
		run.Override = unchanged
	}
	c.marked, c.kept = nil, nil
	stop := run.Done
	run.Done = func(sheet *Sheet, kept bool) {
		if kept {
			c.kept = append(c.kept, sheet.Name)
		} else {
			c.marked = append(c.marked, sheet.Name)
		}
		if stop != nil {
			stop(sheet, kept)
		}
	}
	outcome, err := term.Grade(ctx, run)
	return outcome, errors.Join(err, run.Class.Close(), term.Close())
}

func (c *classroom) gradeAndWant(folder string, run Run, marked ...string) Outcome {
	c.t.Helper()
	outcome, err := c.grade(c.t.Context(), folder, run)
	testkit.Check(c.t, err)
	if !slices.Equal(c.marked, marked) {
		c.t.Errorf("it marked %q and kept %q; want %q marked", c.marked, c.kept, marked)
	}
	return outcome
}

func TestATermTakesLateAndChangedWork(t *testing.T) {
	c := newClassroom(t)
	run := Run{Settings: settingsWithSeed(1)}
	c.write("class/student-b/maps/custom_map.txt", ownMap)
	c.write("class/student-b/report.pdf", "%PDF-1.4")
	c.write("class/student-c.rar", "Rar!\x1a\x07\x00")
	c.gradeAndWant("class", run, "student-b", "student-c")
	c.want("marks/grades.csv", "student-b,5,,5,0,0,0,0,0,,,")
	c.want("marks/students/002-student-c.html", "RAR")
	c.want("marks/teacher/001-student-b.pdf", "%PDF")
	c.gradeAndWant("class", run)

	c.write("marks/grades.csv", strings.Replace(c.read("marks/grades.csv"), "student-b,5,,", "student-b,5,8,", 1))
	c.write("late/student-a/maps/custom_map.txt", ownMap)
	c.gradeAndWant("late", Run{Settings: settingsWithSeed(2)}, "student-a")
	c.want("marks/students/003-student-a.html", "--seed 2")
	c.want("marks/students/001-student-b.html", "13 <small>of 120")
	c.want("marks/index.html", "marked with another seed")
	c.want("marks/term.json", `"seed": 1`)

	c.write("class/student-b/maps/custom_map.txt", "no map")
	testkit.Check(t, os.Remove(filepath.Join(c.dir, "class/student-b/report.pdf")))
	outcome := c.gradeAndWant("class", run, "student-b")
	c.want("marks/grades.csv", "student-b,0,8,0,")
	c.want("marks/index.html", "an earlier marking gave a total of 5")
	if strings.Contains(c.read("marks/students/001-student-b.html"), "earlier marking") {
		t.Error("the student's page shows a flag")
	}
	if !strings.Contains(strings.Join(outcome.Remarks, "\n"), "--new-seed") {
		t.Errorf("the remarks are %q", outcome.Remarks)
	}
	if stale := testkit.Must(filepath.Glob(c.dir + "/marks/teacher/001-student-b*.p*")); len(stale) > 0 {
		t.Errorf("these are left of the earlier hand-in: %q", stale)
	}
}

func TestOnlyAFlagThatChangesSomethingMarksAgain(t *testing.T) {
	c := newClassroom(t)
	c.write("class/student-a/maps/custom_map.txt", ownMap)
	c.write("class/student-b/maps/custom_map.txt", ownMap)
	settings := settingsWithSeed(1)
	c.gradeAndWant("class", Run{Settings: settings}, "student-a", "student-b")

	longer := func(settings Settings) Settings {
		settings.StartTime = time.Hour
		return settings
	}
	run := Run{Settings: longer(settings), Override: longer}
	c.gradeAndWant("class/student-a", run, "student-a")
	if strings.Contains(c.read("marks/term.json"), "start_time") {
		t.Error("one student's settings became the term's")
	}
	c.gradeAndWant("class", run, "student-b")
	c.want("marks/term.json", "start_time")
}

func TestAStoppedRunResumes(t *testing.T) {
	c := newClassroom(t)
	var names []string
	for _, letter := range "abcdefghijklmnopqrstuvwx" {
		names = append(names, "student-"+string(letter))
		c.write("class/student-"+string(letter)+"/maps/custom_map.txt", ownMap)
	}
	ctx, stop := context.WithCancel(t.Context())
	_, err := c.grade(ctx, "class", Run{Settings: settingsWithSeed(1), Done: func(*Sheet, bool) { stop() }})
	if !errors.Is(err, context.Canceled) || len(c.marked) == 0 || len(c.marked) == len(names) {
		t.Fatalf("it marked %q, and ended with %v", c.marked, err)
	}
	c.gradeAndWant("class", Run{Settings: settingsWithSeed(1)}, names[len(c.marked):]...)
	c.want("marks/grades.csv", "students/024-student-x.html")
}

func TestAMachineWithoutACompilerCostsNoMark(t *testing.T) {
	t.Setenv("PATH", "")
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	c := newClassroom(t)
	c.write("class/student-a/maps/custom_map.txt", ownMap)
	c.write("class/student-b/src/controllers/ai_controller_1_1.cpp", "class A : public Controller {};")
	_, err := c.grade(t.Context(), "class", Run{Settings: settingsWithSeed(1)})
	if sheet := c.read("marks/grades.csv"); !machine.Failed(err) || strings.Contains(sheet, "student-b") {
		t.Errorf("it ended with %v, and wrote\n%s", err, sheet)
	}
	c.want("marks/grades.csv", "student-a,5,")
}

func TestAReleasedRowOfAPlatformIsTheSameStudent(t *testing.T) {
	const folder = "Student A_12_assignsubmission_file_"
	released := string(testkit.Must(os.ReadFile(filepath.Join(testkit.Root(), "testdata/release-1/grades.csv"))))
	c := newClassroom(t)
	c.write("marks/grades.csv", strings.Replace(released, "\nann,30,,", "\n"+folder+",30,9,", 1))
	c.write("marks/students/002-ann-ai2-1.json", "a game of the earlier hand-in")
	c.write("class/"+folder+"/game/maps/custom_map.txt", ownMap)
	c.gradeAndWant("class", Run{Settings: settingsWithSeed(1)}, "Student A_12")
	c.want("marks/grades.csv", "\nStudent A_12,5,9,5,")
	if sheet := c.read("marks/" + gradebook.SheetFile); strings.Count(sheet, "\n") != 3 {
		t.Errorf("the sheet is\n%s", sheet)
	}
	if _, err := os.Stat(filepath.Join(c.dir, "marks/students/002-ann-ai2-1.json")); err == nil {
		t.Error("the earlier game is still there")
	}
}

func TestFoldersThatAreRefused(t *testing.T) {
	cases := []struct{ file, text, want string }{
		{"index.html", "a tournament's report", "not a page of marks"},
		{"term.json", `{"format": "botcade-marks", "version": 2}`, "newer botcade"},
		{"term.json", `{"format": "botcade-marks", "version": 1, "settings": {"rules": 99}}`, "newer botcade"},
		{"term.json", `{"format": "botcade-ma`, "term.json is damaged"},
		{"teacher/001-a.json", "{}", "001-a.json is damaged"},
	}
	for _, test := range cases {
		c := newClassroom(t)
		c.write(test.file, test.text)
		_, err := OpenTerm(c.dir)
		testkit.WantError(t, err, test.want)
	}

	dir := t.TempDir()
	first := testkit.Must(OpenTerm(dir))
	_, err := OpenTerm(dir)
	testkit.WantError(t, err, "another botcade")
	testkit.Check(t, first.Close())
}

func TestATermThatNamesNoRulesKeepsTheFirst(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, os.CopyFS(dir, os.DirFS("testdata/term-1")))
	term := testkit.Must(OpenTerm(dir))
	defer func() { testkit.Check(t, term.Close()) }()
	settings, _ := term.Settings()
	version, begun := term.RulesVersion()
	if version != 1 || !begun || settings.Series().Rules().Version != 1 {
		t.Errorf("it has version %d, and plays under %d", version, settings.Series().Rules().Version)
	}
	named := settings
	named.Rules = 1
	if differences := named.DifferencesFrom(settings); len(differences) > 0 {
		t.Errorf("naming the version makes %q", differences)
	}
}

func TestATermOfVersion1OpensWhole(t *testing.T) {
	c := newClassroom(t)
	testkit.Check(t, os.CopyFS(filepath.Join(c.dir, "marks"), os.DirFS("testdata/term-1")))
	c.write("late/student-b/maps/custom_map.txt", ownMap)
	c.gradeAndWant("late", Run{Settings: settingsWithSeed(1)}, "student-b")
	c.want("marks/grades.csv", "student-a,17,8,5,0,12,")
	c.want("marks/students/001-student-a.html", "25 <small>of 130")
	c.want("marks/students/001-student-a.html", "Watch game 1 from decision")
	c.want("marks/index.html", "students/002-student-b.html")
}

func TestOneStudentNeverTakesAnothersRow(t *testing.T) {
	c := newClassroom(t)
	run := Run{Settings: settingsWithSeed(1)}
	c.write("class/hw_2021_1001_a/maps/custom_map.txt", ownMap)
	c.gradeAndWant("class", run, "hw_2021_1001_a")
	c.write("more/hw_2021_1002_b/maps/custom_map.txt", "no map")
	c.gradeAndWant("more", run, "hw_2021_1002_b")
	c.want("marks/grades.csv", "hw_2021_1001_a,5,")

	c.write("late/maps/custom_map.txt", ownMap)
	_, err := c.grade(t.Context(), "late", run)
	testkit.WantError(t, err, "name it after the student")
}

func TestMarksOutlastAHandInThatCannotBeRead(t *testing.T) {
	c := newClassroom(t)
	run := Run{Settings: settingsWithSeed(1)}
	c.write("class/student-a/maps/custom_map.txt", ownMap)
	c.write("again/student-a.zip", "cut short")
	c.gradeAndWant("class", run, "student-a")
	c.gradeAndWant("again", run)
	c.want("marks/grades.csv", "student-a,5,")
	c.want("marks/grades.csv", "the latest cannot be read")
	c.want("marks/students/001-student-a.html", "for your earlier hand-in")
	c.gradeAndWant("class", run)
	if strings.Contains(c.read("marks/grades.csv"), "cannot be read") {
		t.Error("the flag has stayed")
	}
}

func TestAnUnreadHandInHasNoFinalUntilItsTotalIsTyped(t *testing.T) {
	c := newClassroom(t)
	run := Run{Settings: settingsWithSeed(1)}
	c.write("class/student-a.zip", "cut short")
	c.gradeAndWant("class", run, "student-a")
	c.write("marks/grades.csv", strings.Replace(c.read("marks/grades.csv"), "student-a,,,,", "student-a,,9,5,", 1))
	c.gradeAndWant("class", run)
	c.want("marks/grades.csv", "student-a,,9,5,")
	c.want("marks/grades.csv", ".html,\n")
	c.write("marks/grades.csv", strings.Replace(c.read("marks/grades.csv"), "student-a,,", "student-a,70,", 1))
	c.gradeAndWant("class", run)
	c.want("marks/students/001-student-a.html", "gave <b>79</b> marks")
}

func TestAnEarlierTotalThatIsTypedIsNotUndoneInSilence(t *testing.T) {
	c := newClassroom(t)
	run := Run{Settings: settingsWithSeed(1)}
	c.write("class/student-a/maps/custom_map.txt", ownMap)
	c.gradeAndWant("class", run, "student-a")
	c.write("class/student-a/maps/custom_map.txt", "no map")
	c.gradeAndWant("class", run, "student-a")
	earlierSums := strings.NewReplacer("student-a,0,", "student-a,5,", ".html,0", ".html,5")
	c.write("marks/grades.csv", earlierSums.Replace(c.read("marks/grades.csv")))
	c.gradeAndWant("class", run)
	c.want("marks/index.html", "type the marks of its parts")
}

func TestForgettingAStudent(t *testing.T) {
	c := newClassroom(t)
	run := Run{Settings: settingsWithSeed(1)}
	c.write("class/student-a/maps/custom_map.txt", ownMap)
	c.write("class/student-b/maps/custom_map.txt", ownMap)
	c.gradeAndWant("class", run, "student-a", "student-b")
	run.Forget = []string{"student-a", "student-z"}
	_, err := c.grade(t.Context(), "class/student-b", run)
	testkit.WantError(t, err, `no hand-in called "student-z"`)
	run.Forget = []string{"student-a"}
	c.gradeAndWant("class/student-b", run)
	left := testkit.Must(filepath.Glob(c.dir + "/marks/*/001-*"))
	if len(left) > 0 || strings.Contains(c.read("marks/grades.csv")+c.read("marks/index.html"), "student-a") {
		t.Errorf("the files %q or the row are left", left)
	}
}

func TestABrokenStaffBotGivesNoMarksAway(t *testing.T) {
	testkit.Need(t, "false")
	broken := testkit.Must(entry.Resolve(t.Context(), pacmandef.Game, "broken", "exec:false", entry.Config{}))
	judge := testkit.Must(rubric.New(t.Context(), settingsWithSeed(1).Series(), []*referee.Entrant{broken, broken}))
	student := testkit.Must(entry.Resolve(t.Context(), pacmandef.Game, "random", "random", entry.Config{}))
	if _, err := judge.MarkAI(t.Context(), homework.AI22, student.Seater); !machine.Failed(err) {
		t.Errorf("it ended with %v", err)
	}
}

func TestTheFirstDownloadDoesNotUndoALaterHandIn(t *testing.T) {
	c := newClassroom(t)
	run := Run{Settings: settingsWithSeed(1)}
	c.write("class/student-a/maps/custom_map.txt", "no map")
	c.write("again/student-a/maps/custom_map.txt", ownMap)
	c.gradeAndWant("class", run, "student-a")
	c.gradeAndWant("again", run, "student-a")
	outcome := c.gradeAndWant("class", run)
	c.want("marks/grades.csv", "student-a,5,")
	if !strings.Contains(strings.Join(outcome.Remarks, "\n"), "newer work") {
		t.Errorf("the remarks are %q", outcome.Remarks)
	}
	c.gradeAndWant("class/student-a", run, "student-a")
	c.want("marks/grades.csv", "student-a,0,")
}
