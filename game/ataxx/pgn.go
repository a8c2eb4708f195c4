package ataxx

import (
	"fmt"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
)

var pgnEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")

// PGN writes a finished game that began from an opening. 1-0 means that x won.
func PGN(r *game.Record, opening Position) string {
	state := New(opening, r.Setup.Seed)
	var words []string
	termination := "normal"
	for i, d := range r.Decisions {
		if d.Fault != nil {
			termination, _, _ = strings.Cut(d.Fault.Message, "\n")
			state.Step(r.Decisions[i:])
			break
		}
		if p := state.Position(); p.Turn == X {
			words = append(words, fmt.Sprintf("%d.", p.MoveNumber))
		} else if i == 0 {
			words = append(words, fmt.Sprintf("%d...", p.MoveNumber))
		}
		words = append(words, d.Move)
		state.Step(r.Decisions[i:])
	}
	ranks, names := state.Ranks(), r.Names()
	result := [...]string{"1-0", "1/2-1/2", "0-1"}[1+ranks[X]-ranks[O]]

	var text strings.Builder
	for _, tag := range [][2]string{
		{"Event", "botcade"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", fmt.Sprint(r.Setup.Seed)},
		{"White", names[O]}, {"Black", names[X]}, {"Result", result}, {"FEN", opening.String()}, {"Termination", termination},
	} {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", tag[0], pgnEscapes.Replace(tag[1]))
	}
	for line := range slices.Chunk(append(words, result), 12) {
		text.WriteString("\n" + strings.Join(line, " "))
	}
	return text.String() + "\n\n"
}
