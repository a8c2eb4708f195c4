package copies

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

const (
	go11  = "controllers/pacman_ai1_1.go"
	go12  = "controllers/pacman_ai1_2.go"
	go21  = "controllers/pacman_ai2_1.go"
	go22  = "controllers/pacman_ai2_2.go"
	cpp11 = "src/controllers/ai_controller_1_1.cpp"
	cpp12 = "src/controllers/ai_controller_1_2.cpp"
	cpp21 = "src/controllers/ai_controller_2_1.cpp"
	cpp22 = "src/controllers/ai_controller_2_2.cpp"
)

const obviousCPP = `#include "controllers/ai_controller_1_1.hpp"
AIController11::~AIController11() {}
void AIController11::initialize() {}
ACTION AIController11::decide(Helper &helper) {
    Coordinate me = helper.get_pacman_coord(this->index);
    std::vector<Coordinate> apples = helper.get_all_apples_sorted(me);
    if (apples.empty()) return ACTION::NO_OP;
    std::vector<ACTION> path = helper.calc_shortest_path(me, apples[0]);
    if (path.empty()) return ACTION::NO_OP;
    return path[0];
}
`

// answers has solutions of AI 1-2 that are not copies of each other. Each name starts with its language.
var answers = readArchive("testdata/answers.txtar")

func readArchive(path string) map[string]string {
	sources := map[string]string{}
	for _, file := range testkit.Must(txtar.ParseFile(path)).Files {
		sources[file.Name] = string(file.Data)
	}
	return sources
}

func answerNames() []string {
	return slices.Sorted(maps.Keys(answers))
}

// student fills in a blank hand-out. The arguments are paths and sources in turn, all of one language.
func student(name string, pathsAndSources ...string) Student {
	tree := files.Tree{}
	for path, blank := range testkit.Must(homework.Blanks()) {
		if isGo(path) == isGo(pathsAndSources[0]) {
			tree[path] = blank
		}
	}
	for pair := range slices.Chunk(pathsAndSources, 2) {
		tree[pair[0]] = []byte(pair[1])
	}
	return Student{Name: name, Code: &homework.Code{Files: tree}}
}

// answering returns a student with some AI 1-2, and the obvious AI 1-1.
func answering(name, source string) Student {
	if strings.Contains(source, "package controllers") {
		return student(name, go12, source, go11, readShipped(go11), go21, readShipped(go21))
	}
	return student(name, cpp12, source, cpp11, obviousCPP)
}

func honestClass() []Student {
	var class []Student
	for _, name := range answerNames() {
		class = append(class, answering(name, answers[name]))
	}
	return class
}

func find(students ...Student) *Findings {
	return testkit.Must(Find(students))
}

func wantFlags(t *testing.T, got *Findings, want map[string][]string) {
	t.Helper()
	if !maps.EqualFunc(got.Flags, want, slices.Equal) {
		t.Errorf("got flags %q, want %q", got.Flags, want)
	}
}

func wantFlagged(t *testing.T, got *Findings, names ...string) {
	t.Helper()
	slices.Sort(names)
	if !slices.Equal(slices.Sorted(maps.Keys(got.Flags)), names) {
		t.Errorf("got flags %q, want flags for %q; the pairs are %+v", got.Flags, names, got.Pairs)
	}
}

// rename gives a new name to each variable, field and function whose name starts with a small letter.
func rename(source string) string {
	kept := setOf(`package import controllers include this namespace pacman std min max`)
	word := regexp.MustCompile(`"[^"]*"|[.>]?\b[a-z]\w*`)
	return word.ReplaceAllStringFunc(source, func(found string) string {
		bare := strings.TrimLeft(found, ".>")
		for _, words := range []vocabulary{goWords, cppWords} {
			isMember := bare != found && words.members[bare]
			if kept[bare] || words.fixed[bare] || words.types[bare] || words.ignored[bare] || isMember {
				return found
			}
		}
		if strings.HasPrefix(found, `"`) {
			return found
		}
		return found + "Mine"
	})
}

func reformat(source string) string {
	layout := strings.NewReplacer("{\n", "{ // \xb3\x5c\r\n\r\n", "\n", "\r\n", ", ", " ,/* x */", "\t", "  ")
	return "\ufeff" + layout.Replace(source)
}

func retune(source string) string {
	return regexp.MustCompile(`\b[1-9]\d*\b`).ReplaceAllString(source, "${0}7")
}

// addLogs puts a statement at the start of every third block.
func addLogs(source string) string {
	statement := "std::cerr << \"here\";\n"
	if strings.Contains(source, "package controllers") {
		statement = "h.Logf(\"here\")\n"
	}
	blocks := 0
	return regexp.MustCompile(`\{\n`).ReplaceAllStringFunc(source, func(opening string) string {
		blocks++
		if blocks%3 == 0 {
			return opening + statement
		}
		return opening
	})
}

// inventedCode returns C++ of some lines that is like no other seed's.
func inventedCode(seed uint64, lines int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	pick := func(words string) string {
		choices := strings.Fields(words)
		return choices[random.IntN(len(choices))]
	}
	var code strings.Builder
	for range lines {
		code.WriteString(pick("a b c") + " = ")
		for range 5 {
			fmt.Fprintf(&code, "%s %s ", pick("a b c 1 q.size() p.first -a !b"), pick("+ * / % & | ^ <"))
		}
		code.WriteString("d;\n")
	}
	return code.String()
}
