package report

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestCSVQuotesCellsAndDisarmsFormulas(t *testing.T) {
	writtenAs := map[string]string{
		"":           "",
		"plain":      "plain",
		"a=b":        "a=b",
		"小精靈":        "小精靈",
		"a,b":        `"a,b"`,
		`say "hi"`:   `"say ""hi"""`,
		"two\nlines": "\"two\nlines\"",
		"=1+1":       "'=1+1",
		"+1":         "'+1",
		"-1":         "'-1",
		"@SUM(1,2)":  `"'@SUM(1,2)"`,
		"  =1":       "'  =1",
		"\t=1":       "'\t=1",
	}
	path := filepath.Join(t.TempDir(), "table.csv")
	for cell, want := range writtenAs {
		row := []string{cell, "next"}
		if err := WriteCSV(path, [][]string{row}); err != nil {
			t.Fatal(err)
		}
		if got := string(testkit.Must(os.ReadFile(path))); got != want+",next\n" {
			t.Errorf("%q is written as %q, want %q", cell, got, want)
		}
		if row[0] != cell {
			t.Errorf("the caller's %q was changed to %q", cell, row[0])
		}
	}
}

func TestUnescapeFormulaTakesOffOnlyItsOwnApostrophe(t *testing.T) {
	readAs := map[string]string{"'=1": "=1", "=1": "=1", "'  -1": "  -1", "'tis": "'tis", "'": "'", "": ""}
	for cell, want := range readAs {
		if got := UnescapeFormula(cell); got != want {
			t.Errorf("%q is read as %q, want %q", cell, got, want)
		}
	}
}

func TestOnlyTheCopyForExcelHasAByteOrderMark(t *testing.T) {
	dir := t.TempDir()
	testkit.Check(t, WriteCSV(filepath.Join(dir, "grades.csv"), [][]string{{"小明", "=1"}}))
	for name, want := range map[string]string{"grades.csv": "小明,'=1\n", "grades-excel.csv": "\xef\xbb\xbf小明,'=1\n"} {
		if got := string(testkit.Must(os.ReadFile(filepath.Join(dir, name)))); got != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
}
