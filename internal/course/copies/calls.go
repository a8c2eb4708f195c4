package copies

import (
	"fmt"
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"path"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// shippedTypes are the types of the Pacman bots that any release has had beside the homework.
var shippedTypes = []string{"casualPacman", "example", "grazer", "levelPacman", "lookahead", "randomPacman"}

// flagCalls returns a flag for each Go file that lets one of botcade's own bots play for it.
func flagCalls(sources files.Tree) []string {
	parsed := map[string]*ast.File{}
	declared := map[string]bool{}
	for file, source := range sources {
		if !isGo(file) {
			continue
		}
		// A file that does not parse cannot be built, so no bot plays for it.
		if tree, err := parser.ParseFile(gotoken.NewFileSet(), file, source, 0); err == nil {
			parsed[file] = tree
			for name := range tree.Scope.Objects {
				declared[name] = true
			}
		}
	}

	var flags []string
	for _, file := range sources.Names() {
		if tree := parsed[file]; tree != nil {
			if uses := usesOfBots(tree, declared); len(uses) > 0 {
				flags = append(flags, fmt.Sprintf("%s uses a shipped bot: %s", path.Base(file), listSome(uses)))
			}
		}
	}
	return flags
}

// usesOfBots names what a file uses of the shipped bots. A type that the student declared is not ours, whatever its
// name.
func usesOfBots(tree *ast.File, declared map[string]bool) []string {
	var uses []string
	for _, imported := range tree.Imports {
		if strings.Contains(imported.Path.Value, "/controllers/champion") {
			uses = append(uses, "the champion")
		}
	}
	for _, used := range tree.Unresolved {
		if slices.Contains(shippedTypes, used.Name) && !declared[used.Name] {
			uses = append(uses, "the type "+used.Name)
		}
	}
	for node := range ast.Preorder(tree) {
		selector, isSelector := node.(*ast.SelectorExpr)
		if !isSelector {
			continue
		}
		owner, isName := selector.X.(*ast.Ident)
		member := selector.Sel.Name
		if isName && owner.Name == "PacmanBots" && (member == "New" || member == "entries") {
			uses = append(uses, "PacmanBots."+member)
		}
	}
	slices.Sort(uses)
	return slices.Compact(uses)
}
