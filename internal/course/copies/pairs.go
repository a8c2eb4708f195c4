package copies

import (
	"fmt"
	"strings"
)

const (
	// maxFirstPairs limits the pairs that are chosen to show each flagged student once.
	maxFirstPairs = 100
	// morePairs is how many of the next closest pairs are shown too, flagged or not.
	morePairs = 10
)

// candidate is a pair that may be shown. Its match is the closest between the two, and is empty for identical AIs.
type candidate struct {
	a, b    int
	flagged bool
	match   match
}

// closestPairs chooses the pairs to show. Twelve students with one solution make 66 pairs, which must not crowd out
// the others, so pairs that show a flagged student for the first time have a limit of their own.
func closestPairs(class []*work, twins [][]twin, matches []match) []Pair {
	var pairs []Pair
	isShown := make([]bool, len(class))
	isChosen := map[[2]int]bool{}
	firsts, more := 0, 0
	for _, c := range candidates(twins, matches) {
		key := [2]int{min(c.a, c.b), max(c.a, c.b)}
		showsSomeoneNew := c.flagged && (!isShown[c.a] || !isShown[c.b])
		switch {
		case c.a == c.b || isChosen[key]:
			continue
		case showsSomeoneNew && firsts < maxFirstPairs:
			firsts++
		case more < morePairs:
			more++
		default:
			continue
		}
		isChosen[key] = true
		isShown[c.a] = true
		isShown[c.b] = true
		pairs = append(pairs, newPair(class, c))
	}
	return pairs
}

// candidates returns pairs closest first. A pair may come more than once.
func candidates(twins [][]twin, matches []match) []candidate {
	var all []candidate
	for _, group := range twins {
		for _, other := range group[1:] {
			all = append(all, candidate{a: group[0].student, b: other.student, flagged: true})
		}
	}
	for _, m := range matches {
		all = append(all, candidate{a: m.owner, b: m.other, flagged: m.isFlagged(), match: m})
	}
	return all
}

func newPair(class []*work, c candidate) Pair {
	a, b := class[c.a], class[c.b]
	pair := Pair{Flagged: c.flagged}
	pair.A, pair.B = alignWorks(a, b)

	var identical []string
	for _, p := range a.pieces {
		other := b.twinOf(p)
		switch {
		case other == nil:
		case other.ai == p.ai:
			identical = append(identical, fmt.Sprintf("Their %s is identical.", p.title))
		default:
			identical = append(identical,
				fmt.Sprintf("The %s of %s is identical to the %s of %s.", p.title, a.student, other.title, b.student))
		}
	}
	if len(identical) > 0 {
		pair.Flagged = true
		pair.Summary = strings.Join(identical, " ")
		return pair
	}
	m := c.match
	pair.Summary = fmt.Sprintf("In %s of %s, %s of the compared code (%d of %d tokens) is also in the code of %s.",
		m.piece.title, a.student, percent(m.share()), m.found, m.size, b.student)
	return pair
}
