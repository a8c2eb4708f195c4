package gradebook

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/testkit"
)

const (
	canvasRoster = `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Alpha, Student",101,B09001,salpha,One,9.00,90
"Beta, Twin",102,B09002,tbeta,One,8.00,80
"Beta, Twin",103,B09003,tbeta2,Two,7.00,70
`
	moodleRoster = "\ufeff" + `Identifier,"Full name","Email address",Grade,"Maximum Grade","Feedback comments"
"Participant 501","Student Álpha",a@example.edu,,120.00,
"Participant 502","Twin Beta",b@example.edu,,120.00,
"Participant 503","Twin Beta",b2@example.edu,50.00,120.00,
`
	gradescopeRoster = `First Name,Last Name,SID,Email,Submission ID
Student,Alpha,0042001,student.alpha@example.edu,900001
Other Student,Alpha,0042002,other@example.edu,900002
`
	plainRoster  = "Spring term\n\nname;student number\nStudent Alpha;1\nStudent Beta;2\n學生甲;3\n"
	germanRoster = "Vorname;Name;Matrikelnummer\nStudent;Alpha;4711\nZweiter;Alpha;4712\n"
)

func TestHandInsAreMatchedWithoutGuessing(t *testing.T) {
	t.Parallel()
	tests := []struct{ roster, handIn, want string }{
		{canvasRoster, "alphastudent_101_5550_game", "Alpha, Student (101)"},
		{canvasRoster, "betatwin_LATE_103_5551_my_game-1", "Beta, Twin (103)"},
		{canvasRoster, "betatwin_103", "Beta, Twin (103)"},
		{canvasRoster, "newname_101", "Alpha, Student (101)"},
		{canvasRoster, "alphastudent_101_5550_B09002", "Alpha, Student (101)"},
		{canvasRoster, "alphastudent_102", "Alpha, Student (101) | Beta, Twin (102)"},
		{canvasRoster, "stranger_999_101_game", ""},
		{canvasRoster, "homework_101", ""},
		{canvasRoster, "Student Alpha", "Alpha, Student (101)"},
		{canvasRoster, "twin-beta", "Beta, Twin (102) | Beta, Twin (103)"},
		{canvasRoster, "twin-beta b09003", "Beta, Twin (103)"},
		{canvasRoster, "hw2_b09002_final", "Beta, Twin (102)"},
		{canvasRoster, "B09001_B09002", "Alpha, Student (101) | Beta, Twin (102)"},
		{canvasRoster, "B090011", ""},
		{canvasRoster, "tbeta2", "Beta, Twin (103)"},
		{canvasRoster, "Homework 1_salpha", "Alpha, Student (101)"},
		{canvasRoster, "Points Possible", ""},
		{moodleRoster, "Student A\u0301lpha_501_assignsubmission_file_", "Student Álpha (Participant 501)"},
		{moodleRoster, "Twin Beta_503_assignsubmission_file", "Twin Beta (Participant 503)"},
		{moodleRoster, "Twin Beta_502", "Twin Beta (Participant 502)"},
		{moodleRoster, "Participant_502", "Twin Beta (Participant 502)"},
		{moodleRoster, "Twin Beta_777", "Twin Beta (Participant 502) | Twin Beta (Participant 503)"},
		{moodleRoster, "student_alpha", "Student Álpha (Participant 501)"},
		{moodleRoster, "B2@example.edu", "Twin Beta (Participant 503)"},
		{gradescopeRoster, "submission_900002", "Other Student Alpha (0042002)"},
		{gradescopeRoster, "42001", "Student Alpha (0042001)"},
		{gradescopeRoster, "student.alpha", "Student Alpha (0042001)"},
		{gradescopeRoster, "other_student_alpha", "Other Student Alpha (0042002)"},
		{gradescopeRoster, "third_student_alpha", ""},
		{gradescopeRoster, "Alpha", ""},
		{gradescopeRoster, "alphastudent_123_456_game", "Student Alpha (0042001)"},
		{plainRoster, "2", "Student Beta (2)"},
		{plainRoster, "homework_2", ""},
		{plainRoster, "Student Alpha_2", "Student Alpha (1)"},
		{plainRoster, "學生甲_hw2", "學生甲 (3)"},
		{plainRoster, "", ""},
		{"section,id,student\nOne,102.0,Twin Beta\nOne,103.0,Twin Beta\n", "betatwin_103", "Twin Beta (103.0)"},
		{germanRoster, "alpha_zweiter", "Zweiter Alpha (4712)"},
	}
	for _, test := range tests {
		var labels []string
		r := newRoster(testkit.Must(parseRoster([]byte(test.roster))), nil)
		for _, s := range r.candidates(test.handIn) {
			labels = append(labels, s.label)
		}
		if got := strings.Join(labels, " | "); got != test.want {
			t.Errorf("%q may be %q, want %q", test.handIn, got, test.want)
		}
	}
}

