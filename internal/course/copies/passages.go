package copies

import "slices"

const (
	// maxGap is how many tokens may differ between two stretches that are shown as one passage.
	maxGap = 8
	// maxPlaces is how many places with the same run are tried, so that code which repeats itself costs little time.
	maxPlaces = 16
)

// stretch is the tokens of a piece from start up to end.
type stretch struct {
	piece      *piece
	start, end int
}

// likeness is two stretches that match.
type likeness struct {
	a, b stretch
}

// alignWorks finds the passages that two students share.
func alignWorks(a, b *work) (Side, Side) {
	places := map[uint32][]stretch{}
	for _, p := range b.pieces {
		for start, hash := range p.runs {
			if len(places[hash]) < maxPlaces {
				places[hash] = append(places[hash], stretch{piece: p, start: start, end: start + runLength})
			}
		}
	}

	var likenesses []likeness
	for _, p := range a.pieces {
		if other := b.twinOf(p); other != nil {
			whole := likeness{a: stretch{p, 0, len(p.tokens)}, b: stretch{other, 0, len(other.tokens)}}
			likenesses = append(likenesses, whole)
		} else {
			likenesses = append(likenesses, alignPiece(p, places)...)
		}
	}

	sideA := Side{Student: a.student, Share: a.shareIn(b)}
	sideB := Side{Student: b.student, Share: b.shareIn(a)}
	for _, l := range joinNeighbours(likenesses) {
		isIdentical := b.twinOf(l.a.piece) != nil
		for _, part := range l.splitAtFiles() {
			if !isIdentical && part.a.piece.counted(part.a.start, part.a.end) == 0 {
				// The match ran on into a header that is as it was handed out.
				continue
			}
			sideA.Passages = append(sideA.Passages, part.a.passage())
			sideB.Passages = append(sideB.Passages, part.b.passage())
		}
	}
	return sideA, sideB
}

// alignPiece goes through a piece, and takes the longest match wherever one starts. places has the other student's
// runs by their hashes.
func alignPiece(p *piece, places map[uint32][]stretch) []likeness {
	var likenesses []likeness
	for start := 0; start < len(p.runs); start++ {
		if !p.isTelling(start) {
			continue
		}
		var longest likeness
		for _, place := range places[p.runs[start]] {
			l := extend(stretch{piece: p, start: start, end: start + runLength}, place)
			// A student's two AIs may be alike, and then the same AI is the better match.
			if l.a.end > longest.a.end || (l.a.end == longest.a.end && place.piece.title == p.title) {
				longest = l
			}
		}
		if longest.a.piece != nil {
			likenesses = append(likenesses, longest)
			// The next match must go further, but may start inside the last run of this one.
			start = longest.a.end - runLength
		}
	}
	return likenesses
}

// extend lengthens two equal runs for as long as the runs after them are equal too.
func extend(a, b stretch) likeness {
	runsA := a.piece.runs[a.start:]
	runsB := b.piece.runs[b.start:]
	for i := 1; i < min(len(runsA), len(runsB)) && runsA[i] == runsB[i]; i++ {
		a.end++
		b.end++
	}
	return likeness{a: a, b: b}
}

// joinNeighbours makes one passage of matches that only a small edit keeps apart.
func joinNeighbours(likenesses []likeness) []likeness {
	var joined []likeness
	for _, l := range likenesses {
		last := len(joined) - 1
		if last >= 0 && l.a.follows(joined[last].a) && l.b.follows(joined[last].b) {
			joined[last].a.end = l.a.end
			joined[last].b.end = l.b.end
		} else {
			joined = append(joined, l)
		}
	}
	return joined
}

func (s stretch) follows(before stretch) bool {
	return s.piece == before.piece && s.start > before.start && s.end > before.end && s.start <= before.end+maxGap
}

// splitAtFiles cuts a match that goes on from a source into its header, so that each part lies in one file.
func (l likeness) splitAtFiles() []likeness {
	var parts []likeness
	for l.a.start < l.a.end && l.b.start < l.b.end {
		part := likeness{a: l.a.inFirstFile(), b: l.b.inFirstFile()}
		parts = append(parts, part)
		l.a.start = part.a.end
		l.b.start = part.b.end
	}
	return parts
}

func (s stretch) inFirstFile() stretch {
	tokens := s.piece.tokens[s.start:s.end]
	next := slices.IndexFunc(tokens, func(t token) bool { return t.file != tokens[0].file })
	if next >= 0 {
		s.end = s.start + next
	}
	return s
}

func (s stretch) passage() Passage {
	first, last := s.piece.tokens[s.start], s.piece.tokens[s.end-1]
	return Passage{File: first.file, FirstLine: first.line, LastLine: last.line}
}
