package listing

import (
	"path"
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// chroma's own lexers come in one package, which reads the descriptions of some 280 languages whenever the program
// starts. So the course's two languages are described here, and are compiled only when a listing needs them.
var (
	goLexer    = chroma.MustNewLexer(&chroma.Config{Name: "Go"}, goRules)
	cppLexer   = chroma.MustNewLexer(&chroma.Config{Name: "C++"}, cppRules)
	plainLexer = chroma.MustNewLexer(&chroma.Config{Name: "text"}, plainRules)
)

const (
	goKeywords = `break case chan const continue default defer else fallthrough false for func go goto if import
		interface iota map nil package range return select struct switch true type var`
	goTypes = `any bool byte error float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16 uint32
		uint64`
	cppKeywords = `break case catch class const constexpr continue default delete do else enum explicit extern false
		for friend goto if inline namespace new nullptr operator override private protected public return sizeof static
		static_cast struct switch template this throw true try typedef typename union using virtual while`
	cppTypes = `auto bool char double float int long short signed size_t unsigned void`
)

func lexerFor(name string) chroma.Lexer {
	switch strings.ToLower(path.Ext(name)) {
	case ".go":
		return chroma.Coalesce(goLexer)
	case ".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".tpp":
		return chroma.Coalesce(cppLexer)
	default:
		return plainLexer
	}
}

func goRules() chroma.Rules {
	rawString := chroma.Rule{Pattern: "`[^`]*`?", Type: chroma.String}
	return rulesWith(rawString, goKeywords, goTypes)
}

func cppRules() chroma.Rules {
	directive := chroma.Rule{Pattern: `#[ \t]*\w+([ \t]*<[\w./+]+>)?`, Type: chroma.CommentPreproc}
	return rulesWith(directive, cppKeywords, cppTypes)
}

func plainRules() chroma.Rules {
	return chroma.Rules{"root": {{Pattern: `[\s\S]+`, Type: chroma.Text}}}
}

// rulesWith returns what Go and C++ share, after one rule of the language's own. A comment or a string need not be
// closed, so that broken code is never searched to its end more than once.
func rulesWith(own chroma.Rule, keywords, types string) chroma.Rules {
	return chroma.Rules{"root": {
		{Pattern: `\s+`, Type: chroma.Text},
		own,
		{Pattern: `//.*`, Type: chroma.Comment},
		{Pattern: `/\*[\s\S]*?(\*/|\z)`, Type: chroma.Comment},
		{Pattern: `"(\\.|[^"\\\n])*"?`, Type: chroma.String},
		{Pattern: `'(\\.|[^'\\\n])*'?`, Type: chroma.String},
		{Pattern: `\d[\w.']*`, Type: chroma.Number},
		{Pattern: chroma.Words("", `\b`, strings.Fields(keywords)...), Type: chroma.Keyword},
		{Pattern: chroma.Words("", `\b`, strings.Fields(types)...), Type: chroma.KeywordType},
		{Pattern: `(?>\w+)(?=\()`, Type: chroma.NameFunction},
		{Pattern: `\w+|.`, Type: chroma.Text},
	}}
}
