package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"time"
)

// Storage is where the settings are kept between runs. Several windows or tabs may share it.
type Storage interface {
	// Read fails with fs.ErrNotExist before the first Write.
	Read() ([]byte, error)
	Write(data []byte) error
	// SetAside moves what is stored out of the way, and says where to.
	SetAside() (string, error)
	// WhileLocked calls work while no other window can save.
	WhileLocked(work func() error) error
}

// damagedSuffix ends the name under which damaged settings are set aside.
func damagedSuffix() string {
	return "damaged-" + time.Now().Format("20060102-150405.000")
}

// Load always returns usable settings. An error is only a notice for the user.
func Load(storage Storage) (*Settings, error) {
	data, err := storage.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return Default().keptIn(storage), nil
	}
	if err != nil {
		return Default(), fmt.Errorf("settings cannot be read, so none are saved: %w", err)
	}

	stored, err := decode(data)
	if errors.Is(err, errDamaged) {
		moved, notice := setAside(storage, err)
		if !moved {
			return Default(), notice
		}
		return Default().keptIn(storage), notice
	}
	if err != nil {
		return Default(), err
	}
	for _, scores := range stored.settings.Scores {
		sortScores(scores)
	}
	return stored.settings.keptIn(storage), nil
}

func (s *Settings) keptIn(storage Storage) *Settings {
	s.storage = storage
	s.base = s.snapshot()
	s.tried = s.base
	return s
}

// setAside keeps damaged settings under another name, as the user may be able to mend them.
// There is a notice either way.
func setAside(storage Storage, damage error) (moved bool, notice error) {
	place, err := storage.SetAside()
	if err != nil {
		return false, fmt.Errorf("%w, and cannot be set aside: %w", damage, err)
	}
	return true, fmt.Errorf("%w; they are set aside as %s", damage, place)
}

// Save writes the settings if they have changed, and takes over what other windows have stored meanwhile.
// With no change, it is cheap and does not touch the storage.
func (s *Settings) Save() error {
	if s.storage == nil || s.equal(s.tried) {
		return nil
	}
	err := s.storage.WhileLocked(s.mergeAndWrite)
	// A write that fails is not tried again until the next change, so the user hears of it only once.
	s.tried = s.snapshot()
	return err
}

// SaveAgain is Save for the last chance. It also tries changes that an earlier Save failed to write.
func (s *Settings) SaveAgain() error {
	s.tried = s.base
	return s.Save()
}

func (s *Settings) mergeAndWrite() error {
	stored, err := s.readStored()
	if errors.Is(err, errDamaged) {
		moved, notice := setAside(s.storage, err)
		if !moved {
			return notice
		}
		return errors.Join(notice, s.write(document{settings: Default()}))
	}
	if errors.Is(err, fs.ErrNotExist) {
		return s.write(document{settings: Default()})
	}
	if err != nil {
		return err
	}
	s.merge(stored.settings)
	return s.write(stored)
}

func (s *Settings) readStored() (document, error) {
	data, err := s.storage.Read()
	if err != nil {
		return document{}, fmt.Errorf("the settings cannot be read: %w", err)
	}
	return decode(data)
}

func (s *Settings) write(stored document) error {
	data, err := encode(s, stored)
	if err == nil {
		err = s.storage.Write(data)
	}
	if err != nil {
		return fmt.Errorf("the settings are not saved: %w", err)
	}
	s.base = s.snapshot()
	return nil
}

// Refresh takes over what other windows have stored. It writes nothing, and changes that are not saved yet stay.
func (s *Settings) Refresh() error {
	if s.storage == nil {
		return nil
	}
	stored, err := s.readStored()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	changedHere := !s.equal(s.tried)
	s.merge(stored.settings)
	// The next Save must write if it would have written before, but not merely because of what was taken over.
	if changedHere {
		s.tried = s.base
	} else {
		s.tried = s.snapshot()
	}
	return nil
}
