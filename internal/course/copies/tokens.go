package copies

import (
	"fmt"
	"hash/crc32"
	"path"
	"regexp"
	"strings"
	"text/scanner"

	"github.com/botcade/botcade/internal/course/listing"
	"github.com/botcade/botcade/internal/files"
)

// kind tells how much of a token's text counts.
type kind int

const (
	// symbol is a keyword, a sign or a library's name: text that a copier cannot change.
	symbol kind = iota
	// name is chosen by the student, so only the pattern of its uses counts.
	name
	number
)

type token struct {
	kind kind
	// hash stands for the token's text.
	hash uint32
	file string
	line int
}

// filler matches text that says nothing of what code does: C++'s includes, guards, usings and "this->", and Go's
// package and imports.
var filler = regexp.MustCompile(`\A(` +
	`#\s*(include|pragma|ifndef|endif)\b.*|#\s*define\s+\w+\s*(//.*)?(\n|\z)|using\s+(namespace|std)\b[^;]*;|` +
	`this\s*->|package\s+\w+|import\s*\([^)]*\)|import\s+[\w.]*\s*"[^"]*")`)

// To save time, filler is tried only at these words, and only on this many bytes.
var fillerStarts = setOf("# using this package import")

const longestFiller = 1000

// readTokens returns the tokens of some files of one language, in the order of the files' names.
func readTokens(sources files.Tree) ([]token, error) {
	var tokens []token
	for _, file := range sources.Names() {
		text, err := listing.Text(sources[file])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		tokens = append(tokens, scan(file, text)...)
	}
	return tokens, nil
}

func hashOf(word string) uint32 {
	return crc32.ChecksumIEEE([]byte(word))
}

func hashesOf(words string) hashSet {
	hashes := hashSet{}
	for _, word := range strings.Fields(words) {
		hashes[hashOf(word)] = true
	}
	return hashes
}

func isGo(file string) bool {
	return path.Ext(file) == ".go"
}

// scan splits Go or C++ into tokens. It leaves out comments, and all that can come and go without changing the code.
func scan(file, text string) []token {
	words := cppWords
	if isGo(file) {
		words = goWords
	}
	var reader scanner.Scanner
	reader.Init(strings.NewReader(text))
	// Code that does not compile is compared too, and the scanner goes on after an error.
	reader.Error = func(*scanner.Scanner, string) {}

	var tokens []token
	skipUntil := 0
	previous := ""
	for class := reader.Scan(); class != scanner.EOF; class = reader.Scan() {
		word := reader.TokenText()
		if reader.Offset >= skipUntil && fillerStarts[word] {
			ahead := text[reader.Offset:min(len(text), reader.Offset+longestFiller)]
			skipUntil = reader.Offset + len(filler.FindString(ahead))
		}
		if reader.Offset < skipUntil {
			continue
		}
		isMember := previous == "." || previous == ">"
		previous = word
		if words.ignored[word] {
			continue
		}
		wordKind, word := words.classify(class, word, isMember)
		tokens = append(tokens, token{
			kind: wordKind,
			hash: hashOf(word),
			file: file,
			line: reader.Line,
		})
	}
	return tokens
}
