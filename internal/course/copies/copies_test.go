package copies

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/course/listing"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

func TestHonestAnswersAreNotFlagged(t *testing.T) {
	class := honestClass()
	found := find(class...)
	wantFlagged(t, found)
	if len(found.Pairs) == 0 {
		t.Error("the closest pairs are not shown")
	}
	for _, pair := range found.Pairs {
		t.Log(pair.Summary)
		if pair.Flagged {
			t.Errorf("a pair is flagged: %s", pair.Summary)
		}
	}
	// In a class of two, nothing is left out for being common.
	for i := range class {
		for j := range i {
			wantFlagged(t, find(class[i], class[j]))
		}
	}
}

func TestDisguisedCopiesAreFlagged(t *testing.T) {
	disguises := map[string]func(string) string{
		"none":        strings.Clone,
		"renamed":     rename,
		"reformatted": reformat,
		"retuned":     retune,
		"logs added":  addLogs,
		"all":         func(source string) string { return reformat(retune(rename(addLogs(source)))) },
	}
	class := honestClass()
	for _, original := range answerNames() {
		for how, disguise := range disguises {
			t.Run(original+"/"+how, func(t *testing.T) {
				copier := answering("copier", disguise(answers[original]))
				found := find(append(slices.Clone(class), copier)...)
				wantFlagged(t, found, "copier", original)
				closest := found.Pairs[0]
				if !closest.Flagged || (closest.A.Student != "copier" && closest.B.Student != "copier") {
					t.Errorf("the closest pair is %+v", closest)
				}
			})
		}
	}
}

func TestFlags(t *testing.T) {
	long := inventedCode(1, 20)
	parts := []string{inventedCode(2, 8), inventedCode(3, 8), inventedCode(4, 8)}
	const wrapper = "ACTION AIController22::decide(Helper &helper) { return %s(helper, index); }"
	const idleCPP = `AI::~AI(){}; void AI::initialize() {} ACTION AI::decide(Helper &helper) { return ACTION::NO_OP; }`
	goBlank := string(testkit.Must(homework.Blanks())[go22])
	idleGo := regexp.MustCompile(`h\.Logf.*`).ReplaceAllString(goBlank, "")
	table := func(step int) string {
		numbers := "int weights[] = {"
		for i := range 500 {
			numbers += fmt.Sprintf("%d, ", i*step%13-6)
		}
		return numbers + "};"
	}
	tests := []struct {
		name string
		a, b []string
		// The flags of the two students start with these.
		flagA, flagB string
	}{
		{name: "untouched blanks", a: []string{go11, ""}, b: []string{go11, ""}},
		{name: "another course's blanks", a: []string{cpp22, idleCPP}, b: []string{cpp22, idleCPP}},
		{name: "blanks without their logs", a: []string{go22, idleGo}, b: []string{go22, idleGo}},
		{name: "missing AIs", a: []string{cpp12, "", cpp22, "// none"}, b: []string{cpp12, "", cpp22, ""}},
		{name: "obvious", a: []string{cpp11, obviousCPP, cpp21, obviousCPP}, b: []string{cpp11, obviousCPP}},
		{
			name: "the obvious answer as AI 2-2, in other words",
			a:    []string{cpp11, obviousCPP, cpp22, obviousCPP},
			b:    []string{cpp11, obviousCPP, cpp22, strings.ReplaceAll(obviousCPP, "path[0]", "path.front()")},
		},
		{
			name: "a short AI, word for word",
			a:    []string{cpp22, fmt.Sprintf(wrapper, "plan")}, b: []string{cpp22, fmt.Sprintf(wrapper, "plan")},
			flagA: "AI 2-2 is identical to code of student-b", flagB: "AI 2-2 is identical to code of student-a",
		},
		{
			name: "short AIs that call different code",
			a:    []string{cpp22, fmt.Sprintf(wrapper, "plan")}, b: []string{cpp22, fmt.Sprintf(wrapper, "think")},
		},
		{
			name: "identical to the other AI", a: []string{cpp12, long}, b: []string{cpp22, rename(long)},
			flagA: "AI 1-2 is identical to code of student-b", flagB: "AI 2-2 is identical to code of student-a",
		},
		{name: "one's own AI twice", a: []string{cpp12, long, cpp22, long}, b: []string{cpp12, parts[0]}},
		{
			name: "a long AI 1-1", a: []string{cpp11, long}, b: []string{cpp11, long},
			flagA: "much of AI 1-1 is also in the code of student-b", flagB: "much of AI 1-1",
		},
		{
			name: "reordered",
			a:    []string{cpp12, parts[0] + parts[1] + parts[2]}, b: []string{cpp12, parts[2] + parts[1] + parts[0]},
			flagA: "much of AI 1-2", flagB: "much of AI 1-2",
		},
		{
			name: "padded", a: []string{cpp12, parts[0]}, b: []string{cpp12, long + parts[0] + parts[1]},
			flagA: "much of AI 1-2", flagB: "the code holds much of AI 1-2 of student-a",
		},
		{
			name: "moved to an added file", a: []string{cpp12, long}, b: []string{"src/controllers/mine.hpp", long},
			flagA: "much of AI 1-2", flagB: "much of mine.hpp",
		},
		{
			name:  "a long passage in long AIs",
			a:     []string{cpp22, inventedCode(5, 60) + long + parts[0]},
			b:     []string{cpp22, long + parts[0] + inventedCode(6, 60)},
			flagA: "much of AI 2-2", flagB: "much of AI 2-2",
		},
		{name: "different tables", a: []string{cpp12, table(3)}, b: []string{cpp12, table(5)}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			found := find(student("student-a", test.a...), student("student-b", test.b...))
			for name, want := range map[string]string{"student-a": test.flagA, "student-b": test.flagB} {
				got := found.Flags[name]
				isRight := len(got) == 1 && strings.HasPrefix(got[0], want)
				if want == "" {
					isRight = len(got) == 0
				}
				if !isRight {
					t.Errorf("%s: got %q, want %q", name, got, want)
				}
			}
			if isShown := len(found.Pairs) == 1 && found.Pairs[0].Flagged; isShown != (test.flagA != "") {
				t.Errorf("the pairs are %+v", found.Pairs)
			}
		})
	}
}

