package copies

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// Winnowing hashes every run of runLength tokens, and keeps the least hash of every window of runs as a fingerprint.
// Two programs that have runLength+window-1 tokens in a row in common then share a fingerprint.
const (
	runLength = 12
	window    = 4
)

// numberCode stands for every number, because a copier's first thought is to change the constants.
const numberCode = 1 << 16

var minusHash = hashOf("-")

// withoutTables shortens each list of numbers to one number. Otherwise any two tables would match.
func withoutTables(tokens []token) []token {
	kept := make([]token, 0, len(tokens))
	for i, t := range tokens {
		isSign := t.hash == minusHash && i+1 < len(tokens) && tokens[i+1].kind == number
		followsNumber := len(kept) > 0 && kept[len(kept)-1].kind == number
		if followsNumber && (isSign || t.kind == number) {
			continue
		}
		kept = append(kept, t)
	}
	return kept
}

// lastUses returns, for each token that is a name, how many tokens ago it was last used, or 0 at its first use.
// These distances survive renaming, and still tell "a = a + b" from "a = b + c".
func lastUses(tokens []token) []int {
	distances := make([]int, len(tokens))
	lastSeen := map[uint32]int{}
	for i, t := range tokens {
		if t.kind != name {
			continue
		}
		if last, seen := lastSeen[t.hash]; seen {
			distances[i] = i - last
		}
		lastSeen[t.hash] = i
	}
	return distances
}

// hashRuns returns the hash of the run that starts at each token. Runs of Go never match runs of C++.
func hashRuns(tokens []token) []uint32 {
	if len(tokens) < runLength {
		return nil
	}
	var language uint32
	if isGo(tokens[0].file) {
		language = 1
	}
	distances := lastUses(tokens)
	runs := make([]uint32, len(tokens)-runLength+1)
	var encoded []byte
	for start := range runs {
		encoded = encoded[:0]
		for i := range runLength {
			t := &tokens[start+i]
			var code uint32
			switch {
			case t.kind == symbol:
				code = t.hash
			case t.kind == number:
				code = numberCode
			case distances[start+i] <= i:
				// A use before the run does not count, so that a run has one hash wherever it is pasted.
				code = uint32(distances[start+i])
			}
			encoded = binary.LittleEndian.AppendUint32(encoded, code)
		}
		runs[start] = crc32.Update(language, crc32.IEEETable, encoded)
	}
	return runs
}

// winnow returns where the runs start whose hashes are fingerprints, in order.
func winnow(runs []uint32) []int {
	var starts []int
	width := min(window, len(runs))
	for first := 0; width > 0 && first+width <= len(runs); first++ {
		hashes := runs[first : first+width]
		start := first + slices.Index(hashes, slices.Min(hashes))
		if len(starts) == 0 || starts[len(starts)-1] != start {
			starts = append(starts, start)
		}
	}
	return starts
}

// digest identifies a whole list of tokens.
type digest [sha256.Size]byte

// wordingOf is the same for code that differs only in comments, layout and strings.
func wordingOf(tokens []token) digest {
	var encoded []byte
	for _, t := range tokens {
		encoded = binary.LittleEndian.AppendUint32(encoded, t.hash)
	}
	return sha256.Sum256(encoded)
}

// shapeOf is like wordingOf, but the code may also differ in its names.
func shapeOf(tokens []token) digest {
	unnamed := slices.Clone(tokens)
	for i := range unnamed {
		if unnamed[i].kind == name {
			unnamed[i].hash = 0
		}
	}
	return wordingOf(unnamed)
}
