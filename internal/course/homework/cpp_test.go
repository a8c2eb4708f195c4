package homework

import (
	"strings"
	"testing"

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
			hpp11:                          cppHeader("A"),
			cpp11:                          cppSource(hpp11, "A", "#include \"lib/ways.h\"\nint far();", "return ACTION(near() + far());"),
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
		name: "only src/ was packed, with a main function left in",
		folder: texts{
			"controllers/ai_controller_1_1.cpp": "struct A : Controller { ACTION decide(Helper &) { return GO_UP; } };\n" +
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
