package rubric

import (
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/faults"
)

// Part is one thing for which the course gives marks.
type Part struct {
	// Column names it in the gradebook, and Title on the student's page.
	Column string  `json:"column"`
	Title  string  `json:"title"`
	Max    float64 `json:"max"`
	Marks  float64 `json:"marks"`
	// ByPerson is set for a part that the teacher must mark.
	ByPerson bool `json:"by_person,omitempty"`
	// LeftOut is set for a part that this run cannot judge. It belongs in no sum.
	LeftOut bool   `json:"left_out,omitempty"`
	Reason  string `json:"reason"`
	// Output has the compiler's words, if the AI did not build.
	Output string       `json:"output,omitempty"`
	Faults faults.Tally `json:"faults,omitempty"`
	// RivalFaults counts those of the other players in its games, which may have given it marks.
	RivalFaults int `json:"rival_faults,omitempty"`
	// Table has every game's figures, under a header row. It is empty if no game was played.
	Table     [][]string `json:"table,omitempty"`
	Citations []Citation `json:"citations,omitempty"`
}

// Citation points to a game, or to one decision in it, that shows a fault or why marks were lost.
type Citation struct {
	Text string `json:"text"`
	// Detail is a crash's stack, or what the AI printed.
	Detail string `json:"detail,omitempty"`
	// Game counts the games of one part from 1, as its table does.
	Game int `json:"game"`
	// Decision counts from 1, as `replay --input` does. It is NoDecision for a whole game.
	Decision int          `json:"decision"`
	Record   *game.Record `json:"-"`
}

// NoDecision is the Decision of a citation that is about a whole game.
const NoDecision = -1

// These columns are not named after an AI.
const (
	mapColumn  = "map"
	skinColumn = "skin"
	// BonusColumn is the part whose marks come on top of the course's full marks.
	BonusColumn = "bonus"
)

// Parts returns every part without marks, in the order of the gradebook's columns.
func Parts() []Part {
	parts := []Part{
		personsPart(ScreenshotColumn, "Screenshot in the report"),
		{Column: mapColumn, Title: "Own map", Max: 5},
		{Column: skinColumn, Title: "Own skin", Max: 5},
	}
	for _, ai := range homework.AIs {
		parts = append(parts, Part{Column: string(ai), Title: ai.Title(), Max: 20})
	}
	return append(parts,
		Part{Column: BonusColumn, Title: "Bonus, against the staff", Max: 10},
		personsPart("originality1-2", "Originality of AI 1-2"),
		personsPart("originality2-2", "Originality of AI 2-2"),
	)
}

func personsPart(column, title string) Part {
	return Part{Column: column, Title: title, Max: 10, ByPerson: true, Reason: "A person judges this."}
}

func blankPart(column string) Part {
	parts := Parts()
	i := slices.IndexFunc(parts, func(part Part) bool { return part.Column == column })
	return parts[i]
}

// ScreenshotColumn is that of the part for which a person looks at the report.
const ScreenshotColumn = "screenshot"