func runWithRoster(t *testing.T, dir, roster string, rows ...Row) *Book {
	t.Helper()
	book := open(t, dir)
	testkit.Check(t, book.UseRoster(write(t, t.TempDir(), "roster.csv", roster)))
	for _, row := range rows {
		book.Put(row)
	}
	testkit.Check(t, book.Save())
	return book
}

func TestAMissingStudentHasARowUntilTheHandInComes(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	book := runWithRoster(t, dir, plainRoster, handIn("student_alpha", 10), handIn("stranger", 1))
	wantRemarks(t, book, "stranger matches nobody", "2 of the roster's 3: Student Beta (2); 學生甲 (3).")
	wantCells(t, dir, "student_alpha", cells{"roster name": "Student Alpha", "student number": "1"})
	wantCells(t, dir, "Student Beta", cells{"total": "", "final": "", "problem": "no hand-in", "student number": "2"})
	if line := book.Lines()[1]; line.Student != "Student Beta (2)" || line.Page != "" {
		t.Errorf("the missing student's line is %v", line)
	}

	leftOpen := openSheet(dir, SheetFile).set("Student Beta", "notes", "ill")
	leftOpen.save(t)
	run(t, dir, handIn("beta_student", 20))
	leftOpen.set("Student Beta", "screenshot", "8").save(t)
	run(t, dir)
	wantNames(t, dir, "beta_student", "stranger", "student_alpha", "學生甲")
	wantCells(t, dir, "beta_student", cells{"notes": "ill", "final": "33", "problem": "", "student number": "2"})
}

func TestANewRosterKeepsRowsThatWereTypedIn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	runWithRoster(t, dir, plainRoster)
	openSheet(dir, SheetFile).set("Student Beta", "final", "40").save(t)
	runWithRoster(t, dir, "ID,Name\n1,Student Alpha\n")
	wantNames(t, dir, "Student Alpha", "Student Beta")
	wantCells(t, dir, "Student Beta", cells{"final": "40"})
	if header, _, _ := strings.Cut(read(dir, SheetFile), "\n"); header != releasedHeader+",final,ID,Name" {
		t.Errorf("the header is %s", header)
	}
}

func TestTheTeacherSettlesWhoseAHandInIs(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	book := runWithRoster(t, dir, canvasRoster, handIn("twin beta", 10), handIn("salpha", 1), handIn("B09001", 2))
	wantRemarks(t, book,
		"twin beta could be Beta, Twin (102) or Beta, Twin (103). Type the student's ID in its row.",
		"Alpha, Student (101) has 2 rows", "No hand-in was found for 2")
	if got := read(dir, ImportFile); strings.Count(got, ",\n") != 3 {
		t.Errorf("a mark was guessed:\n%s", got)
	}

	openSheet(dir, SheetFile).set("twin beta", "ID", "103").set("salpha", "ID", "-").save(t)
	wantRemarks(t, run(t, dir), "1 of the roster's 3: Beta, Twin (102).")
	const want = `Student,ID,SIS User ID,SIS Login ID,Section,Pacman
Points Possible,,,,,120
"Alpha, Student",101,B09001,salpha,One,7
"Beta, Twin",102,B09002,tbeta,One,
"Beta, Twin",103,B09003,tbeta2,Two,15
`
	if diff := cmp.Diff(want, read(dir, ImportFile)); diff != "" {
		t.Error(diff)
	}
}

