package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/testkit"
)

func forEachStore(t *testing.T, test func(t *testing.T, s Store)) {
	t.Run("memory", func(t *testing.T) { test(t, InMemory()) })
	t.Run("folder", func(t *testing.T) { test(t, InFolder(filepath.Join(t.TempDir(), "new"))) })
	t.Run("browser", func(t *testing.T) { test(t, fakeStorage{}.tab()) })
}

func wantNames(t *testing.T, s Store, kind Kind, want ...string) {
	t.Helper()
	var got []string
	for _, item := range testkit.Must(s.List(kind)) {
		got = append(got, item.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the %s are %q, want %q", kind, got, want)
	}
}

func wantData(t *testing.T, s Store, kind Kind, name, want string) {
	t.Helper()
	if got := string(testkit.Must(s.Read(kind, name))); got != want {
		t.Errorf("%s holds %q, want %q", name, got, want)
	}
}

func wantErrorIs(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("the error is %v, want %v", err, want)
	}
}

func TestItemsAreCreatedReplacedAndDeleted(t *testing.T) {
	forEachStore(t, func(t *testing.T, s Store) {
		testkit.Check(t, s.Create(Maps, "Été.txt", []byte("first")))
		testkit.Check(t, s.Create(Maps, "迷宫.txt", []byte("\x00\xff")))
		testkit.Check(t, s.Replace(Drafts, "Été.txt", nil))
		wantErrorIs(t, s.Create(Maps, "éTÉ.TXT", []byte("second")), fs.ErrExist)
		wantNames(t, s, Maps, "迷宫.txt", "Été.txt")
		wantData(t, s, Maps, "été.txt", "first")
		wantData(t, s, Maps, "迷宫.txt", "\x00\xff")

		testkit.Check(t, s.Replace(Maps, "été.txt", []byte("third")))
		wantNames(t, s, Maps, "Été.txt", "迷宫.txt")
		wantData(t, s, Maps, "Été.txt", "third")

		testkit.Check(t, s.Delete(Maps, "Été.txt"))
		testkit.Check(t, s.Delete(Maps, "Été.txt"))
		_, err := s.Read(Maps, "Été.txt")
		wantErrorIs(t, err, fs.ErrNotExist)
		wantData(t, s, Drafts, "Été.txt", "")
	})
}

func TestANameCannotLeaveItsKind(t *testing.T) {
	forEachStore(t, func(t *testing.T, s Store) {
		const outside = "../maps/a.txt"
		testkit.Check(t, s.Create(Maps, "a.txt", []byte("kept")))
		testkit.WantError(t, s.Create(Drafts, outside, nil), "cannot have /")
		testkit.WantError(t, s.Replace(Drafts, outside, nil), "cannot have /")
		testkit.WantError(t, s.Replace("drafts/../maps", "a.txt", nil), "not a kind")
		testkit.Check(t, s.Delete(Drafts, outside))
		_, err := s.Read(Drafts, outside)
		wantErrorIs(t, err, fs.ErrNotExist)
		wantData(t, s, Maps, "a.txt", "kept")
	})
}

func TestTooMuchDataIsRefused(t *testing.T) {
	data := make([]byte, MaxBytes+1)
	forEachStore(t, func(t *testing.T, s Store) {
		testkit.WantError(t, s.Create(Replays, "a", data), "32 MB")
		testkit.WantError(t, s.Replace(Replays, "a", data), "32 MB")
	})
}

func TestAddFindsAFreeName(t *testing.T) {
	forEachStore(t, func(t *testing.T, s Store) {
		for _, name := range []string{"a.txt", "A.txt", "a.txt ", "why?"} {
			stored := testkit.Must(s.Add(Maps, name, []byte(name)))
			wantData(t, s, Maps, stored, name)
		}
		wantNames(t, s, Maps, "why-", "a 3.txt", "A 2.txt", "a.txt")
	})
}

func TestOnlyRecentDropsItems(t *testing.T) {
	forEachStore(t, func(t *testing.T, s Store) {
		var names []string
		for i := range 23 {
			name := fmt.Sprint(i)
			names = slices.Insert(names, 0, name)
			testkit.Must(s.Add(Recent, name, nil))
			testkit.Must(s.Add(Replays, name, nil))
		}
		wantNames(t, s, Recent, names[:20]...)
		wantNames(t, s, Replays, names...)
	})
}

func TestAWrongClockDoesNotDropTheLatestGame(t *testing.T) {
	dir := t.TempDir()
	s := InFolder(dir)
	future := time.Now().AddDate(1, 0, 0)
	for range maxRecent {
		name := testkit.Must(s.Add(Recent, "old", nil))
		testkit.Check(t, os.Chtimes(filepath.Join(dir, "recent", name), future, future))
	}
	testkit.Must(s.Add(Recent, "latest", []byte("game")))
	wantData(t, s, Recent, "latest", "game")
}

func TestFilesCanBeCopiedInAndOutByHand(t *testing.T) {
	dir := t.TempDir()
	s := InFolder(dir)
	testkit.Check(t, os.MkdirAll(filepath.Join(dir, "maps", "a.txt"), 0o755))
	for _, name := range []string{" odd.txt", ".DS_Store", "Thumbs.db"} {
		testkit.Check(t, os.WriteFile(filepath.Join(dir, "maps", name), []byte("in"), 0o644))
	}
	wantNames(t, s, Maps, " odd.txt")
	wantData(t, s, Maps, " odd.txt", "in")

	testkit.Must(s.Add(Maps, "a.txt", []byte("out")))
	if got := string(testkit.Must(os.ReadFile(filepath.Join(dir, "maps", "a 2.txt")))); got != "out" {
		t.Errorf("the file holds %q", got)
	}
}

func TestABrokenLinkForAFolderIsReported(t *testing.T) {
	dir := t.TempDir()
	if err := os.Symlink(filepath.Join(dir, "gone"), filepath.Join(dir, "maps")); err != nil {
		t.Skip("this user cannot make links:", err)
	}
	_, err := InFolder(dir).Add(Maps, "a.txt", nil)
	testkit.WantError(t, err, "is not saved")
}
