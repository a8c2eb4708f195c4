package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"
)

// backend is a place for items. It is given only names that it has listed itself, or that CheckName accepts.
type backend interface {
	list(kind Kind) ([]Item, error)
	read(item Item) ([]byte, error)
	// create fails with fs.ErrExist if someone else has just taken the name.
	create(item Item, data []byte) error
	replace(item Item, data []byte) error
	remove(item Item) error
}

// store has the rules that are the same for every backend.
type store struct {
	backend backend
}

func (s store) List(kind Kind) ([]Item, error) {
	if !slices.Contains([]Kind{Maps, Drafts, Replays, Recent}, kind) {
		return nil, fmt.Errorf("%q is not a kind of saved item", kind)
	}
	items, err := s.backend.list(kind)
	if err != nil {
		return nil, fmt.Errorf("the saved %s cannot be listed: %w", kind, err)
	}
	slices.SortFunc(items, newestFirst)
	return items, nil
}

func newestFirst(a, b Item) int {
	return cmp.Or(b.Saved.Compare(a.Saved), cmp.Compare(a.Name, b.Name))
}

func (s store) Read(kind Kind, name string) ([]byte, error) {
	items, err := s.List(kind)
	if err != nil {
		return nil, err
	}
	item, found := find(items, name)
	if !found {
		return nil, errMissing(name)
	}
	data, err := s.backend.read(item)
	if err != nil {
		return nil, fmt.Errorf("%q cannot be opened: %w", name, err)
	}
	return data, nil
}

func (s store) Create(kind Kind, name string, data []byte) error {
	if err := CheckName(name); err != nil {
		return err
	}
	items, err := s.List(kind)
	if err != nil {
		return err
	}
	return s.create(items, kind, name, data)
}

func (s store) create(items []Item, kind Kind, name string, data []byte) error {
	if len(data) > MaxBytes {
		return notSaved(name, errTooLarge)
	}
	if other, found := find(items, name); found {
		return errTaken(other.Name)
	}
	err := s.backend.create(Item{Kind: kind, Name: name, Saved: nextTime(items)}, data)
	if errors.Is(err, fs.ErrExist) {
		return errTaken(name)
	}
	if err != nil {
		return notSaved(name, err)
	}
	return nil
}

func (s store) Replace(kind Kind, name string, data []byte) error {
	if len(data) > MaxBytes {
		return notSaved(name, errTooLarge)
	}
	items, err := s.List(kind)
	if err != nil {
		return err
	}
	if old, found := find(items, name); found {
		name = old.Name
	} else if err := CheckName(name); err != nil {
		return err
	}
	if err := s.backend.replace(Item{Kind: kind, Name: name, Saved: nextTime(items)}, data); err != nil {
		return notSaved(name, err)
	}
	return nil
}

func notSaved(name string, cause error) error {
	return fmt.Errorf("%q is not saved: %w", name, cause)
}

func (s store) Delete(kind Kind, name string) error {
	items, err := s.List(kind)
	if err != nil {
		return err
	}
	item, found := find(items, name)
	if !found {
		return nil
	}
	if err := s.backend.remove(item); err != nil {
		return fmt.Errorf("%q is not deleted: %w", name, err)
	}
	return nil
}

func (s store) Add(kind Kind, name string, data []byte) (string, error) {
	items, err := s.List(kind)
	if err != nil {
		return "", err
	}
	name = cleanName(name)
	for number := 1; ; number++ {
		storedName := numbered(name, number)
		err := s.create(items, kind, storedName, data)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		if kind == Recent {
			return storedName, s.dropOldRecent(items)
		}
		return storedName, nil
	}
}

// dropOldRecent is given the items from before the latest one, so that a wrong clock cannot get that one dropped.
func (s store) dropOldRecent(earlier []Item) error {
	kept := min(len(earlier), maxRecent-1)
	for _, item := range earlier[kept:] {
		err := s.backend.remove(item)
		if err != nil && !errors.Is(err, errNewer) {
			return fmt.Errorf("the old game %q cannot be dropped: %w", item.Name, err)
		}
	}
	return nil
}

// find prefers the exact name, as a folder on Linux may have been given both "a.txt" and "A.txt" by hand.
func find(items []Item, name string) (Item, bool) {
	index := slices.IndexFunc(items, func(item Item) bool { return item.Name == name })
	if index < 0 {
		index = slices.IndexFunc(items, func(item Item) bool { return strings.EqualFold(item.Name, name) })
	}
	if index < 0 {
		return Item{}, false
	}
	return items[index], true
}

// nextTime returns the present, or a moment later if that is needed to keep items in the order of saving.
// Some clocks, such as a browser's, move in coarse steps.
func nextTime(items []Item) time.Time {
	now := time.Now().Truncate(time.Millisecond)
	next := now
	for _, item := range items {
		// An item from far in the future was saved by a wrong clock, and is not followed.
		if !item.Saved.Before(next) && item.Saved.Sub(now) < time.Minute {
			next = item.Saved.Add(time.Millisecond)
		}
	}
	return next
}
