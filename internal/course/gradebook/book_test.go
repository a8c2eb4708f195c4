package gradebook

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/testkit"
)

func TestTheSheetKeepsTheReleasedColumns(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "new")
	flagged := handIn("a", 7.5)
	flagged.Flags = []string{"one", "two"}
	unread := handIn("=b", 0)
	unread.Problem = "it is a RAR file"
	run(t, dir, flagged, unread)

	want := releasedHeader + ",final\n" +
		"'=b,,,,,,,,,,,,,it is a RAR file,students/=b.html,\n" +
		"a,12.5,,5,,7.5,,,,,,,one; two,,students/a.html,12.5\n"
	if diff := cmp.Diff(want, read(dir, SheetFile)); diff != "" {
		t.Error(diff)
	}
	if got := read(dir, ExcelFile); got != "\ufeff"+want {
		t.Errorf("the copy for Excel is %q", got)
	}
}

func TestTypingSurvivesNewMarks(t *testing.T) {
	t.Parallel()
	tests := map[string]struct {
		typed, want cells
		remarks     []string
	}{
		"a person's marks": {
			typed: cells{"screenshot": "0.1", "originality1-2": "0,2"},
			want:  cells{"total": "25", "final": "25.3", "originality1-2": "0.2"},
		},
		"an automatic mark": {
			typed: cells{"ai1-1": "15"}, want: cells{"ai1-1": "15", "total": "20", "final": "20"},
			remarks: []string{"a: ai1-1 stays 15 as in the sheet, where botcade makes it 20"},
		},
		"the total": {
			typed: cells{"total": "3", "screenshot": "1"}, want: cells{"total": "3", "final": "4"},
			remarks: []string{"total stays 3"},
		},
		"the final mark": {
			typed: cells{"final": "0"}, want: cells{"total": "25", "final": "0"}, remarks: []string{"final stays 0"},
		},
		"sums that are only brought up to date": {
			typed: cells{"map": "4", "screenshot": "8", "total": "14", "final": "22"},
			want:  cells{"total": "24", "final": "32"}, remarks: []string{"map stays 4"},
		},
		"no number": {
			typed: cells{"screenshot": "8?"}, want: cells{"screenshot": "8?", "total": "25", "final": ""},
			remarks: []string{`screenshot is "8?", which is not a number`},
		},
		"what Go alone takes for a number": {
			typed: cells{"skin": "NaN"}, want: cells{"total": "", "final": ""}, remarks: []string{"not a number"},
		},
		"too many": {
			typed: cells{"screenshot": "80"}, want: cells{"final": "105"}, remarks: []string{"maximum of 10"},
		},
		"too few": {
			typed: cells{"screenshot": "-2"}, want: cells{"screenshot": "-2", "final": "23"},
			remarks: []string{"below 0"},
		},
		"text": {
			typed: cells{"flags": "seen", "notes": "one, \"two\"\nthree", "Final": "B", "sum": "=1+1"},
			want:  cells{"flags": "seen", "notes": "one, \"two\"\nthree", "Final": "B", "sum": "'=1+1", "final": "25"},
		},
		"a cleared mark and page": {
			typed: cells{"ai1-1": "", "page": "", "screenshot": "1"},
			want:  cells{"ai1-1": "20", "page": "students/a.html", "final": "26"},
		},
	}
	for name, test := range tests {
		for _, file := range sheetFiles {
			t.Run(name+" in "+file, func(t *testing.T) {
				t.Parallel()
				dir := t.TempDir()
				run(t, dir, handIn("a", 10))
				sheet := openSheet(dir, file)
				for column, text := range test.typed {
					sheet.set("a", column, text)
				}
				sheet.save(t)
				run(t, dir, handIn("a", 20))
				book := run(t, dir, handIn("late", 1))
				wantNames(t, dir, "a", "late")
				wantCells(t, dir, "a", test.want)
				wantRemarks(t, book, test.remarks...)
			})
		}
	}
}

func TestACellGoesBackToBotcade(t *testing.T) {
	t.Parallel()
	for _, column := range []string{"ai1-1", "total", "final", "screenshot", "notes"} {
		for _, retype := range []bool{false, true} {
			dir := t.TempDir()
			run(t, dir, handIn("a", 10))
			original := openSheet(dir, SheetFile).set("a", "notes", "").get("a", column)
			openSheet(dir, SheetFile).set("a", column, "3").save(t)
			run(t, dir)
			if !retype {
				original = ""
			}
			openSheet(dir, SheetFile).set("a", column, original).save(t)
			book := run(t, dir, handIn("a", 20))
			if line := book.Lines()[0]; len(line.Typed) > 0 || line.Cells["final"] != "25" {
				t.Errorf("with %q under %s, the line is %v", original, column, line)
			}
		}
	}
}