func TestTheFileToImportHasThePlatformsLayout(t *testing.T) {
	t.Parallel()
	tests := map[string]struct{ roster, column, want string }{
		"Moodle's worksheet": {
			roster: moodleRoster, column: "Feedback comments",
			want: `Identifier,Full name,Email address,Grade,Maximum Grade,Feedback comments
Participant 501,Student Álpha,a@example.edu,12.5,120.00,typed
Participant 502,Twin Beta,b@example.edu,,120.00,
Participant 503,Twin Beta,b2@example.edu,50.00,120.00,
`,
		},
		"Canvas with points of its own": {
			roster: "Student,ID,Section,Quiz (7),Pacman (8)\n  Points Possible,,,5,50\n\"Alpha, Student\",101,One,1,\n",
			column: "Quiz (7)",
			want:   "Student,ID,Section,Pacman (8)\nPoints Possible,,,50\n\"Alpha, Student\",101,One,12.5\n",
		},
		"Canvas with the assignment": {
			roster: "Student,ID,Section,Quiz (7),Pacman (8)\n\"Alpha, Student\",101,One,1,\n", column: "Quiz (7)",
			want: "Student,ID,Section,Pacman (8)\nPoints Possible,,,120\n\"Alpha, Student\",101,One,12.5\n",
		},
		"a plain list": {
			roster: "name;total\nStudent Alpha;1\n=1+1;2\n", column: "notes",
			want: "name,total,Pacman\nStudent Alpha,1,12.5\n'=1+1,2,\n",
		},
	}
	for name, test := range tests {
		dir := t.TempDir()
		runWithRoster(t, dir, test.roster, handIn("student alpha", 7.5))
		openSheet(dir, SheetFile).set("student alpha", test.column, "typed").save(t)
		run(t, dir)
		if diff := cmp.Diff(test.want, read(dir, ImportFile)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestARosterAsEditorsSaveIt(t *testing.T) {
	t.Parallel()
	want := testkit.Must(parseRoster([]byte(canvasRoster)))
	forms := testkit.AsSaved(canvasRoster)
	// That form has tabs for the spaces inside the cells, which makes them other names.
	delete(forms, "tabs")
	for form, data := range forms {
		got, err := parseRoster(data)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v %s", form, err, diff)
		}
	}
}

func TestABadRosterIsRefused(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	book := open(t, dir)
	for text, cause := range map[string]string{
		"":                       "no header line",
		"Student Alpha,1\n":      `a column such as "Name"`,
		"Name,ID\n":              "lists no students",
		"PK\x03\x04\x14\x00\x06": `save it as "CSV UTF-8"`,
	} {
		testkit.WantError(t, book.UseRoster(write(t, dir, "roster.csv", text)), cause)
	}
	testkit.WantError(t, book.UseRoster(filepath.Join(dir, "absent.csv")), "absent.csv")
}

// FuzzRoster checks that each student of any roster can be told from the others.
func FuzzRoster(f *testing.F) {
	for _, roster := range []string{canvasRoster, moodleRoster, plainRoster, "name,x\na #3,0\na,1\na,2\n"} {
		f.Add([]byte(roster), "a_1_2_b")
	}
	f.Fuzz(func(t *testing.T, data []byte, name string) {
		rows, err := parseRoster(data)
		if err != nil {
			return
		}
		r := newRoster(rows, nil)
		isTaken := map[string]bool{}
		for _, s := range r.students {
			if isTaken[s.label] {
				t.Errorf("two students are %q", s.label)
			}
			isTaken[s.label] = true
		}
		if found := r.candidates(name); len(found) > len(r.students) {
			t.Errorf("%q may be %d of %d students", name, len(found), len(r.students))
		}
	})
}
