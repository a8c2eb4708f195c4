package course

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"go/scanner"
	"go/token"
	"regexp"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// digestBytes is how much of a hash a digest keeps.
const digestBytes = 8

// shipped recognises the solved homework that comes with botcade. It holds hashes and not the files themselves,
// because students get this source too.
//
// When one of those files changes, a test gives the line to add. Never remove a line: a student can still copy
// from an earlier release.
var shipped = map[string]string{
	// These are the fingerprints of the AIs.
	"334267ed8e3daa08": "ai1-1",
	"226ee2ef84a45dd5": "ai1-2",
	"cfe10530d0aaa00f": "ai2-1",
	"45b78cbb49d64155": "ai2-2",
	"ece27e99c0711be0": "ai1-2",
	"6d89378547451bb6": "ai2-2",

	// These are the digests of the maps, and of one image of the skin.
	"01778dc3db22292f": "maps/custom_map.txt",
	"db66f74c2a2f2c5a": "maps/islands.txt",
	"b51ae19dcaa27e99": "maps/rings.txt",
	"82788aba6c4a8dd8": "maps/sprout.txt",
	"80284e43174f7b5c": "maps/test.txt",
	"2680527dfda82444": "imgs_custom/wall.png",
}

// callsShippedBot matches code that lets one of botcade's own bots play for it.
var callsShippedBot = regexp.MustCompile(`controllers/champion|PacmanBots\s*\.\s*(New|entries)\b`)

// flagCopies returns a remark for each file that is a shipped solution, or that calls a shipped bot.
func flagCopies(code files.Tree) []string {
	var flags []string
	for _, name := range code.Names() {
		if original, copied := shipped[fingerprint(code[name])]; copied {
			flags = append(flags, fmt.Sprintf("%s is the shipped %s, apart from comments and names", name, original))
		}
		if callsShippedBot.Match(code[name]) {
			flags = append(flags, name+" calls a compiled-in bot")
		}
	}
	return flags
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:digestBytes])
}

// fingerprint is the same for Go files that differ only in comments, layout, strings and the names that they choose.
func fingerprint(source []byte) string {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var tokens scanner.Scanner
	tokens.Init(file, source, nil, 0)

	var shape strings.Builder
	previous := token.ILLEGAL
	for previous != token.EOF {
		_, kind, text := tokens.Scan()
		// An exported name after a dot is mostly a method of the helper, so it says what the code does.
		isLibraryName := kind == token.IDENT && previous == token.PERIOD && token.IsExported(text)
		switch {
		case kind == token.SEMICOLON || kind == token.COMMA:
			// These come and go with the layout.
		case kind == token.INT || isLibraryName:
			shape.WriteString(text)
		default:
			shape.WriteString(kind.String())
		}
		previous = kind
	}
	return digest([]byte(shape.String()))
}