func TestASheetLeftOpenBringsNoOldMarksBack(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	unread := handIn("c", 0)
	unread.Problem = "it is damaged"
	book := run(t, dir, handIn("a", 0), handIn("b", 20), unread)
	sheet := openSheet(dir, ExcelFile)

	swapped := handIn("b", 5)
	swapped.Marks["map"] = 20
	for _, row := range []Row{handIn("a", 10), handIn("a", 20), swapped, handIn("c", 1), handIn("late", 1)} {
		book.Put(row)
		testkit.Check(t, book.Save())
	}
	for _, marks := range []string{"8", "9", ""} {
		sheet.set("a", "screenshot", marks).save(t)
		testkit.Check(t, book.Save())
		wantCells(t, dir, "a", cells{"ai1-1": "20", "total": "25", "screenshot": marks})
		wantCells(t, dir, "b", cells{"ai1-1": "5", "map": "20"})
		wantCells(t, dir, "c", cells{"problem": "", "final": "6"})
		wantNames(t, dir, "a", "b", "c", "late")
	}
	wantRemarks(t, book, "opened before some marks changed")
}

func TestTheTeacherCanPutOldMarksBack(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run(t, dir, Row{Name: "a", Page: "students/a.html", Marks: map[string]float64{"map": 0, "skin": 0, "ai1-1": 1}})
	run(t, dir, Row{Name: "a", Page: "students/a.html", Marks: map[string]float64{"map": 5, "skin": 5, "ai1-1": 9}})
	openSheet(dir, SheetFile).set("a", "map", "0").set("a", "skin", "0").set("a", "ai1-1", "1").save(t)
	run(t, dir)
	wantCells(t, dir, "a", cells{"total": "1"})
}

func TestBothFilesAreRead(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run(t, dir, handIn("a", 10))
	openSheet(dir, SheetFile).set("a", "screenshot", "1").set("a", "originality1-2", "2").save(t)
	openSheet(dir, ExcelFile).set("a", "screenshot", "4").set("a", "originality2-2", "8").save(t)
	makeOlder(t, dir, ExcelFile)
	loser := read(dir, ExcelFile)

	book := run(t, dir)
	wantCells(t, dir, "a", cells{"screenshot": "1", "final": "26"})
	wantRemarks(t, book, `screenshot was changed in both files. It is now "1" as in grades.csv`)
	copies := testkit.Must(filepath.Glob(filepath.Join(dir, earlierFolder, "grades-excel-*.csv")))
	if len(copies) != 1 || read("", copies[0]) != loser {
		t.Errorf("the copies %q do not hold what the teacher saved", copies)
	}
}

func TestRowsAndColumnsAreTheTeachersToArrange(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run(t, dir, handIn("c", 3), handIn("a", 1), handIn("D", 4))
	run(t, dir, handIn("b", 2))
	wantNames(t, dir, "a", "b", "c", "D")

	sheet := openSheet(dir, SheetFile).set("on paper", "ai1-1", "9")
	sheet.set("soon", "screenshot", "7").set("a", "notes", "x")
	slices.Reverse(sheet.rows[1:])
	for _, row := range sheet.rows {
		slices.Reverse(row)
	}
	sheet.save(t)
	run(t, dir)
	book := run(t, dir, handIn("late", 5), handIn("soon", 6))
	wantNames(t, dir, "soon", "on paper", "D", "c", "b", "a", "late")
	wantCells(t, dir, "on paper", cells{"final": "9", "page": ""})
	wantCells(t, dir, "soon", cells{"final": "18", "page": "students/soon.html"})
	if header, _, _ := strings.Cut(read(dir, SheetFile), "\n"); header != releasedHeader+",final,notes" {
		t.Errorf("the header is %s", header)
	}
	if rows := book.Rows(); len(rows) != 6 {
		t.Errorf("botcade's own rows are %v", rows)
	}

	// Only what the teacher added can be removed.
	sheet = openSheet(dir, SheetFile)
	sheet.rows = slices.Delete(sheet.rows, 1, 3)
	for i, row := range sheet.rows {
		sheet.rows[i] = slices.Concat(row[:2], row[4:len(row)-1])
	}
	sheet.save(t)
	book = run(t, dir)
	wantNames(t, dir, "D", "c", "b", "a", "late", "soon")
	wantCells(t, dir, "soon", cells{"screenshot": "7", "map": "5"})
	wantRemarks(t, book, `no column "screenshot"`, `no column "map"`,
		`The column "notes" is gone`, `The row "on paper" is gone`)
}

func TestSheetsThatWereRemovedComeBack(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run(t, dir, handIn("a", 10))
	openSheet(dir, SheetFile).set("a", "screenshot", "8").save(t)
	run(t, dir)
	want := read(dir, SheetFile)
	for _, name := range []string{SheetFile, ExcelFile, stateFile} {
		testkit.Check(t, os.Remove(filepath.Join(dir, name)))
		run(t, dir)
		if got := read(dir, SheetFile); got != want {
			t.Errorf("without %s, the sheet becomes %q", name, got)
		}
	}
}

func TestNothingIsWrittenWhenNothingHasChanged(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run(t, dir, handIn("a", 10))
	for _, name := range []string{SheetFile, ExcelFile, stateFile} {
		makeOlder(t, dir, name)
		before := testkit.Must(os.Stat(filepath.Join(dir, name)))
		run(t, dir, handIn("a", 10))
		if after := testkit.Must(os.Stat(filepath.Join(dir, name))); !after.ModTime().Equal(before.ModTime()) {
			t.Errorf("%s was written again", name)
		}
	}
}
