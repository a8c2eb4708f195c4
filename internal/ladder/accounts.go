package ladder

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/botcade/botcade/internal/files"
)

const (
	maxNames      = 2000
	maxNameLength = 40
	namesVersion  = 1
)

// accounts ties each name to the key of whoever used it first.
type accounts struct {
	mu   sync.Mutex
	file string
	// Keys holds hashes, by names in lower case.
	Version int               `json:"version"`
	Keys    map[string]string `json:"keys"`
}

func openAccounts(file string) (*accounts, error) {
	a := &accounts{file: file, Version: namesVersion, Keys: map[string]string{}}
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return a, nil
	}
	if err == nil && (json.Unmarshal(data, a) != nil || a.Version != namesVersion || a.Keys == nil) {
		err = fmt.Errorf("%s is damaged, or from a newer botcade; restore it, or delete it to free every name", file)
	}
	return a, err
}

func (a *accounts) claim(name, key string) error {
	odd := func(r rune) bool { return !unicode.IsGraphic(r) }
	if name == "" || name != strings.TrimSpace(name) || utf8.RuneCountInString(name) > maxNameLength || strings.ContainsFunc(name, odd) || strings.HasPrefix(name, housePrefix) || key == "" {
		return fmt.Errorf("a name is 1 to %d visible characters, and needs a key", maxNameLength)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	sum := sha256.Sum256([]byte(key))
	hash, folded := hex.EncodeToString(sum[:]), strings.ToLower(name)
	switch owner, taken := a.Keys[folded]; {
	case taken && !same(owner, hash):
		return fmt.Errorf("the name %q belongs to someone else; choose another with NAME=PLAYER", name)
	case taken:
		return nil
	case len(a.Keys) >= maxNames:
		return errors.New("the server takes no more names")
	}
	a.Keys[folded] = hash
	data, _ := json.MarshalIndent(a, "", "  ")
	return files.Replace(a.file, data)
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }
