// Package saves keeps what a player makes: maps, unfinished drawings and replays.
package saves

import "time"

// Kind is a group of items. Each kind has names of its own.
type Kind string

// The kinds. Only Recent ever drops an item by itself.
const (
	// Maps are the player's own maps.
	Maps Kind = "maps"
	// Drafts are drawings that the editor has not saved as maps yet.
	Drafts Kind = "drafts"
	// Replays are the games that the player has chosen to keep.
	Replays Kind = "replays"
	// Recent are the latest games.
	Recent Kind = "recent"
)

const (
	// MaxBytes is the size of the largest item.
	MaxBytes = 32 << 20
	// maxRecent is how many Recent items Add leaves.
	maxRecent = 20
)

// Item describes something that is stored.
type Item struct {
	Kind Kind
	// Name includes the extension, as in "my maze.txt".
	Name  string
	Saved time.Time
}

// Store holds items by kind and name. Names that differ only in case are the same name.
// A Store is for one goroutine, but several programs or tabs may each have one for the same place.
type Store interface {
	// List returns a kind's items, the newest first.
	List(kind Kind) ([]Item, error)
	// Read fails with fs.ErrNotExist if there is no such item.
	Read(kind Kind, name string) ([]byte, error)
	// Create fails with fs.ErrExist if the name is taken.
	Create(kind Kind, name string, data []byte) error
	// Replace writes an item whole or not at all. The item need not exist yet.
	Replace(kind Kind, name string, data []byte) error
	// Delete does nothing if there is no such item.
	Delete(kind Kind, name string) error
	// Add creates an item under the first free name of "a.txt", "a 2.txt" and so on, and returns that name.
	// It cleans a name that CheckName refuses. Of Recent, it leaves only the newest 20.
	Add(kind Kind, name string, data []byte) (storedName string, err error)
}
