package saves

import (
	"errors"
	"io/fs"
	"strings"
)

// keyValues is a browser's local storage, or a stand-in for it in a test.
type keyValues interface {
	Keys() ([]string, error)
	// Get fails with fs.ErrNotExist.
	Get(key string) (string, error)
	// Set fails with localstorage.ErrFull, and then changes nothing.
	Set(key, value string) error
	Remove(key string) error
}

// browser is the backend in local storage. Each item has a key of its own, and there is no index,
// so two tabs never overwrite each other's items.
type browser struct {
	storage keyValues
}

func keyOf(kind Kind, name string) string {
	return "botcade/" + string(kind) + "/" + name
}

func (b browser) list(kind Kind) ([]Item, error) {
	keys, err := b.storage.Keys()
	if err != nil {
		return nil, err
	}
	var items []Item
	for _, key := range keys {
		name, found := strings.CutPrefix(key, keyOf(kind, ""))
		if !found {
			continue
		}
		value, err := b.storage.Get(key)
		if errors.Is(err, fs.ErrNotExist) {
			continue // Another tab has just deleted it.
		}
		if err != nil {
			return nil, err
		}
		items = append(items, Item{Kind: kind, Name: name, Saved: splitValue(value).saved})
	}
	return items, nil
}

func (b browser) read(item Item) ([]byte, error) {
	value, err := b.storage.Get(keyOf(item.Kind, item.Name))
	if err != nil {
		return nil, err
	}
	return decodeValue(value)
}

func (b browser) create(item Item, data []byte) error {
	// Compressing takes a while, so it comes before the last look at whether another tab has taken the name.
	value, err := encodeValue(item.Saved, data)
	if err != nil {
		return err
	}
	_, err = b.storage.Get(keyOf(item.Kind, item.Name))
	if err == nil {
		return fs.ErrExist
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return b.setMakingRoom(item, value)
}

func (b browser) replace(item Item, data []byte) error {
	if err := b.checkNotNewer(item); err != nil {
		return err
	}
	value, err := encodeValue(item.Saved, data)
	if err != nil {
		return err
	}
	return b.setMakingRoom(item, value)
}

func (b browser) remove(item Item) error {
	if err := b.checkNotNewer(item); err != nil {
		return err
	}
	return b.storage.Remove(keyOf(item.Kind, item.Name))
}

func (b browser) checkNotNewer(item Item) error {
	value, err := b.storage.Get(keyOf(item.Kind, item.Name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if splitValue(value).isNewer() {
		return errNewer
	}
	return nil
}
