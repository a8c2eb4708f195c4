package copies

import (
	"fmt"
	"slices"
	"strings"
)

// namedInFlag is how many other students a flag names, so that it fits in a cell of the gradebook.
const namedInFlag = 5

// flagTwins adds a flag for each identical AI.
func flagTwins(flags map[string][]string, class []*work, twins [][]twin) {
	for _, group := range twins {
		for _, own := range group {
			var others []string
			for i, other := range group {
				isRepeat := i > 0 && group[i-1].student == other.student
				if other.student != own.student && !isRepeat {
					others = append(others, class[other.student].student)
				}
			}
			student := class[own.student].student
			flag := fmt.Sprintf("%s is identical to code of %s", own.piece.title, listSome(others))
			flags[student] = append(flags[student], flag)
		}
	}
}

// flagMatches adds flags for both students of each close match, since nothing tells who copied from whom. An
// identical AI has its flag already. The matches come closest first.
func flagMatches(flags map[string][]string, class []*work, matches []match) {
	byPiece := map[*piece][]match{}
	isTold := map[[2]int]bool{}
	for _, m := range matches {
		if m.isFlagged() && class[m.other].twinOf(m.piece) == nil {
			byPiece[m.piece] = append(byPiece[m.piece], m)
		}
		isTold[[2]int{m.owner, m.other}] = isTold[[2]int{m.owner, m.other}] || m.isFlagged()
	}

	// A copy that is padded with other code is found only from the side of the original.
	holds := make([][]string, len(class))
	for _, w := range class {
		for _, p := range w.pieces {
			var others []string
			for _, m := range byPiece[p] {
				others = append(others, fmt.Sprintf("%s (%s)", class[m.other].student, percent(m.share())))
				if !isTold[[2]int{m.other, m.owner}] {
					held := fmt.Sprintf("%s of %s (%s)", p.title, w.student, percent(m.share()))
					holds[m.other] = append(holds[m.other], held)
				}
			}
			if len(others) > 0 {
				flag := fmt.Sprintf("much of %s is also in the code of %s", p.title, listSome(others))
				flags[w.student] = append(flags[w.student], flag)
			}
		}
	}
	for student, held := range holds {
		if len(held) > 0 {
			name := class[student].student
			flags[name] = append(flags[name], "the code holds much of "+listSome(held))
		}
	}
}

// listSome joins the first few of some names into a phrase, and counts the rest.
func listSome(names []string) string {
	if len(names) > namedInFlag+1 {
		rest := fmt.Sprintf("%d more", len(names)-namedInFlag)
		names = append(slices.Clone(names[:namedInFlag]), rest)
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

func percent(share float64) string {
	return fmt.Sprintf("%.0f%%", 100*share)
}
