package batch

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestARunGoesOnWhereItStopped(t *testing.T) {
	folder := t.TempDir()
	errStopped := errors.New("stopped")
	stopAt := int64(8)
	var played []int64
	play := func(out io.Writer, games int, seed int64) error {
		_, err := fmt.Fprintf(out, "%d from %d", games, seed)
		if seed == stopAt {
			return errStopped
		}
		played = append(played, seed)
		return err
	}

	if err := Run(folder, "test", 2*Games+1, 7, play); !errors.Is(err, errStopped) {
		t.Fatalf("the first run gives %v", err)
	}
	stopAt = 0
	if err := Run(folder, "test", 2*Games+1, 7, play); err != nil {
		t.Fatal(err)
	}
	if want := []int64{7, 8, 9}; !slices.Equal(played, want) {
		t.Errorf("the seeds %v were played, want %v", played, want)
	}
	last, err := os.ReadFile(filepath.Join(folder, "test-games1-seed9.data"))
	if err != nil || string(last) != "1 from 9" {
		t.Errorf("the last file has %q, %v", last, err)
	}
}

func TestALongerRunDoesNotRepeatGames(t *testing.T) {
	folder := t.TempDir()
	play := func(io.Writer, int, int64) error { return nil }
	if err := Run(folder, "test", 10, 1, play); err != nil {
		t.Fatal(err)
	}
	if err := Run(folder, "test", 20, 1, play); err == nil {
		t.Error("the first ten games are there twice")
	}
}
