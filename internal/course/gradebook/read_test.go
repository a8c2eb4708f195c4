package gradebook

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/testkit"
)

func TestASheetAsSpreadsheetsSaveIt(t *testing.T) {
	t.Parallel()
	const header = releasedHeader + ",final\n"
	const plain = header +
		"'=小明,12.5,8.5,5,,7.5,,,,,,,,,students/=小明.html,12.5\n" +
		"00123,6,,5,,1,,,,,,,,,students/00123.html,6\n" +
		"202612345678,6,,5,,1,,,,,,,,,students/202612345678.html,6\n"
	semicolons := strings.NewReplacer(",", ";", ".5", ",5").Replace(plain)
	forms := testkit.AsSaved(plain)
	for name, text := range map[string]string{
		"semicolons":         semicolons,
		"a sep line":         "sep=;\n" + semicolons,
		"tabs":               strings.ReplaceAll(plain, ",", "\t"),
		"quoted commas":      strings.NewReplacer("7.5", `"7,5"`, "8.5", `"8,50"`).Replace(plain),
		"fixed decimals":     strings.ReplaceAll(plain, ",5,", ",5.00,"),
		"wide digits":        strings.Replace(plain, "8.5", "８．５", 1),
		"no apostrophes":     strings.ReplaceAll(plain, "'", ""),
		"names made numbers": strings.NewReplacer("00123,", "123,", "202612345678,", "2.02612E+11,").Replace(plain),
		"empty cells":        strings.ReplaceAll(plain, "\n", ",,\n,,,\n"),
		"capitals":           strings.Replace(plain, header, strings.ToUpper(header), 1),
	} {
		forms[name] = []byte(text)
	}
	for form, data := range forms {
		t.Run(form, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			run(t, dir, handIn("=小明", 7.5), handIn("00123", 1), handIn("202612345678", 1))
			write(t, dir, SheetFile, string(data))
			book := run(t, dir)
			want := strings.Replace(plain, "html,12.5", "html,21", 1)
			if diff := cmp.Diff(want, read(dir, SheetFile)); diff != "" {
				t.Error(diff)
			}
			typed := map[string]bool{}
			for _, line := range book.Lines() {
				maps.Copy(typed, line.Typed)
			}
			if len(typed) != 1 {
				t.Errorf("these pass for typed: %v", typed)
			}
			wantRemarks(t, book)
		})
	}
}

func TestTheCopyForExcelKeepsItsSemicolons(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run(t, dir, handIn("a", 7.5))
	sheet := openSheet(dir, ExcelFile).set("a", "screenshot", "0,25").set("a", "seen", "12.10")
	sheet.separator = ';'
	sheet.save(t)
	run(t, dir)
	run(t, dir)
	const want = "\na;12,5;0,25;5;;7,5;;;;;;;;;students/a.html;12,75;12.10\n"
	if got := read(dir, ExcelFile); !strings.HasSuffix(got, want) {
		t.Errorf("the copy for Excel is %q", got)
	}
	wantCells(t, dir, "a", cells{"final": "12.75", "seen": "12.10"})
}

func TestColumnsWithoutNamesOfTheirOwnAreKept(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	run(t, dir, handIn("a", 1))
	write(t, dir, SheetFile, "Spring term\n\n"+releasedHeader+",notes,notes,\na,,,,,,,,,,,,,,students/a.html,w,x,y,z\n")
	book := run(t, dir)
	wantCells(t, dir, "a", cells{"notes": "w", "notes 2": "x", "column 18": "y", "column 19": "z", "final": "6"})
	wantRemarks(t, book, `above the header of grades.csv was left out: "Spring term"`)
}

func TestASheetThatCannotBeReadIsLeftAlone(t *testing.T) {
	t.Parallel()
	const header = "name,screenshot,page,final\n"
	for cause, text := range map[string]string{
		`no header line with the columns "name" and "page"`: "name,screenshot\na,8\n",
		`save it as "CSV UTF-8"`:                            header + "a,sch\xf6n,students/a.html,\n",
		"line 2: letters were lost":                         header + "??,8,students/??.html,\n",
		`line 2: the page is under "final"`:                 header + "a,7,5,students/a.html,\n",
		"lines 2 and 3 both have the page":                  header + "a,,students/a.html,\nb,,students/a.html,\n",
		"must be in quotes":                                 header + "a,\"8,students/a.html,\n",
		"larger than 16 MB":                                 header + strings.Repeat(" ", maxFileBytes),
		"more than 20000 rows":                              header + strings.Repeat("x\n", maxRows+1),
	} {
		dir := t.TempDir()
		book := run(t, dir, handIn("a", 1))
		other := read(dir, SheetFile)
		write(t, dir, ExcelFile, text)
		book.Put(handIn("b", 2))
		testkit.WantError(t, book.Save(), cause)
		_, err := Open(dir, courseColumns)
		testkit.WantError(t, err, ExcelFile)
		if read(dir, ExcelFile) != text || read(dir, SheetFile) != other {
			t.Errorf("%s: a sheet was written over", cause)
		}

		write(t, dir, ExcelFile, header+"a,8,students/a.html,\n")
		testkit.Check(t, book.Save())
		wantCells(t, dir, "a", cells{"final": "14"})
		wantNames(t, dir, "a", "b")
	}
}

