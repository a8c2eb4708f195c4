package handout

import (
	"bytes"
	"path"
	"regexp"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestTheCPPHandOutHasAllThatItsReadmeNames(t *testing.T) {
	handout := testkit.Must(CPPFiles())
	named := regexp.MustCompile(`(src|maps)/[\w/]+\.\w+`).FindAllString(string(handout["README.md"]), -1)
	if len(named) == 0 {
		t.Error("the README names no file")
	}
	for _, name := range named {
		if len(handout[name]) == 0 {
			t.Errorf("%s is missing", name)
		}
	}
	for name, data := range handout {
		if path.Ext(name) == ".go" {
			t.Errorf("it holds %s", name)
		}
		if path.Dir(name) == "src/controllers" && bytes.Contains(data, []byte("{{")) {
			t.Errorf("%s is not filled in:\n%s", name, data)
		}
	}
}
