package listing

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/botcade/botcade/internal/testkit"
)

// shownLine is a line of a listing as a browser reads it.
type shownLine struct {
	number, code string
	marked       bool
}

func classOf(node *html.Node) string {
	for _, attribute := range node.Attr {
		if attribute.Key == "class" {
			return attribute.Val
		}
	}
	return ""
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		}
	}
	return text.String()
}

func show(t *testing.T, name string, source []byte, marked ...Lines) []shownLine {
	t.Helper()
	listing := testkit.Must(HTML(name, source, marked))
	page := testkit.Must(html.Parse(strings.NewReader(string(listing))))
	allowed := []string{"html", "head", "body", "pre", "code", "span", "p"}
	var lines []shownLine
	for node := range page.Descendants() {
		if node.Type == html.ElementNode && !slices.Contains(allowed, node.Data) {
			t.Fatalf("the source made a <%s>", node.Data)
		}
		if class := classOf(node); class == "line" || class == "line hl" {
			lines = append(lines, shownLine{
				number: strings.TrimSpace(textOf(node.FirstChild)),
				code:   textOf(node.LastChild),
				marked: class == "line hl",
			})
		}
	}
	return lines
}

func TestLinesAreNumberedAndMarked(t *testing.T) {
	source := []byte("a\n/* b\nc */\n\ne\nf\ng")
	got := show(t, "a.cpp", source, Lines{7, 99}, Lines{2, 4}, Lines{3, 3})
	want := []shownLine{
		{"1", "a\n", false}, {"2", "/* b\n", true}, {"3", "c */\n", true}, {"4", "\n", true},
		{"5", "e\n", false}, {"6", "f\n", false}, {"7", "g", true},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestColours(t *testing.T) {
	tests := []struct{ name, source, class, text string }{
		{"a.go", "func f() {}", "k", "func"},
		{"a.go", "func f() {}", "nf", "f"},
		{"a.go", "x := `if\"` + y", "s", "`if&#34;`"},
		{"a.go", "var x float64", "kt", "float64"},
		{"a.CPP", "#include <vector>", "cp", "#include &lt;vector&gt;"},
		{"a.hpp", "x = 1'000; // if", "m", "1&#39;000"},
		{"a.hpp", "x = 1; // if", "c", "// if"},
		// The second byte of this Big5 character is a backslash, which must not carry the comment on.
		{"a.cpp", "// \xb3\x5c\r\nreturn", "k", "return"},
	}
	for _, test := range tests {
		got := string(testkit.Must(HTML(test.name, []byte(test.source), nil)))
		if !strings.Contains(got, `<span class="`+test.class+`">`+test.text+"</span>") {
			t.Errorf("%q: %s is not of class %s in %s", test.source, test.text, test.class, got)
		}
		if !strings.Contains(string(CSS()), ".chroma ."+test.class) {
			t.Errorf("class %s has no colour", test.class)
		}
	}
}

func TestAFileAsEditorsSaveItLooksTheSame(t *testing.T) {
	const source = "// 蘋果\nint main() {\n}\n"
	want := show(t, "a.cpp", []byte(source))
	saved := testkit.AsSaved(source)
	for _, way := range []string{"CRLF", "CR", "byte-order mark", "UTF-16 LE", "UTF-16 BE"} {
		if got := show(t, "a.cpp", saved[way]); !slices.Equal(got, want) {
			t.Errorf("%s: got %+v, want %+v", way, got, want)
		}
	}
}

func TestALongFileIsCutAndSaysSo(t *testing.T) {
	tests := []struct {
		source string
		lines  int
		isCut  bool
	}{
		{strings.Repeat("\n", maxLines), maxLines, false},
		{strings.Repeat("\n", maxLines+1), maxLines, true},
		{"//" + strings.Repeat("蘋", maxBytes), 1, true},
	}
	for i, test := range tests {
		listing := string(testkit.Must(HTML("a.go", []byte(test.source), nil)))
		lines := strings.Count(listing, `class="ln"`)
		isCut := strings.Contains(listing, "too long to show")
		if lines != test.lines || isCut != test.isCut {
			t.Errorf("case %d: got %d lines and cut %v, want %d and %v", i, lines, isCut, test.lines, test.isCut)
		}
	}
}

// Each of these packages does its work when the program starts, and so would slow every command and every bot.
func TestChromasTablesAreNotLinked(t *testing.T) {
	linked := strings.Fields(string(testkit.Must(exec.Command("go", "list", "-deps", ".").Output())))
	for _, table := range []string{"lexers", "styles"} {
		if slices.Contains(linked, "github.com/alecthomas/chroma/v2/"+table) {
			t.Errorf("chroma's %s are linked", table)
		}
	}
}

func FuzzSourceStaysText(f *testing.F) {
	seeds := []string{"", "</pre><script>alert(1)</script>", "/* open", "\"open\nx", "`open\n\n", "\xff\xfe<", "\xb3\\"}
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		// A browser drops NUL characters.
		want := strings.ReplaceAll(shorten(testkit.Must(Text(source))), "\x00", "")
		for _, name := range []string{"a.go", "a.cpp", "a.txt"} {
			got := ""
			for _, line := range show(t, name, source) {
				got += line.code
			}
			if got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	})
}
