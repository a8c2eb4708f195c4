package course

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/scanner"
	"go/token"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// ours are the fingerprints of the solved homework. They are kept instead of
// the files, which a hand-out does not have. A test says when they are stale.
var ours = map[string]string{
	"01778dc3db22292f": "maps/custom_map.txt",
	"226ee2ef84a45dd5": "ai1-2",
	"2680527dfda82444": "imgs_custom/wall.png",
	"334267ed8e3daa08": "ai1-1",
	"45b78cbb49d64155": "ai2-2",
	"80284e43174f7b5c": "maps/test.txt",
	"82788aba6c4a8dd8": "maps/sprout.txt",
	"b51ae19dcaa27e99": "maps/rings.txt",
	"cfe10530d0aaa00f": "ai2-1",
	"db66f74c2a2f2c5a": "maps/islands.txt",
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// fingerprint is the same for Go files that differ only in comments, layout, strings and their own names.
func fingerprint(source []byte) string {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	var shape strings.Builder
	for previous := token.ILLEGAL; previous != token.EOF; {
		_, kind, text := s.Scan()
		// A name after a dot is mostly the helper's, and says what the code does.
		if kind == token.INT || kind == token.IDENT && previous == token.PERIOD && token.IsExported(text) {
			shape.WriteString(text)
		} else if kind != token.SEMICOLON && kind != token.COMMA {
			shape.WriteString(kind.String())
		}
		previous = kind
	}
	return digest([]byte(shape.String()))
}

var callsOurs = regexp.MustCompile(`controllers/champion|PacmanBots\s*\.\s*(New|entries)\b`)

// flagCopies names files that are the shipped solutions, or that call a shipped bot.
func flagCopies(files ...files.Tree) []string {
	var flags []string
	for _, set := range files {
		for _, name := range slices.Sorted(maps.Keys(set)) {
			if original, copied := ours[fingerprint(set[name])]; copied {
				flags = append(flags, fmt.Sprintf("%s is the shipped %s, apart from comments and names", name, original))
			}
			if callsOurs.Match(set[name]) {
				flags = append(flags, name+" calls a compiled-in bot")
			}
		}
	}
	return flags
}
