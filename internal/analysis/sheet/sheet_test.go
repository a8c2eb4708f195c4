package sheet

import (
	"os"
	"testing"

	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/testkit"
)

func TestPictures(t *testing.T) {
	skin := testkit.Must(assets.DefaultSkin())
	for _, name := range []string{"ataxx", "ballfight", "pacman"} {
		t.Run(name, func(t *testing.T) {
			g, record, err := catalog.ReadRecord(testkit.Must(os.ReadFile("testdata/" + name + ".json")))
			testkit.Check(t, err)
			s := Sheet{Game: g, Record: record, Seat: analysis.AnySeat, Worst: 3}
			steps := 0
			testkit.Check(t, s.Fill(t.Context(), func() { steps++ }))
			if steps != s.Steps() {
				t.Errorf("progress was reported %d times of %d", steps, s.Steps())
			}
			testkit.Golden(t, name, s.Image(skin))
		})
	}
}
