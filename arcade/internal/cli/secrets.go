package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// givenToken returns the --token flag, or else the token in the environment. It is empty if there is neither.
func givenToken(flag string) string {
	if flag != "" {
		return flag
	}
	return os.Getenv("BOTCADE_TOKEN")
}

// keptSecret returns the word in a file. The first time, it draws the word, and writes a file that only the user
// can read.
func keptSecret(file string) (string, error) {
	err := files.Create(file, []byte(rand.Text()+"\n"), 0o600)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	word := strings.TrimSpace(string(data))
	if word == "" {
		return "", fmt.Errorf("%s is empty; delete it", file)
	}
	return word, nil
}
