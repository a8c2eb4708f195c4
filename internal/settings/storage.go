package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
)

const (
	formatVersion = 1
	// byteOrderMark is what some editors put at the start of a file.
	byteOrderMark = "\ufeff"
)

var (
	errNewer   = errors.New("the settings are from a newer botcade; they are left alone, and none are saved")
	errDamaged = errors.New("the settings are damaged")
)

// Storage is where the settings are kept between runs.
type Storage interface {
	// Read fails with fs.ErrNotExist before the first Write.
	Read() ([]byte, error)
	Write(data []byte) error
	// SetAside moves what is stored out of the way, and says where to.
	SetAside() (string, error)
}

// Load always returns usable settings. An error is only a notice for the user.
func Load(storage Storage) (*Settings, error) {
	data, err := storage.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return defaultsIn(storage), nil
	}
	if err != nil {
		return Default(), fmt.Errorf("settings cannot be read, so none are saved: %w", err)
	}

	s, err := decode(data)
	if errors.Is(err, errDamaged) {
		return startAfresh(storage)
	}
	if err != nil {
		return Default(), err
	}
	s.storage = storage
	s.saved, err = s.encode()
	return s, err
}

func defaultsIn(storage Storage) *Settings {
	s := Default()
	s.storage = storage
	return s
}

// startAfresh keeps damaged settings under another name, as the user may be able to mend them.
func startAfresh(storage Storage) (*Settings, error) {
	place, err := storage.SetAside()
	if err != nil {
		return Default(), fmt.Errorf("the settings are damaged, and cannot be set aside: %w", err)
	}
	return defaultsIn(storage), fmt.Errorf("the settings were damaged; they are set aside as %s", place)
}

// decode fails with errNewer or errDamaged. A setting that the text leaves out keeps its default.
func decode(data []byte) (*Settings, error) {
	s := Default()
	s.Version = 0
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte(byteOrderMark)), s)
	// The version is looked at first, because a newer format may well look damaged to this one.
	if s.Version > formatVersion {
		return nil, errNewer
	}
	if err != nil || s.Version < 1 || s.Recent == nil || s.Scores == nil {
		return nil, errDamaged
	}
	s.Volume = min(max(s.Volume, 0), MaxVolume)
	return s, nil
}

func (s *Settings) encode() ([]byte, error) {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return nil, err
	}
	return append(data, '\n'), nil
}

// Save writes the settings if they have changed.
func (s *Settings) Save() error {
	if s.storage == nil {
		return nil
	}
	data, err := s.encode()
	if err != nil {
		return err
	}
	if bytes.Equal(data, s.saved) {
		return nil
	}
	// A write that fails is not tried again until the next change, so the user hears of it only once.
	s.saved = data
	return s.storage.Write(data)
}