func releasedSheet() string {
	return read(testkit.Root(), "testdata/release-1/grades.csv")
}

func TestAReleasedSheetOpensWhole(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, SheetFile, releasedSheet())
	before := openSheet(dir, SheetFile).set("ann", "screenshot", "8")
	before.save(t)

	book := run(t, dir, handIn("late", 1))
	after := openSheet(dir, SheetFile)
	for i, row := range before.rows {
		if diff := cmp.Diff(row, after.rows[i][:len(row)]); diff != "" {
			t.Error(diff)
		}
	}
	wantCells(t, dir, "ann", cells{"final": "38"})
	wantCells(t, dir, "'=bob", cells{"final": ""})
	wantRemarks(t, book, "=bob: the marks are from an earlier run that could not read the hand-in")

	rows := book.Rows()
	if rows[0].Name != "=bob" || rows[1].Marks["ai1-1"] != 20 || len(rows[1].Flags) != 2 {
		t.Fatalf("the rows are %v", rows)
	}
	book = run(t, dir,
		Row{Name: "=bob", Page: rows[0].Page, Problem: "it is a RAR file"},
		Row{Name: "ann", Page: rows[1].Page, Marks: map[string]float64{"ai1-1": 2}})
	wantCells(t, dir, "'=bob", cells{"total": "", "map": "", "problem": "it is a RAR file"})
	wantCells(t, dir, "ann", cells{"total": "2", "final": "10", "flags": ""})
	wantRemarks(t, book)
}

func TestChangesToAReleasedSheet(t *testing.T) {
	t.Parallel()
	t.Run("a person's marks that are in the total count once", func(t *testing.T) {
		dir := t.TempDir()
		write(t, dir, SheetFile, releasedSheet())
		openSheet(dir, SheetFile).set("ann", "screenshot", "8").set("ann", "total", "38").save(t)
		run(t, dir)
		wantCells(t, dir, "ann", cells{"total": "30", "final": "38"})
	})
	t.Run("a total that does not add up is kept and pointed out", func(t *testing.T) {
		dir := t.TempDir()
		write(t, dir, SheetFile, releasedSheet())
		openSheet(dir, SheetFile).set("ann", "total", "15").save(t)
		wantRemarks(t, run(t, dir), "=bob", "ann: total stays 15 as in the sheet, where botcade makes it 30")
	})
	t.Run("the other copy shows which mark was changed", func(t *testing.T) {
		dir := t.TempDir()
		write(t, dir, SheetFile, releasedSheet())
		write(t, dir, ExcelFile, "\ufeff"+releasedSheet())
		openSheet(dir, SheetFile).set("ann", "ai1-2", "15").save(t)
		makeOlder(t, dir, SheetFile)
		run(t, dir, Row{Name: "ann", Page: "students/002-ann.html", Marks: map[string]float64{"map": 5, "ai1-2": 0}})
		wantCells(t, dir, "ann", cells{"ai1-2": "15", "total": "20"})
	})
}

func TestAStoredGradebookOfVersion1Opens(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testkit.Check(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "version-1"))))
	book := run(t, dir, handIn("student-a", 20))
	wantCells(t, dir, "student-a", cells{"screenshot": "8", "map": "4", "final": "32", "ID": "1001", "notes": "seen"})
	wantRemarks(t, book, "Student B (1002)", "map stays 4")
}

func TestAStateThatCannotBeUsedIsRefused(t *testing.T) {
	t.Parallel()
	for text, cause := range map[string]string{
		`{"version":2,"rows":"of another shape"}`: "needs a newer botcade",
		`{"version":1,"rows":[`:                   "damaged",
		`{"version":1,"files":{},"rows":[null]}`:  "a part of it is missing",
	} {
		dir := t.TempDir()
		write(t, dir, stateFile, text)
		_, err := Open(dir, courseColumns)
		testkit.WantError(t, err, cause)
	}
}

// FuzzSheet checks that any sheet is either refused, or written in a form that reads back with the same cells.
func FuzzSheet(f *testing.F) {
	f.Add([]byte(releasedSheet()))
	f.Add([]byte("title\r\nNAME;page;;x;x\r\n'=a;students/a.html;\"1,5\";-1;'\r\nb\r\nb"))
	f.Fuzz(func(t *testing.T, data []byte) {
		book := &Book{columns: courseColumns, state: &state{Files: map[string]fileState{}}}
		file, err := book.parseSheet(data)
		if err != nil {
			return
		}
		book.adoptRows([]*sheetFile{file})
		book.merge([]*sheetFile{file})
		book.arrange()
		again, err := book.parseSheet(testkit.Must(book.formatSheet(SheetFile)))
		testkit.Check(t, err)
		if len(again.rows) != len(file.rows) {
			t.Fatalf("%d rows became %d", len(file.rows), len(again.rows))
		}
		for i, line := range book.lines {
			for column, text := range line.Cells {
				if got := again.rows[i][column]; !isSame(got, text) {
					t.Errorf("%q under %q reads back as %q", text, column, got)
				}
			}
		}
	})
}
