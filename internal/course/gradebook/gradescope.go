package gradebook

import (
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/internal/files"
)

// GradescopeTest is one part of a student's marks, as Gradescope shows it.
type GradescopeTest struct {
	Name   string  `json:"name"`
	Score  float64 `json:"score"`
	Max    float64 `json:"max_score"`
	Output string  `json:"output,omitempty"`
}

// gradescopeResults leaves the output's format at Gradescope's default, in which a student's text stays text.
type gradescopeResults struct {
	Score  *float64         `json:"score,omitempty"`
	Output string           `json:"output,omitempty"`
	Tests  []GradescopeTest `json:"tests,omitempty"`
}

// WriteGradescope writes the results.json of a Gradescope autograder. With a problem it holds that and no score,
// because a hand-in that could not be read has not earned a zero.
func WriteGradescope(path string, tests []GradescopeTest, problem string) error {
	var results gradescopeResults
	if problem != "" {
		results.Output = "This hand-in was not marked: " + problem
	} else {
		score := 0.0
		for _, test := range tests {
			score += test.Score
		}
		score = rounded(score)
		results.Score = &score
		results.Tests = tests
	}
	data, err := json.MarshalIndent(results, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return files.Replace(path, append(data, '\n'))
}
