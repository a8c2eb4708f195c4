package copies

import (
	"cmp"
	"slices"
)

// A piece is flagged if enough of its own tokens are found in another student's code.
const (
	flaggedShare  = 0.6
	flaggedTokens = 50
	// Honest answers to a task with one strategy have more in common, so they must be nearer.
	flaggedShareOfOneAnswer = 0.8
	// longPassage is too much to share by chance, however much else a piece holds.
	longPassage = 400

	// Two students who share fewer tokens than this are not worth a look.
	shownTokens = 25
	// nearMisses is how many matches that are not flagged are kept for each student.
	nearMisses = 3
)

// match says that some of a piece is in another student's code. Students are numbered by their place in the class.
type match struct {
	owner, other int
	piece        *piece
	// found and size count tokens of the piece that are not left out.
	found, size int
}

func (m match) share() float64 {
	return float64(m.found) / float64(m.size)
}

func (m match) isFlagged() bool {
	if hasOneAnswer(m.piece.ai) {
		return m.found >= obviousTokens && m.share() >= flaggedShareOfOneAnswer
	}
	return m.found >= longPassage || (m.found >= flaggedTokens && m.share() >= flaggedShare)
}

// closeness puts flagged matches first. It holds the share of a short piece down, since that is easily high by chance.
func (m match) closeness() float64 {
	closeness := float64(m.found) / float64(m.size+flaggedTokens)
	if m.isFlagged() {
		return 1 + closeness
	}
	return closeness
}

func closerMatch(a, b match) int {
	return cmp.Compare(b.closeness(), a.closeness())
}

// writersOf lists the students who have each fingerprint. With this index, students who share nothing cost no time.
func writersOf(class []*work) map[uint32][]int {
	writers := map[uint32][]int{}
	for student, w := range class {
		for hash := range w.fingerprints() {
			writers[hash] = append(writers[hash], student)
		}
	}
	return writers
}

// findMatches returns each student's flagged matches and nearest misses, closest first.
func findMatches(class []*work) []match {
	writers := writersOf(class)
	var all []match
	for owner, w := range class {
		var matches []match
		for _, p := range w.pieces {
			size := p.size()
			for other, found := range p.tokensFound(writers, len(class)) {
				if other != owner && found >= shownTokens {
					matches = append(matches, match{owner: owner, other: other, piece: p, found: found, size: size})
				}
			}
		}
		slices.SortStableFunc(matches, closerMatch)
		flagged := 0
		for flagged < len(matches) && matches[flagged].isFlagged() {
			flagged++
		}
		all = append(all, matches[:min(len(matches), flagged+nearMisses)]...)
	}
	slices.SortStableFunc(all, closerMatch)
	return all
}

// tokensFound returns, for each student, how many of a piece's counted tokens lie in a run that is a fingerprint of
// that student's.
func (p *piece) tokensFound(writers map[uint32][]int, students int) []int {
	found := make([]int, students)
	// Runs overlap, so a token is counted only if it is past the last run found for that student.
	reached := make([]int, students)
	for start, hash := range p.runs {
		if !p.isTelling(start) {
			continue
		}
		end := start + runLength
		for _, student := range writers[hash] {
			found[student] += p.counted(max(start, reached[student]), end)
			reached[student] = end
		}
	}
	return found
}

// shareIn returns how much of all a student's compared code is in another student's.
func (w *work) shareIn(other *work) float64 {
	writers := writersOf([]*work{other})
	found, size := 0, 0
	for _, p := range w.pieces {
		if other.twinOf(p) != nil {
			// An identical AI counts in full, even if most of the class handed it in.
			found += len(p.tokens)
			size += len(p.tokens)
		} else {
			found += p.tokensFound(writers, 1)[0]
			size += p.size()
		}
	}
	return float64(found) / float64(max(size, 1))
}

// twin is one of several identical AIs.
type twin struct {
	student int
	piece   *piece
}

// findTwins returns the groups of identical AIs that more than one student handed in, in the order of the class.
func findTwins(class []*work) [][]twin {
	groups := map[digest][]twin{}
	var order []digest
	for student, w := range class {
		for _, p := range w.pieces {
			if p.identity == (digest{}) {
				continue
			}
			if groups[p.identity] == nil {
				order = append(order, p.identity)
			}
			groups[p.identity] = append(groups[p.identity], twin{student: student, piece: p})
		}
	}
	var shared [][]twin
	for _, identity := range order {
		group := groups[identity]
		if group[0].student != group[len(group)-1].student {
			shared = append(shared, group)
		}
	}
	return shared
}

// twinOf returns the student's piece that is identical to one of another student's, or nil.
func (w *work) twinOf(other *piece) *piece {
	var found *piece
	for _, p := range w.pieces {
		isTwin := p.identity != digest{} && p.identity == other.identity
		// A student's two AIs may be alike, and then the same AI is the better answer.
		if isTwin && (found == nil || p.ai == other.ai) {
			found = p
		}
	}
	return found
}
