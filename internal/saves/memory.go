package saves

import (
	"io/fs"
	"slices"
)

// InMemory returns an empty Store that lasts as long as the program.
func InMemory() Store {
	return store{backend: memory{}}
}

// memory is the backend that keeps nothing between runs.
type memory map[memoryKey]memoryItem

type memoryKey struct {
	kind Kind
	name string
}

type memoryItem struct {
	item Item
	data []byte
}

func (m memory) list(kind Kind) ([]Item, error) {
	var items []Item
	for key, stored := range m {
		if key.kind == kind {
			items = append(items, stored.item)
		}
	}
	return items, nil
}

func (m memory) read(item Item) ([]byte, error) {
	stored, found := m[memoryKey{item.Kind, item.Name}]
	if !found {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(stored.data), nil
}

func (m memory) create(item Item, data []byte) error {
	return m.replace(item, data)
}

func (m memory) replace(item Item, data []byte) error {
	m[memoryKey{item.Kind, item.Name}] = memoryItem{item: item, data: slices.Clone(data)}
	return nil
}

func (m memory) remove(item Item) error {
	delete(m, memoryKey{item.Kind, item.Name})
	return nil
}
