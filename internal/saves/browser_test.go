package saves

import (
	"crypto/rand"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/saves/localstorage"
	"github.com/botcade/botcade/internal/testkit"
)

// fakeStorage has room for the headroom and three of what largeData returns.
type fakeStorage map[string]string

const fakeQuota = headroomAfterGame + 140_000

func (f fakeStorage) tab() Store { return store{backend: browser{storage: f}} }

func (f fakeStorage) Keys() ([]string, error) { return slices.Collect(maps.Keys(f)), nil }

func (f fakeStorage) Get(key string) (string, error) {
	value, found := f[key]
	if !found {
		return "", fs.ErrNotExist
	}
	return value, nil
}

func (f fakeStorage) Set(key, value string) error {
	used := len(key) + len(value)
	for otherKey, other := range f {
		if otherKey != key {
			used += len(otherKey) + len(other)
		}
	}
	if used > fakeQuota {
		return localstorage.ErrFull
	}
	f[key] = value
	return nil
}

func (f fakeStorage) Remove(key string) error {
	delete(f, key)
	return nil
}

// largeData cannot be compressed, and takes 40,000 characters when stored.
func largeData() []byte {
	data := make([]byte, 30_000)
	testkit.Must(rand.Read(data))
	return data
}

func TestVersion1OfAStoredItemOpens(t *testing.T) {
	s := fakeStorage{"botcade/maps/my maze.txt": "1 1798200000000 eJxTVgYCLuUAPS0gCWYDABgCAms="}.tab()
	wantData(t, s, Maps, "my maze.txt", "#####\n#P.*#\n#####\n")
	want := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	if got := testkit.Must(s.List(Maps))[0].Saved; !got.Equal(want) {
		t.Errorf("it was saved at %v, want %v", got, want)
	}
}

func TestANewerItemIsListedAndLeftAlone(t *testing.T) {
	const key, value = "botcade/recent/new", "2 of another form"
	storage := fakeStorage{key: value}
	s := storage.tab()
	wantNames(t, s, Recent, "new")
	_, err := s.Read(Recent, "new")
	testkit.WantError(t, err, "newer botcade")
	testkit.WantError(t, s.Replace(Recent, "new", nil), "newer botcade")
	testkit.WantError(t, s.Delete(Recent, "new"), "newer botcade")
	for range maxRecent + 1 {
		testkit.Must(s.Add(Recent, "small", nil))
	}
	for range 5 {
		testkit.Must(s.Add(Recent, "large", largeData()))
	}
	if storage[key] != value {
		t.Errorf("it has become %q", storage[key])
	}
}

func TestADamagedItemIsRefusedAndCanBeDeleted(t *testing.T) {
	whole := testkit.Must(encodeValue(time.Now(), largeData()))
	for _, value := range []string{"", "junk", "1 5 !", whole[:len(whole)-4]} {
		s := fakeStorage{"botcade/maps/a": value}.tab()
		_, err := s.Read(Maps, "a")
		testkit.WantError(t, err, "damaged")
		testkit.Check(t, s.Delete(Maps, "a"))
		wantNames(t, s, Maps)
	}
}

func TestTwoTabsKeepEachOthersItems(t *testing.T) {
	storage := fakeStorage{}
	first, second := storage.tab(), storage.tab()
	testkit.Must(first.Add(Maps, "a.txt", []byte("first")))
	testkit.Must(second.Add(Maps, "a.txt", []byte("second")))
	wantData(t, second, Maps, "a.txt", "first")
	wantData(t, first, Maps, "a 2.txt", "second")
	if len(storage) != 2 {
		t.Errorf("there are %d keys, want one for each item", len(storage))
	}
}

func TestTheOldestRecentGamesMakeRoom(t *testing.T) {
	s := fakeStorage{}.tab()
	for _, name := range []string{"a", "b", "c", "d"} {
		testkit.Must(s.Add(Recent, name, largeData()))
	}
	wantNames(t, s, Recent, "d", "c", "b")
	testkit.Check(t, s.Create(Replays, "kept", largeData()))
	wantNames(t, s, Recent, "d", "c")
}

func TestNothingIsLostToAnItemThatCannotFit(t *testing.T) {
	storage := fakeStorage{}
	s := storage.tab()
	testkit.Must(s.Add(Recent, "a", largeData()))
	testkit.Must(s.Add(Replays, "b", largeData()))
	before := maps.Clone(storage)
	huge := slices.Concat(largeData(), largeData(), largeData(), largeData())
	testkit.WantError(t, s.Replace(Replays, "b", huge), "export or delete")
	if !maps.Equal(storage, before) {
		t.Error("the storage has changed")
	}
}

func TestGamesLeaveRoomForMapsAndMapsForSettings(t *testing.T) {
	storage := fakeStorage{}
	s := storage.tab()
	for _, kind := range []Kind{Replays, Maps} {
		var err error
		for err == nil {
			_, err = s.Add(kind, "a", largeData())
		}
		wantErrorIs(t, err, localstorage.ErrFull)
	}
	if count := len(testkit.Must(s.List(Maps))); count != 11 {
		t.Errorf("%d maps fit after the replays, want 11", count)
	}
	testkit.Check(t, storage.Set("botcade", strings.Repeat("s", 60_000)))
}
