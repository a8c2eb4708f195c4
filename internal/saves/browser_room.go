package saves

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/botcade/botcade/internal/saves/localstorage"
)

// Headroom is how many characters of the browser's quota, which is about 5 million, must stay free after a write.
const (
	// Games leave room for maps, drafts and settings.
	headroomAfterGame = 512 << 10
	// Maps and drafts leave room for settings.
	headroomAfterMap = 64 << 10
	headroomKey      = "botcade/headroom"
)

// setMakingRoom drops the oldest Recent items until an item fits. If it never does, they are put back.
func (b browser) setMakingRoom(item Item, value string) error {
	err := b.setLeavingHeadroom(item, value)
	if !errors.Is(err, localstorage.ErrFull) {
		return err
	}
	dropped := map[string]string{}
	err = b.dropUntilSet(item, value, dropped)
	if err != nil {
		for key, old := range dropped {
			err = errors.Join(err, b.storage.Set(key, old))
		}
	}
	return err
}

// dropUntilSet notes in dropped each key that it removes, with its value.
func (b browser) dropUntilSet(item Item, value string, dropped map[string]string) error {
	recent, err := b.list(Recent)
	if err != nil {
		return err
	}
	slices.SortFunc(recent, newestFirst)
	for _, oldest := range slices.Backward(recent) {
		key := keyOf(Recent, oldest.Name)
		old, err := b.storage.Get(key)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return err
		}
		if splitValue(old).isNewer() {
			continue
		}
		if err := b.storage.Remove(key); err != nil {
			return err
		}
		dropped[key] = old
		if err := b.setLeavingHeadroom(item, value); !errors.Is(err, localstorage.ErrFull) {
			return err
		}
	}
	return localstorage.ErrFull
}

// setLeavingHeadroom fills the headroom while it writes. That is the only way to know that the room is there:
// browsers do not tell their quota, and other pages of the same site use it too.
func (b browser) setLeavingHeadroom(item Item, value string) error {
	headroom := headroomAfterMap
	if item.Kind == Replays || item.Kind == Recent {
		headroom = headroomAfterGame
	}
	err := b.storage.Set(headroomKey, strings.Repeat(" ", headroom))
	if err == nil {
		err = b.storage.Set(keyOf(item.Kind, item.Name), value)
	}
	return errors.Join(err, b.storage.Remove(headroomKey))
}
