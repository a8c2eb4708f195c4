package homework

import (
	"go/parser"
	"go/token"
	"strings"
	"testing"
)

const (
	go11 = "controllers/pacman_ai1_1.go"
	go12 = "controllers/pacman_ai1_2.go"
	go21 = "controllers/pacman_ai2_1.go"
	// goToApple is the body of a Decide method that answers "right".
	goToApple = "return h.Toward(h.Apples()[0])"
)

// goAI returns an AI's file, with the body of its Decide method, some more declarations, and their imports.
func goAI(ai AI, body, more string, imports ...string) string {
	text := strings.Replace(string(ai.inGo().Blank()), "return pacman.Stay", body, 1)
	for _, path := range imports {
		text = strings.Replace(text, "import ", "import \""+path+"\"\nimport ", 1)
	}
	return text + more + "\n"
}

func goHelper(code string) string {
	return "package controllers\n\n" + code + "\n"
}

var goCases = []handInCase{
	{
		name: "helpers, the hand-outs' constants and a package of its own",
		folder: texts{
			go11: goAI(AI11, "return pacman.Action(left() + unbounded*0 + ataxxInfinity*0)", ""),
			go12: goAI(AI12, "return pacman.Action(ways.Down + wipeOut)", "const wipeOut = 0",
				module+"/controllers/ways"),
			"controllers/left.go":           goHelper("// \xb3\x5c\xa5\x5c\r\nfunc left() int { return 3 }"),
			"controllers/ways/ways.go":      "package ways\nconst Down = 2",
			"controllers/try.go":            "package main\nfunc main() {}",
			"controllers/left_test.go":      "broken",
			"controllers/pacman_example.go": "broken",
			"game/pacman/rules.go":          "broken",
		},
		answers:  map[AI]string{AI11: "left", AI12: "down"},
		mistakes: map[AI]string{AI21: go21 + " is missing"},
	},
	{
		name: "prints become debug text, even before main",
		folder: texts{
			go11: goAI(AI11, `fmt.Println("up"); `+goToApple, `func init() { fmt.Println("at the start") }`, "fmt"),
		},
		answers: map[AI]string{AI11: "right"},
		debug:   "at the start\nup\nI am at",
	},
	{
		name: "a broken AI spares one that uses a third",
		folder: texts{
			go11: goAI(AI11, goToApple, ""),
			go12: goAI(AI12, "return 1 +", ""),
			go21: goAI(AI21, "return (&ai11{}).Decide(h)", ""),
		},
		answers:  map[AI]string{AI21: "right"},
		mistakes: map[AI]string{AI12: "it does not compile:\n" + go12 + ":"},
	},
	{
		name: "a broken helper is named, and an old copy does no harm",
		folder: texts{
			go11:                               goAI(AI11, goToApple, ""),
			"controllers/pacman_ai1_1 copy.go": goAI(AI11, "return pacman.Up", ""),
			go12:                               goAI(AI12, "return pacman.Action(way())", ""),
			go21:                               goAI(AI21, "return (&ai11{}).Decide(h)", ""),
			"controllers/way.go":               goHelper(`func way() int { return "up" }`),
		},
		answers:  map[AI]string{AI11: "right", AI21: "right"},
		mistakes: map[AI]string{AI12: "it needs controllers/way.go, and it does not compile:\ncontrollers/way.go:3:"},
	},
	{
		name: "a panic at the start costs only its own marks",
		folder: texts{
			go11:                                   goAI(AI11, "check(true); "+goToApple, ""),
			go12:                                   goAI(AI12, goToApple, "func init() { check(false) }"),
			"controllers/checks_for_all_my_ais.go": goHelper(`func check(ok bool) { if !ok { panic("too early") } }`),
		},
		answers:  map[AI]string{AI11: "right"},
		mistakes: map[AI]string{AI12: "it does not start:\npanic: too early"},
	},
	{
		name:     "another name in Register",
		folder:   texts{go11: strings.Replace(goAI(AI11, goToApple, ""), `"ai1-1"`, `"mine"`, 1)},
		mistakes: map[AI]string{AI11: `no controller is registered as "ai1-1"`},
	},
	{
		name: "our bots are out of reach",
		folder: texts{
			go11:                            goAI(AI11, "return (&example{}).Decide(h)", ""),
			"controllers/pacman_example.go": goHelper("type example struct{ ai11 }"),
		},
		mistakes: map[AI]string{AI11: "The hand-out's own bots are left out"},
	},
	{
		name: "the champion is out of reach",
		folder: texts{
			go11: goAI(AI11, goToApple, "var _ = ataxx.Champion{}", module+"/controllers/champion/ataxx"),
		},
		mistakes: map[AI]string{AI11: "An AI may import the standard library"},
	},
	{
		name:    "no bot is registered but the student's",
		folder:  texts{go11: goAI(AI11, `h.Logf("%v", PacmanBots.Names()); `+goToApple, "")},
		answers: map[AI]string{AI11: "right"},
		debug:   "\n[ai1-1]\n",
	},
}

func TestGoHandIns(t *testing.T) {
	t.Parallel()
	for _, c := range goCases {
		t.Run(c.name, c.run)
	}
}

func FuzzReadingGo(f *testing.F) {
	f.Add(goAI(AI11, goToApple, "const wipeOut, b = 1, 2"))
	f.Add("")
	f.Fuzz(func(t *testing.T, text string) {
		code := texts{go11: text, "controllers/added.go": text}.read(t)
		student := goFilesFor(code, go11)
		if _, err := parser.ParseFile(token.NewFileSet(), "", addedGoCode(student), 0); err != nil {
			t.Error(err)
		}
	})
}
