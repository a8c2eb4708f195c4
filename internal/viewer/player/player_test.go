package player

import (
	"bytes"
	"image"
	"os"
	"slices"
	"testing"

	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
	"github.com/botcade/botcade/sprites"
)

func openSample(t *testing.T, name string) *Player {
	t.Helper()
	g, record, err := catalog.ReadRecord(testkit.Must(os.ReadFile("../../catalog/testdata/" + name + "-v1.json")))
	testkit.Check(t, err)
	return testkit.Must(New(g, record))
}

func openTable(t *testing.T) *Player {
	t.Helper()
	g := testkit.Must(catalog.Find("pacman"))
	record := gametest.Play(t, gametest.Series(g, 1), "random", "example", "random", "example")
	return testkit.Must(New(g, record))
}

func TestAPositionIsWhatItsDecisionWasSent(t *testing.T) {
	for _, p := range []*Player{openTable(t), openSample(t, "ballfight"), openSample(t, "ataxx")} {
		decisions := p.Playback.Record.Decisions
		for _, position := range []int{len(decisions) - 1, 0, len(decisions) / 2, 1, 2} {
			p.Seek(position)
			seat := decisions[position].Seat
			view := p.Playback.Cursor.State.View(seat, p.Playback.Cursor.Time(seat))
			got := view.Intro() + view.Prompt()
			if want := p.Playback.Input(position); got != want {
				t.Errorf("position %d shows\n%s\nand the bot was sent\n%s", position, got, want)
			}
		}
	}
}

func TestPlayingReachesEveryDecisionInTurnAndThenTheEnd(t *testing.T) {
	for _, name := range catalog.Names() {
		p := openSample(t, name)
		end := len(p.Playback.Record.Decisions)
		for position := 0; position < end; {
			next := p.Play(1)
			if next != position && next != position+1 {
				t.Fatalf("%s goes from position %d to %d", name, position, next)
			}
			position = next
		}
		if !p.Playback.Cursor.State.Over() || p.Playback.Picture.Animate(0) || p.Play(100) != end {
			t.Errorf("%s is not at rest at its end", name)
		}
	}
}

func TestMarksRestLongerAndGoWhenTheirMoveIsMade(t *testing.T) {
	p := openSample(t, "ataxx")
	p.Playback.Record.Decisions[4].Debug = "@mark 3 3"
	showsMarks := func() bool {
		with := sprites.NewRaster(image.Pt(200, 200))
		without := sprites.NewRaster(image.Pt(200, 200))
		p.DrawBoard(p.Painter(with), with.Image.Rect, 4)
		p.DrawBoard(p.Painter(without), without.Image.Rect, -1)
		return !bytes.Equal(with.Image.Pix, without.Image.Pix)
	}
	p.Seek(4)
	p.Play(restTicksOnMarks)
	if !showsMarks() {
		t.Error("the marks are gone before they can be read")
	}
	p.Play(1)
	if showsMarks() {
		t.Error("the marks stay on a board that has changed")
	}
}

func TestTheFrameIsOnTheDecidingPacmansCell(t *testing.T) {
	p := openTable(t)
	decisions := p.Playback.Record.Decisions
	for position := 0; position < len(decisions); position += 97 {
		p.Seek(position)
		seat := decisions[position].Seat
		cell := p.Playback.Cursor.State.(*pacman.State).Pacman(seat).Cell
		for _, camera := range []bool{false, true} {
			p.Follow(camera, []int{seat})
			p.Draw(p.Painter(&sprites.List{}), image.Rect(0, 0, 900, 400), position)
			want := p.Playback.Picture.Place(cell.X, cell.Y)
			if got := figureOf(p.Playback, seat); got != want || got.Empty() {
				t.Fatalf("at position %d with camera %t it is at %v, want %v", position, camera, got, want)
			}
		}
	}
}

func TestSummaryAndStatusAgreeWithTheRecord(t *testing.T) {
	p := openSample(t, "ataxx")
	record := p.Playback.Record
	record.Setup.Seed = 1<<62 + 1
	summary := p.Summarize()
	status := p.Status()
	if summary.Seed != "4611686018427387905" || summary.Ending == "" || summary.RealTime {
		t.Errorf("the summary is %+v", summary)
	}
	for _, participant := range record.Players {
		seat := participant.Seat
		if summary.Seats[seat].PlayerResult != participant.PlayerResult || status.Scores[seat] != participant.Score {
			t.Errorf("seat %d is %+v with score %d", seat, summary.Seats[seat], status.Scores[seat])
		}
	}
	if summary.Seats[0].Color == summary.Seats[1].Color || !slices.Equal(summary.Decisions, record.Decisions) {
		t.Errorf("the summary is %+v", summary)
	}
}
