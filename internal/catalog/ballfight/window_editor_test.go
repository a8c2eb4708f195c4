package ballfight

import (
	"image"
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/testkit"
)

func TestEditorWritesRowsInTheOrderOfTheOptionsAndUnsettled(t *testing.T) {
	b := testkit.Must(editBoard(""))
	b.(gamedef.Resizer).Resize(image.Pt(2, 2))
	topRight := image.Pt(1, 0)
	b.Paint(topRight, 3)

	endings := map[string]string{
		"false": "\n0 0\n0 3\n",
		"true":  "\n0 3\n0 0\n",
	}
	for topFirst, want := range endings {
		got := testkit.Must(b.Clone().File(map[string]string{"top-first": topFirst}))
		if !strings.HasSuffix(got, want) {
			t.Errorf("with top-first %s the file is\n%s", topFirst, got)
		}
	}
}

func TestEditorOpensADrawingAsItWasLeft(t *testing.T) {
	b := testkit.Must(editBoard(""))
	b.Paint(image.Pt(5, 0), 3)
	drawn := testkit.Must(b.File(nil))
	if reopened := testkit.Must(testkit.Must(editBoard(drawn)).File(nil)); reopened != drawn {
		t.Errorf("the ball in the air has moved:\n%s", reopened)
	}
}
