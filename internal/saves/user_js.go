package saves

import "github.com/botcade/botcade/internal/saves/localstorage"

// ForUser returns the Store in the browser's local storage. With an error, the Store is nil.
func ForUser() (Store, error) {
	storage := localstorage.Storage{}
	if _, err := storage.Keys(); err != nil {
		return nil, err
	}
	return store{backend: browser{storage: storage}}, nil
}
