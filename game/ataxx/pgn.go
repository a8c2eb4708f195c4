package ataxx

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
)

// pgnEscaper makes a text fit to stand between the quotes of a tag.
var pgnEscaper = strings.NewReplacer(
	`\`, `\\`,
	`"`, `\"`,
	"\n", " ",
	"\r", " ",
)

// PGN writes a finished game in the notation that other Ataxx programs read.
// The game began from opening. The result 1-0 means that x won.
func PGN(r *game.Record, opening Position) string {
	state := New(opening, r.Setup.Seed)
	words, termination := replayForPGN(state, r.Decisions)
	result := pgnResult(state.Ranks())
	names := r.Names()

	var text strings.Builder
	writeTag(&text, "Event", "botcade")
	writeTag(&text, "Site", "?")
	writeTag(&text, "Date", pgnDate(r.Date))
	writeTag(&text, "Round", strconv.FormatInt(r.Setup.Seed, 10))
	writeTag(&text, "White", names[O])
	writeTag(&text, "Black", names[X])
	writeTag(&text, "Result", result)
	writeTag(&text, "FEN", opening.String())
	writeTag(&text, "Termination", termination)
	writeSettingTags(&text, r)
	text.WriteString("\n")

	// The moves stay on one line, however long, because python-ataxx reads no further.
	words = append(words, result)
	text.WriteString(strings.Join(words, " ") + "\n\n")
	return text.String()
}

// replayForPGN plays the decisions on state, up to the first fault.
// It returns the moves with their numbers and comments, and why the game ended.
func replayForPGN(state *State, decisions []game.Decision) (words []string, termination string) {
	for i, d := range decisions {
		before := state.Position()
		state.Step([]game.Decision{d})
		if d.Fault != nil {
			cause, _, _ := strings.Cut(d.Fault.Message, "\n")
			return words, cause
		}
		if before.Turn == X {
			words = append(words, fmt.Sprintf("%d.", before.MoveNumber))
		} else if i == 0 {
			// The dots stand for the move of x that is missing when o begins.
			words = append(words, fmt.Sprintf("%d...", before.MoveNumber))
		}
		words = append(words, d.Move)
		if comment := pgnComment(d); comment != "" {
			words = append(words, comment)
		}
	}
	return words, "normal"
}

func pgnDate(date string) string {
	if date == "" {
		return "????.??.??"
	}
	return strings.ReplaceAll(date, "-", ".")
}

func pgnResult(ranks []int) string {
	switch {
	case ranks[X] < ranks[O]:
		return "1-0"
	case ranks[O] < ranks[X]:
		return "0-1"
	default:
		return "1/2-1/2"
	}
}

func writeTag(text *strings.Builder, name, value string) {
	fmt.Fprintf(text, "[%s \"%s\"]\n", name, pgnEscaper.Replace(value))
}
