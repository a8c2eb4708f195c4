package pacman

import (
	"image"
	"testing"

	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

func TestEditorWritesEveryBuiltInMapAsTheRulesDo(t *testing.T) {
	for _, name := range assets.Maps(Game.Maps.Extension) {
		data := testkit.Must(assets.Read(name, assets.MaxMapFile))
		want := testkit.Must(Game.Maps.Read(data, nil)).Maps[0]
		m := testkit.Must(editMaze(want))
		if got := testkit.Must(m.File(nil)); got != want {
			t.Errorf("%s comes back as\n%s", name, got)
		}
	}
}

func TestEditorKeepsStartsOnTheFloor(t *testing.T) {
	m := testkit.Must(editMaze(""))
	m.(gamedef.Resizer).Resize(image.Pt(3, 2))
	m.Paint(image.Pt(1, 1), wallBrush)
	m.Paint(image.Pt(0, 0), firstStartBrush)
	const want = "2 3\n.##\n#..\n0 0\n1 1 1 1 1 2 1 2\n"
	if got := testkit.Must(m.File(nil)); got != want {
		t.Errorf("the map is\n%s\nwant\n%s", got, want)
	}
}
