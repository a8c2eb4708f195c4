package settings

import "github.com/botcade/botcade/internal/saves/localstorage"

// Browser is the Storage in a browser's local storage.
type Browser struct {
	storage localstorage.Storage
}

const storageKey = "botcade"

// Read implements Storage.
func (b Browser) Read() ([]byte, error) {
	value, err := b.storage.Get(storageKey)
	return []byte(value), err
}

// Write implements Storage.
func (b Browser) Write(data []byte) error {
	return b.storage.Set(storageKey, string(data))
}

// SetAside implements Storage.
func (b Browser) SetAside() (string, error) {
	damaged, err := b.storage.Get(storageKey)
	if err != nil {
		return "", err
	}
	place := storageKey + "-" + damagedSuffix()
	if err := b.storage.Set(place, damaged); err != nil {
		return "", err
	}
	return place, b.storage.Remove(storageKey)
}

// WhileLocked implements Storage. Local storage has no lock, but a save is one short step, and only the tab
// that has the player's input makes changes.
func (Browser) WhileLocked(work func() error) error {
	return work()
}
