package copies

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/files"
)

const (
	// An AI 1-1 or 2-1 with fewer tokens of its own than this is the obvious answer, in one wording or another.
	obviousTokens = 200
	// largeClass is the least size of a class in which what most students wrote is left out.
	largeClass = 10
	// maxTokens bounds the work on one AI, and on all of a student's added files. It is some 5,000 lines.
	maxTokens = 50_000
)

// idleHashes are the tokens of an AI that only stands still.
var idleHashes = hashesOf("return NO_OP Stay Helper Action ( ) * &")

// hashSet holds hashes of runs or of tokens.
type hashSet map[uint32]bool

func (s hashSet) add(hashes []uint32) {
	for _, hash := range hashes {
		s[hash] = true
	}
}

// piece is one AI, or a file that a student added, together with its header. Pieces are judged one by one, so that
// a long AI of a student's own does not hide a copied one.
type piece struct {
	title string
	// ai is empty for an added file.
	ai     homework.AI
	tokens []token
	runs   []uint32
	// prints are the starts of the runs that are fingerprints.
	prints []int
	// leftOut has an entry for each token. It is true where the token is no sign of who wrote the code.
	leftOut []bool
	// identity is the same for identical AIs. It is zero unless this is an AI 1-2 or 2-2 that has been worked on.
	identity digest
}

// work is all the code of one student.
type work struct {
	student string
	pieces  []*piece
}

func newPiece(title string, ai homework.AI, tokens []token) *piece {
	tokens = withoutTables(tokens)
	// The copy lets the memory of the other tokens go.
	p := &piece{title: title, ai: ai, tokens: slices.Clone(tokens[:min(len(tokens), maxTokens)])}
	p.runs = hashRuns(p.tokens)
	p.prints = winnow(p.runs)
	p.leftOut = make([]bool, len(p.tokens))
	return p
}

// hasOneAnswer reports whether the course dictates an AI's strategy, so that honest answers look alike.
func hasOneAnswer(ai homework.AI) bool {
	return ai == homework.AI11 || ai == homework.AI21
}

// readWork returns a student's code, with the hand-outs' code left out.
func readWork(student Student, known *knownCode) (*work, error) {
	w := &work{student: student.Name}
	added := maps.Clone(student.Code.Files)
	for _, ai := range homework.AIs {
		sources := student.Code.FilesOf(ai)
		for file := range sources {
			delete(added, file)
		}
		tokens, err := readTokens(sources)
		if err != nil {
			return nil, err
		}
		p := newPiece(ai.Title(), ai, tokens)
		p.leaveOut(known.handOut)
		if !hasOneAnswer(ai) && !p.isBlank() {
			p.identity = identityOf(p, tokens)
		}
		w.pieces = append(w.pieces, p)
	}
	addedTokens := 0
	for _, sources := range withHeaders(added) {
		if addedTokens >= maxTokens {
			break
		}
		tokens, err := readTokens(sources)
		if err != nil {
			return nil, err
		}
		p := newPiece(path.Base(sources.Names()[0]), "", tokens)
		addedTokens += len(p.tokens)
		p.leaveOut(known.handOut)
		w.pieces = append(w.pieces, p)
	}
	return w, nil
}

// isBlank reports whether an AI is missing, or adds nothing to the hand-out but a way of standing still. A course's
// own blank files are like that.
func (p *piece) isBlank() bool {
	for i, t := range p.tokens {
		if !p.leftOut[i] && !idleHashes[t.hash] {
			return false
		}
	}
	return true
}

// identityOf lets names differ, unless the AI is so short that they are all that tells it from another.
func identityOf(p *piece, tokens []token) digest {
	if p.size() < flaggedTokens {
		return wordingOf(tokens)
	}
	return shapeOf(tokens)
}

// withHeaders groups the files whose names differ only in their extensions.
func withHeaders(sources files.Tree) []files.Tree {
	byStem := map[string]files.Tree{}
	for file, source := range sources {
		stem := strings.TrimSuffix(file, path.Ext(file))
		if byStem[stem] == nil {
			byStem[stem] = files.Tree{}
		}
		byStem[stem][file] = source
	}
	var groups []files.Tree
	for _, stem := range slices.Sorted(maps.Keys(byStem)) {
		groups = append(groups, byStem[stem])
	}
	return groups
}

// leaveOut leaves out the tokens of some runs.
func (p *piece) leaveOut(runs hashSet) {
	for start, hash := range p.runs {
		if runs[hash] {
			p.leaveOutRun(start)
		}
	}
}

func (p *piece) leaveOutRun(start int) {
	for i := range runLength {
		p.leftOut[start+i] = true
	}
}

// leaveOutRepeats makes code count once, though it is written out for each of four directions or five items.
func (p *piece) leaveOutRepeats() {
	seen := make(hashSet, len(p.runs))
	for start, hash := range p.runs {
		if seen[hash] {
			p.leaveOutRun(start)
		}
		seen[hash] = true
	}
}

// counted returns how many tokens from start up to end are not left out.
func (p *piece) counted(start, end int) int {
	count := 0
	for _, leftOut := range p.leftOut[start:end] {
		if !leftOut {
			count++
		}
	}
	return count
}

func (p *piece) size() int {
	return p.counted(0, len(p.tokens))
}

// isTelling reports whether a run is mostly the student's own code, so that finding it elsewhere means something.
func (p *piece) isTelling(start int) bool {
	return p.counted(start, start+runLength) > runLength/2
}

// leaveOutObvious drops a student's obvious answers, and leaves their code out of the other pieces too: many students
// start AI 1-2 from their AI 1-1.
func (w *work) leaveOutObvious() {
	obvious := hashSet{}
	var kept []*piece
	for _, p := range w.pieces {
		p.leaveOutRepeats()
		if hasOneAnswer(p.ai) && p.size() < obviousTokens {
			obvious.add(p.runs)
		} else {
			kept = append(kept, p)
		}
	}
	for _, p := range kept {
		p.leaveOut(obvious)
	}
	w.pieces = kept
}

// fingerprints returns those of all the student's code, whether it is left out or not.
func (w *work) fingerprints() hashSet {
	hashes := hashSet{}
	for _, p := range w.pieces {
		for _, start := range p.prints {
			hashes[p.runs[start]] = true
		}
	}
	return hashes
}

func (w *work) writesGo() bool {
	return slices.ContainsFunc(w.pieces, func(p *piece) bool { return len(p.tokens) > 0 && isGo(p.tokens[0].file) })
}

// commonCode returns what most of a large class wrote, such as code from a lecture. In a class of two languages
// neither may have a majority, so the students of each language count as a class too.
func commonCode(class []*work) hashSet {
	if len(class) < largeClass {
		return nil
	}
	var inGo, inCPP []*work
	for _, w := range class {
		if w.writesGo() {
			inGo = append(inGo, w)
		} else {
			inCPP = append(inCPP, w)
		}
	}
	common := hashSet{}
	for _, group := range [][]*work{inGo, inCPP} {
		size := len(group)
		if size < largeClass {
			size = len(class)
		}
		for hash, writers := range writersOf(group) {
			if len(writers) > size/2 {
				common[hash] = true
			}
		}
	}
	return common
}
