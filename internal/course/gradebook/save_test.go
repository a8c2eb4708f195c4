package gradebook

import (
	"os"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/botcade/botcade/internal/testkit"
)

// saveUntilKilled does Save's work up to a moment at which some number of the sheets have been replaced.
func saveUntilKilled(t testing.TB, book *Book, sheetsWritten int) {
	t.Helper()
	testkit.Check(t, book.beginSave())
	for _, name := range sheetFiles[:sheetsWritten] {
		testkit.Check(t, book.writeSheet(name))
	}
}

func TestAKillLosesNoTypingAndInventsNone(t *testing.T) {
	t.Parallel()
	for sheetsWritten := range len(sheetFiles) + 1 {
		for _, first := range sheetFiles {
			for _, second := range sheetFiles {
				dir := t.TempDir()
				run(t, dir, handIn("a", 1), handIn("b", 1))
				openSheet(dir, first).set("a", "screenshot", "8").set("b", "notes", "kept").save(t)
				book := open(t, dir)
				book.Put(handIn("a", 10))
				book.Put(handIn("late", 10))
				saveUntilKilled(t, book, sheetsWritten)

				openSheet(dir, second).set("a", "originality1-2", "2").save(t)
				book = run(t, dir, handIn("a", 20), handIn("late", 20))
				wantCells(t, dir, "a", cells{"ai1-1": "20", "final": "35"})
				wantCells(t, dir, "b", cells{"notes": "kept"})
				wantCells(t, dir, "late", cells{"final": "25"})
				if typed := book.Lines()[0].Typed; len(typed) != 2 {
					t.Errorf("killed after %d sheets, these pass for typed: %v", sheetsWritten, typed)
				}
			}
		}
	}
}

// A term of runs, kills and typing in either file ends with the last marks and the last typing in every row.
func TestAnyTermEndsWithTheRightSheet(t *testing.T) {
	t.Parallel()
	names := []string{"a", "b"}
	parent := t.TempDir()
	rapid.Check(t, func(r *rapid.T) {
		dir := testkit.Must(os.MkdirTemp(parent, ""))
		book := run(t, dir, handIn("a", 0), handIn("b", 0))
		want := map[string]cells{"a": {"ai1-1": "0"}, "b": {"ai1-1": "0"}}
		for step := range rapid.IntRange(1, 6).Draw(r, "steps") {
			sheet := openSheet(dir, rapid.SampledFrom(sheetFiles).Draw(r, "file"))
			name := rapid.SampledFrom(names).Draw(r, "typed for")
			column := rapid.SampledFrom([]string{"screenshot", "skin", "flags"}).Draw(r, "column")
			want[name][column] = strconv.Itoa(step + 1)
			sheet.set(name, column, want[name][column])
			isLeftOpen := rapid.Bool().Draw(r, "left open")
			if !isLeftOpen {
				sheet.save(t)
			}

			name = rapid.SampledFrom(names).Draw(r, "marked")
			marks := rapid.IntRange(0, 3).Draw(r, "marks")
			want[name]["ai1-1"] = strconv.Itoa(marks)
			book.Put(handIn(name, float64(marks)))
			if rapid.Bool().Draw(r, "killed") {
				saveUntilKilled(t, book, rapid.IntRange(0, 2).Draw(r, "sheets written"))
			} else {
				testkit.Check(t, book.Save())
			}
			if isLeftOpen {
				sheet.save(t)
			}
			book = run(t, dir)
		}
		for _, line := range book.Lines() {
			for column, text := range want[line.Name] {
				if line.Cells[column] != text || line.Typed["ai1-1"] {
					r.Fatalf("the line is %v, want %v", line, want[line.Name])
				}
			}
		}
	})
}

func TestNoTextOfAStudentsPassesForTyping(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var rows []Row
	texts := []string{"=1", "'=1", " -x", "\t@", "a\rb\r\nc", "\xff\x00", `"`, "a;b,c", " ", "''=", "+1", "1,50"}
	for i, text := range texts {
		rows = append(rows, Row{Name: text, Page: "students/" + strconv.Itoa(i) + ".html", Problem: text})
	}
	run(t, dir, rows...)
	write(t, dir, SheetFile, read(dir, SheetFile)+"\n")
	lines := run(t, dir).Lines()
	if len(lines) != len(texts) {
		t.Fatalf("%d rows became %d", len(texts), len(lines))
	}
	for _, line := range lines {
		if len(line.Typed) > 0 {
			t.Errorf("%q: these pass for typed: %v", line.Name, line.Typed)
		}
	}
}

func BenchmarkSaveOneMoreOf100(b *testing.B) {
	book := open(b, b.TempDir())
	for n := range 100 {
		book.Put(handIn(strconv.Itoa(n), 0))
	}
	marks := 0.0
	for b.Loop() {
		marks++
		book.Put(handIn("0", marks))
		testkit.Check(b, book.Save())
	}
}
