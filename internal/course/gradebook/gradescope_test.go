package gradebook

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestGradescopeResults(t *testing.T) {
	t.Parallel()
	tests := []GradescopeTest{{Name: "map", Max: 5, Output: "missing"}, {Name: "AI", Score: 0.1, Max: 20},
		{Name: "bonus", Score: 0.2, Max: 10}}
	for problem, want := range map[string]string{
		"": `{ "score": 0.3, "tests": [ { "name": "map", "score": 0, "max_score": 5, "output": "missing" }, ` +
			`{ "name": "AI", "score": 0.1, "max_score": 20 }, { "name": "bonus", "score": 0.2, "max_score": 10 } ] }`,
		"it is a RAR file": `{ "output": "This hand-in was not marked: it is a RAR file" }`,
	} {
		dir := filepath.Join(t.TempDir(), "results")
		testkit.Check(t, WriteGradescope(filepath.Join(dir, "results.json"), tests, problem))
		if got := strings.Join(strings.Fields(read(dir, "results.json")), " "); got != want {
			t.Errorf("the results are %s, want %s", got, want)
		}
	}
}