// lectureClass has students in C++ of whom the first few use some code from a lecture.
func lectureClass(size, users int) []Student {
	var class []Student
	for i := range size {
		source := inventedCode(uint64(100+i), 5)
		if i < users {
			source += inventedCode(1, 20)
		}
		class = append(class, student(fmt.Sprintf("student-%03d", i), cpp12, source))
	}
	return class
}

func TestWhatMostOfALargeClassWroteIsLeftOut(t *testing.T) {
	tests := []struct{ size, users, inGo, flagged int }{
		{size: 9, users: 9, flagged: 9},
		{size: 10, users: 10, flagged: 0},
		{size: 10, users: 6, flagged: 0},
		{size: 10, users: 5, flagged: 5},
		{size: 10, users: 6, inGo: 20, flagged: 0},
		{size: 2, users: 2, inGo: 20, flagged: 2},
	}
	for _, test := range tests {
		class := lectureClass(test.size, test.users)
		for i := range test.inGo {
			class = append(class, student(fmt.Sprint("go-", i), go11, readShipped(go11)))
		}
		if got := find(class...).Flags; len(got) != test.flagged {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestAWholeClassWithOneSolutionIsFlagged(t *testing.T) {
	var class []Student
	for i := range 30 {
		class = append(class, answering(fmt.Sprintf("s%02d", i), answers["cpp-ratio"]))
	}
	// These two must not be crowded out.
	class = append(class, answering("x", answers["go-pairs"]), answering("y", retune(answers["go-pairs"])))
	found := find(class...)

	want := []string{"AI 1-2 is identical to code of s00, s02, s03, s04, s05 and 24 more"}
	if len(found.Flags) != len(class) || !slices.Equal(found.Flags["s01"], want) {
		t.Errorf("got %q", found.Flags)
	}
	shown := map[string]bool{}
	for _, pair := range found.Pairs {
		shown[pair.A.Student] = true
		shown[pair.B.Student] = true
		if len(pair.A.Passages) == 0 {
			t.Errorf("%s and %s have no passages", pair.A.Student, pair.B.Student)
		}
	}
	if len(shown) != len(class) {
		t.Errorf("the pairs show %d of %d students", len(shown), len(class))
	}
}

func TestPairsAreBounded(t *testing.T) {
	found := find(lectureClass(240, 120)...)
	if len(found.Flags) != 120 || len(found.Pairs) != maxFirstPairs+morePairs {
		t.Errorf("got %d flagged students and %d pairs", len(found.Flags), len(found.Pairs))
	}
}

func TestPassagesNameTheCopiedLines(t *testing.T) {
	first, second := inventedCode(1, 10), inventedCode(2, 6)
	const added = "src/controllers/mine.hpp"
	original := student("student-a", cpp12, "// One.\n"+first+"while (x) {}\n"+second)
	for way, saved := range testkit.AsSaved("\n\n\n" + rename(first)) {
		if way == "blank lines" || way == "no final newline" {
			continue
		}
		pairs := find(original, student("student-b", cpp22, second, added, string(saved))).Pairs
		sides := map[string][]Passage{pairs[0].A.Student: pairs[0].A.Passages, pairs[0].B.Student: pairs[0].B.Passages}
		got := map[Passage]Passage{}
		for i, passage := range sides["student-a"] {
			got[passage] = sides["student-b"][i]
		}
		want := map[Passage]Passage{{cpp12, 2, 11}: {added, 4, 13}, {cpp12, 13, 18}: {cpp22, 1, 6}}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", way, diff)
		}
		if pairs[0].A.Share < 0.95 || pairs[0].B.Share < 0.95 {
			t.Errorf("%s: the shares are %v and %v", way, pairs[0].A.Share, pairs[0].B.Share)
		}
	}
}

func TestAnAIIsShownBesideTheSameAI(t *testing.T) {
	source := answers["cpp-search"]
	copied := retune(source)
	original := student("student-a", cpp12, source, cpp22, source)
	pair := find(original, student("student-b", cpp12, copied, cpp22, copied)).Pairs[0]
	if len(pair.A.Passages) == 0 || !slices.Equal(pair.A.Passages, pair.B.Passages) {
		t.Errorf("got %+v", pair)
	}
}

func TestHugeFilesAreComparedInPart(t *testing.T) {
	huge := strings.Repeat("a = b + c;\n", maxTokens/4)
	s := student("student-a", cpp12, huge, "src/controllers/a.hpp", huge, "src/controllers/b.hpp", huge)
	w := testkit.Must(readWork(s, testkit.Must(readKnownCode())))
	if len(w.pieces) != 5 || len(w.pieces[1].tokens) != maxTokens || len(w.pieces[4].tokens) != maxTokens {
		t.Errorf("got %d pieces, and %d tokens of AI 1-2", len(w.pieces), len(w.pieces[1].tokens))
	}
}

func TestOrderAndUnreadHandInsMakeNoDifference(t *testing.T) {
	class := append(honestClass(), answering("copier", retune(answers["cpp-search"])))
	want := find(class...)
	slices.Reverse(class)
	got := find(append(class, Student{Name: "unread"}, Student{Name: "empty", Code: &homework.Code{}})...)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzPassagesLieInTheirFiles(f *testing.F) {
	f.Add(answers["cpp-search"], retune(answers["cpp-search"]), "")
	f.Add(answers["go-pairs"], "import (", answers["go-pairs"])
	f.Add("#", "\xff\xfe'\x00/*", strings.Repeat("a = a + 1;\r", 50))
	f.Fuzz(func(t *testing.T, x, y, z string) {
		header := strings.Replace(cpp12, ".cpp", ".hpp", 1)
		trees := map[string]files.Tree{
			"student-a": {cpp12: []byte(x), header: []byte(y), go22: []byte(z)},
			"student-b": {cpp12: []byte(x + z), header: []byte(z + y), go22: []byte(x)},
		}
		var class []Student
		for name, tree := range trees {
			class = append(class, Student{Name: name, Code: &homework.Code{Files: tree}})
		}
		for _, pair := range find(class...).Pairs {
			if len(pair.A.Passages) == 0 || len(pair.A.Passages) != len(pair.B.Passages) {
				t.Fatalf("the passages do not pair up: %+v", pair)
			}
			for _, side := range []Side{pair.A, pair.B} {
				for _, p := range side.Passages {
					lines := 1 + strings.Count(testkit.Must(listing.Text(trees[side.Student][p.File])), "\n")
					if p.FirstLine < 1 || p.FirstLine > p.LastLine || p.LastLine > lines {
						t.Errorf("%+v is not in a file of %d lines", p, lines)
					}
				}
			}
		}
	})
}

// BenchmarkFind gives each student about 170 lines. Two in five share a solution, so that many pairs match.
func BenchmarkFind(b *testing.B) {
	for _, size := range []int{100, 1000} {
		names := answerNames()
		var class []Student
		for i := range size {
			source := inventedCode(uint64(100+i), 80)
			if i%5 < 2 {
				source += inventedCode(1, 40)
			}
			s := answering(fmt.Sprint("student-", i), answers[names[i%len(names)]])
			s.Code.Files[cpp22] = []byte(source)
			class = append(class, s)
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				find(class...)
			}
		})
	}
}
