package ladder

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/botcade/botcade/internal/files"
)

const (
	maxNames        = 2000
	maxNameLength   = 40
	accountsVersion = 1
)

// caseAdvice is for an owner who is refused for typing "Ann" in place of "ann".
const caseAdvice = "Without --key, the key is derived from the name as typed, so upper and lower case count"

var errNameTaken = errors.New("belongs to someone else")

// accounts ties each name to the key of whoever used it first.
type accounts struct {
	path string

	mu sync.Mutex
	// keyHashes has the hash of each name's key. The names are in lower case, so that "Ann" cannot pose as "ann".
	keyHashes map[string]string
}

// accountsFile is the form of the accounts on disk.
type accountsFile struct {
	Version   int               `json:"version"`
	KeyHashes map[string]string `json:"keys"`
}

func openAccounts(path string) (*accounts, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return &accounts{path: path, keyHashes: map[string]string{}}, nil
	}
	if err != nil {
		return nil, err
	}
	file := accountsFile{Version: accountsVersion, KeyHashes: map[string]string{}}
	err = json.Unmarshal(data, &file)
	if err != nil || file.Version != accountsVersion || file.KeyHashes == nil {
		return nil, fmt.Errorf("%s is damaged, or from a newer botcade; restore it, or delete it and then "+
			"reset each entry's key on the teacher's page", path)
	}
	return &accounts{path: path, keyHashes: file.KeyHashes}, nil
}

// claim succeeds if a name is free, or was first used with this key.
func (a *accounts) claim(name, key string) error {
	if !isValidName(name) || key == "" {
		return fmt.Errorf("a name is 1 to %d visible characters, and needs a key", maxNameLength)
	}
	lowerName := strings.ToLower(name)
	keyHash := hashOf(key)

	a.mu.Lock()
	defer a.mu.Unlock()
	if ownersHash, taken := a.keyHashes[lowerName]; taken {
		if !isSameSecret(ownersHash, keyHash) {
			return fmt.Errorf("the name %q %w; choose another with NAME=PLAYER. %s", name, errNameTaken, caseAdvice)
		}
		return nil
	}
	if len(a.keyHashes) >= maxNames {
		return refuse(http.StatusForbidden, "the server takes no more names; ask your teacher to free the unused ones")
	}
	a.keyHashes[lowerName] = keyHash
	if err := a.save(); err != nil {
		delete(a.keyHashes, lowerName)
		return err
	}
	return nil
}

func (a *accounts) isOwner(name, key string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return isSameSecret(a.keyHashes[strings.ToLower(name)], hashOf(key))
}

// resetKey gives a name a new key, and returns it. Only freeing the name would let anyone take it first.
func (a *accounts) resetKey(name string) (string, error) {
	lowerName := strings.ToLower(name)
	key := rand.Text()

	a.mu.Lock()
	defer a.mu.Unlock()
	oldHash, taken := a.keyHashes[lowerName]
	if !taken {
		return "", refuse(http.StatusNotFound, "nobody has the name %.40q", name)
	}
	a.keyHashes[lowerName] = hashOf(key)
	if err := a.save(); err != nil {
		a.keyHashes[lowerName] = oldHash
		return "", err
	}
	return key, nil
}

// nameWithKey returns, in lower case, a name that has this key.
func (a *accounts) nameWithKey(key string) (name string, found bool) {
	keyHash := hashOf(key)
	a.mu.Lock()
	defer a.mu.Unlock()
	for name, ownersHash := range a.keyHashes {
		if isSameSecret(ownersHash, keyHash) {
			return name, true
		}
	}
	return "", false
}

// lock gives a key that nobody knows to each of some lower-case names that has none, and counts those.
func (a *accounts) lock(names map[string]bool) (int, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	hashes := maps.Clone(a.keyHashes)
	for name := range names {
		if _, taken := hashes[name]; !taken {
			hashes[name] = hashOf(rand.Text())
		}
	}
	added := len(hashes) - len(a.keyHashes)
	if added == 0 {
		return 0, nil
	}
	return added, a.replace(hashes)
}

// freeAllBut forgets every name but some lower-case ones, and counts the forgotten.
func (a *accounts) freeAllBut(names map[string]bool) (int, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	hashes := maps.Clone(a.keyHashes)
	maps.DeleteFunc(hashes, func(name, _ string) bool { return !names[name] })
	freed := len(a.keyHashes) - len(hashes)
	return freed, a.replace(hashes)
}

// replace changes nothing unless the change reaches the disk. The caller holds the lock.
func (a *accounts) replace(hashes map[string]string) error {
	old := a.keyHashes
	a.keyHashes = hashes
	err := a.save()
	if err != nil {
		a.keyHashes = old
	}
	return err
}

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

func (a *accounts) save() error {
	data, err := json.MarshalIndent(accountsFile{Version: accountsVersion, KeyHashes: a.keyHashes}, "", "  ")
	if err != nil {
		return err
	}
	return files.Replace(a.path, data)
}

func isValidName(name string) bool {
	if name == "" || utf8.RuneCountInString(name) > maxNameLength {
		return false
	}
	if name != strings.TrimSpace(name) || strings.HasPrefix(name, housePrefix) {
		return false
	}
	for _, r := range name {
		if !unicode.IsGraphic(r) {
			return false
		}
	}
	return true
}

// isSameSecret takes just as long wherever two secrets differ, so that timing it reveals nothing of them.
func isSameSecret(a, b string) bool {
	return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1
}
