package homework

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/testkit"
)

const (
	hpp11 = "src/controllers/ai_controller_1_1.hpp"
	cpp11 = "src/controllers/ai_controller_1_1.cpp"
	hpp12 = "src/controllers/ai_controller_1_2.hpp"
	cpp12 = "src/controllers/ai_controller_1_2.cpp"
	hpp21 = "src/controllers/ai_controller_2_1.hpp"
	cpp21 = "src/controllers/ai_controller_2_1.cpp"
	// cppToApple is the body of a decide method that answers "right".
	cppToApple = "return helper.calc_shortest_path(helper.get_pacman_coord(index), helper.get_all_apples()[0])[0];"
)

// cppHeader declares a controller as the course does.
func cppHeader(class string) string {
	return strings.ReplaceAll(`#pragma once
#include "controllers/base.hpp"
class NAME : public Controller {
  public:
    using Controller::Controller;
    ~NAME();
    void initialize();
    ACTION decide(Helper &helper);
};
`, "NAME", class)
}

// cppSource defines a controller, with some code before it and the body of its decide method.
func cppSource(header, class, before, body string) string {
	return strings.NewReplacer("HEADER", strings.TrimPrefix(header, "src/"), "NAME", class).Replace(`#include "HEADER"
#include "game_utils.hpp"
` + before + `
NAME::~NAME() {}
void NAME::initialize() {}
ACTION NAME::decide(Helper &helper) {
` + body + `
}
`)
}

var cppCases = []handInCase{
	{
		name: "the course's folder, with its engine and headers that are only leant on",
		folder: texts{
			hpp11: cppHeader("AIController11"),
			cpp11: cppSource(hpp11, "AIController11", "#include \"../constants.hpp\"\n#include <windows.h>",
				"std::set<int> s{INT_MAX, rules::MOVE_TICKS}; std::stringstream out; std::mt19937 r; assert(s.size());"+
					"Coordinate p = std::make_tuple(1, 2);"+cppToApple),
			"src/constants.hpp":                   "#error the course's",
			"src/game_utils.hpp":                  "#error the course's",
			"src/main.cpp":                        "#error the course's",
			"src/controllers/base.hpp":            "#error the course's",
			"src/controllers/base.cpp":            "#error the course's",
			"src/controllers/keys_controller.cpp": "#error the course's\nACTION Keys::decide(Helper &helper) {}",
		},
		answers:  map[AI]string{AI11: "right"},
		mistakes: map[AI]string{AI12: cpp12 + " is missing"},
	},
	{
		name: "Big5, CRLF, a byte-order mark, Windows paths and prints",
		folder: texts{
			hpp11: "\ufeff" + strings.ReplaceAll(cppHeader("Mine"), "\n", "\r\n"),
			cpp11: "#include \"Controllers\\AI_Controller_1_1.HPP\"\r\n" +
				"struct Loud { Loud() { std::cout << \"at the start\" << std::endl; } } loud;\r\n" +
				"Mine::~Mine() {}\r\nvoid Mine::initialize() { std::ios::sync_with_stdio(false); }\r\n" +
				"ACTION Mine::decide(Helper &) {\r\n" +
				"  std::cout << \"\xa5\x5c\"; // \xb3\x5c\r\n" +
				"  return GO_LEFT;\r\n  return GO_UP;\r\n}\r\n",
		},
		answers: map[AI]string{AI11: "left"},
		debug:   "at the start\n功功",
	},
	{
		name: "added headers and sources, one of them without a header",
		folder: texts{
			hpp11: cppHeader("A"),
			cpp11: cppSource(hpp11, "A", "#include \"lib/ways.h\"\nint far();",
				"return ACTION(near() + far());"),
			"src/controllers/lib/ways.h":   "#include \"table.txt\"\nint near();",
			"src/controllers/lib/ways.cpp": "#include \"ways.h\"\nint near() { return one; }",
			"src/controllers/far.cpp":      "int far() { return 1; }",
			"src/table.txt":                "const int one = 1;",
		},
		answers: map[AI]string{AI11: "down"},
	},
	{
		name: "one AI stems from another, and a broken one costs only its own marks",
		folder: texts{
			hpp11: cppHeader("A"),
			cpp11: cppSource(hpp11, "A", "", cppToApple),
			hpp12: cppHeader("B"),
			cpp12: cppSource(hpp12, "B", "", "return FPS;"),
			hpp21: "#include \"ai_controller_1_1.hpp\"\n#include \"ai_controller_1_2.hpp\"\n" +
				"namespace mine { struct C final : A { using A::A; }; }",
		},
		answers:  map[AI]string{AI21: "right"},
		mistakes: map[AI]string{AI12: "it does not compile:\n" + cpp12},
	},
	{
		name: "a broken helper is named",
		folder: texts{
			hpp11:                     cppHeader("A"),
			cpp11:                     cppSource(hpp11, "A", `#include "way.hpp"`, "return way();"),
			"src/controllers/way.hpp": "ACTION way();",
			"src/controllers/way.cpp": "ACTION way() { return nowhere; }",
			cpp21:                     "int nothing;",
		},
		mistakes: map[AI]string{AI11: "src/controllers/way.cpp:1:", AI21: "no class that derives from Controller"},
	},
	{
		name: "names and pairs that clash only with botcade's headers",
		folder: texts{
			hpp11: cppHeader("A"),
			cpp11: cppSource(hpp11, "A",
				"using namespace std;\nint y1, link[3], map[9][9], size;\n"+
					"void keep(vector<pair<int, int>> &cells) { map[0][0] = size = cells.size() + y1 + link[0]; }",
				"vector<Coordinate> apples = helper.get_all_apples(); keep(apples); return ACTION(map[0][0]);"),
		},
		answers: map[AI]string{AI11: "up"},
	},
	{
		name: "code that takes a Coordinate for a plain pair, and leans on the course's using",
		folder: texts{
			hpp11: cppHeader("A"),
			cpp11: cppSource(hpp11, "A",
				"constexpr Coordinate down[] = {{1, 0}};\ntypedef std::pair<int, int> Coordinate;",
				"auto all = helper.get_all_apples_sorted(helper.get_pacman_coord(0));\n"+
					"vector<Coordinate> mine(2, down[0]); all = mine; return ACTION(all.size());"),
		},
		answers: map[AI]string{AI11: "down"},
	},
	{
		name: "a missing brace, a missing method, and an action that is none",
		folder: texts{
			cpp11: "void open() {\n" + cppHeader("A"),
			hpp12: cppHeader("B"),
			cpp21: "struct C : Controller { ACTION decide(Helper &) { return ACTION(7); } };",
		},
		answers:  map[AI]string{AI21: "ACTION(7)"},
		mistakes: map[AI]string{AI11: cpp11 + ":", AI12: "vtable for B"},
	},
	{
		name: "only src/ was packed, with a main function left in",
		folder: texts{
			"controllers/ai_controller_1_1.cpp": "struct A : Controller {\n" +
				"ACTION decide(Helper &) { return GO_UP; } };\n" +
				"int main() { return 0; }",
		},
		answers: map[AI]string{AI11: "up"},
	},
}

func TestCPPHandIns(t *testing.T) {
	t.Parallel()
	testkit.Need(t, "c++")
	for _, c := range cppCases {
		t.Run(c.name, c.run)
	}
}

func TestFindingTheController(t *testing.T) {
	t.Parallel()
	tests := []struct{ name, header, source, added, want string }{
		{"plain", "class Any : public Controller {};", "", "", "Any"},
		{"in the source", "", "struct S final:Controller{};", "", "S"},
		{"commented out", "// class Old : public Controller {};\nclass New : public Controller {};" +
			"/* class Older : public Controller {}; */", "", "", "New"},
		{"in namespaces", "namespace a { char c = '}'; namespace b::c { class N : public ::Controller {}; } }",
			"", "", "a::b::c::N"},
		{"in a nameless namespace", "", "namespace { class N : public Controller {}; }", "", "N"},
		{"on its own base", "class Base : public Controller {}; class Top : public Base {};", "", "", "Top"},
		{"on an added base", "class Top : public Walker {};", "", "class Walker : public Controller {};", "Top"},
		{"only in an added file", "", "", "class Walker : public Controller {};", "Walker"},
		{"another name", "using AI11 = Walker;", "", "class Walker : public Controller {};", "AI11"},
		{"beside a spare one", "class AI_1_1 : public Controller {}; class Spare : public Controller {};", "", "",
			"AI_1_1"},
		{"with a rival model in the source", "class Mine : public Controller {};",
			"class Rival : public Controller {};", "", "Mine"},
		{"with one inside", "class Mine : public Controller { struct In : Controller {}; };", "", "", "Mine"},
		{"with lists of them", "class Mine : public Controller {}; using All = std::vector<Mine>; typedef Mine *P;",
			"", "", "Mine"},
		{"none", "class Plain {};", "", "", ""},
	}
	for _, test := range tests {
		source := files.Tree{
			hpp11:                       []byte(test.header),
			cpp11:                       []byte(test.source),
			"src/controllers/added.hpp": []byte(test.added),
		}
		if got := controllerOf(AI11, source); got != test.want {
			t.Errorf("%s: found %q, want %q", test.name, got, test.want)
		}
	}
}

func FuzzReadingCPP(f *testing.F) {
	f.Add(cppHeader("A"), cppSource(hpp11, "A", "#include <../\\x>", "} namespace {"))
	f.Fuzz(func(t *testing.T, header, source string) {
		code := texts{hpp11: header, cpp11: source}.read(t)
		start := startOf(code.Files, code.namesOf(AI11, CPP), AI11)
		sourcesToLink(start.withFactory(code.Files), start.file)
		for name, text := range withPlainIncludes(code.Files) {
			if !utf8.Valid(text) || bytes.Count(text, []byte("\n")) != bytes.Count(code.Files[name], []byte("\n")) {
				t.Errorf("%s became %q", name, text)
			}
		}
	})
}

func TestConstantsAreTheRules(t *testing.T) {
	t.Parallel()
	header := string(testkit.Must(sharedCPP())["constants.hpp"])
	constants := map[string]int{
		"TICKS_PER_SECOND": pacman.TicksPerSecond, "GAME_TICKS": pacman.GameTicks, "MOVE_TICKS": pacman.MoveTicks,
		"SPEEDUP_TICKS": pacman.SpeedupTicks, "GHOST_TICKS": pacman.GhostTicks, "POWERUP_TICKS": pacman.PowerupTicks,
		"NO_DEAD_TICKS": pacman.NoDeadTicks,
		"APPLE_SCORE":   pacman.Apple.Points(), "PINEAPPLE_SCORE": pacman.Pineapple.Points(),
	}
	for name, value := range constants {
		if !strings.Contains(header, fmt.Sprintf(" %s = %d;", name, value)) {
			t.Errorf("constants.hpp does not have %s = %d", name, value)
		}
	}
}
