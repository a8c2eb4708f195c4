package scenes

import (
	"fmt"
	"image"
	"slices"

	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

// replayScene shows a record of any game.
type replayScene struct {
	app       *app
	playback  *replay.Playback
	pace      pace
	scrubbing bool
	// musing and held are for a game of turns.
	musing musing
	held   bool
	// log lists the latest decisions, as of logged of them.
	log    ui.Pane
	logged int
}

func (*replayScene) close() {}

func (s *replayScene) update(f *ui.Frame) {
	keys := s.pace.keys()
	f.KeyBar(slices.Concat(keys[:1], keys[2:], []ui.Key{
		{Name: "Left", Does: "back", Action: input.Left}, {Name: "Right", Does: "on", Action: input.Right},
		{Name: "Tab", Does: "next fault", Action: input.Next}, {Name: "R", Does: "start", Action: input.Restart},
	}, windowKeys("leave"))...)
	if f.Pressed(input.Confirm) {
		f.In.Pressed |= input.Pause
	}
	s.navigate(f)
	due, turns := s.pace.ticks(f), faceOf(s.playback.Game).hand != nil
	for range due {
		if !s.playback.Picture.Animate(1) && !s.held && s.playback.Forward() {
			s.musing, s.held = musing{}, turns
		}
	}
	area := f.Area
	bottom := sprites.CutBottom(&area, max(96, area.Dy()/5), 0).Inset(8)
	bottom.Min.Y -= 12
	s.scrubber(f, sprites.CutTop(&bottom, 20, 2))
	s.showLog(f, bottom)
	s.playback.Picture.Draw(f.Painter, area)
	if cue := s.playback.Picture.Cue(); due > 0 {
		f.Sound(cue)
	}
	if decisions, played := s.playback.Record.Decisions, s.playback.Cursor.Played; !turns {
		s.app.showLatestThoughts(f, s.playback.Picture, decisions[:played])
	} else if !s.playback.Picture.Animate(0) {
		s.held = s.musing.holds(s.app, f, s.playback.Picture, decisions[played:], due)
	}
	if f.Pressed(input.Back) {
		s.app.pop()
	}
}

// navigate steps by decisions, as most of Pacman's ticks have none.
func (s *replayScene) navigate(f *ui.Frame) {
	played, stepOf := s.playback.Cursor.Played, s.playback.StepOf
	after := func(n int) int {
		if n >= len(stepOf) {
			return s.playback.Steps
		}
		return stepOf[n] + 1
	}
	target := 0
	switch {
	case f.Pressed(input.Restart | input.Home):
	case f.Pressed(input.End):
		target = s.playback.Steps
	case f.Pressed(input.Right):
		target = after(played)
	case f.Pressed(input.Left):
		if n, _ := slices.BinarySearch(stepOf, s.playback.Cursor.Steps-1); n > 0 {
			target = after(n - 1)
		}
	case f.Pressed(input.Next):
		faults := s.faults()
		if len(faults) == 0 {
			s.app.notify("Nobody made a fault in this game")
			return
		}
		next, _ := slices.BinarySearch(faults, played)
		target = after(faults[next%len(faults)])
	default:
		return
	}
	s.pace.paused = !f.Pressed(input.Restart)
	s.playback.Seek(target)
}

func (s *replayScene) faults() []int {
	var faults []int
	for n := range s.playback.Record.Decisions {
		if s.playback.Record.Decisions[n].Fault != nil {
			faults = append(faults, n)
		}
	}
	return faults
}

func (s *replayScene) scrubber(f *ui.Frame, box image.Rectangle) {
	steps := max(1, s.playback.Steps)
	counter := sprites.CutRight(&box, 72, 8)
	if s.scrubbing = f.Clicked(box) || s.scrubbing && f.In.Held; s.scrubbing {
		s.pace.paused = true
		s.playback.Seek(max(0, ((f.In.Pointer.X-box.Min.X)*steps+box.Dx()/2)/box.Dx()))
	}
	f.Label(fmt.Sprintf("%d / %d", s.playback.Cursor.Steps, s.playback.Steps), counter, sprites.Style{Color: f.Colors.Dim, Align: sprites.AlignRight})
	at := func(step int) image.Point { return image.Pt(box.Min.X+box.Dx()*step/steps, sprites.Centre(box).Y) }
	f.Bar(sprites.Around(sprites.Centre(box), box.Dx(), 6), float64(s.playback.Cursor.Steps)/float64(steps), f.Colors.Accent)
	for _, n := range s.faults() {
		f.Fill(sprites.Around(at(s.playback.StepOf[n]+1), 2, 14), f.Colors.Bad)
	}
	f.Fill(sprites.Around(at(s.playback.Cursor.Steps), 6, 16), f.Colors.Text)
}

func (s *replayScene) showLog(f *ui.Frame, box image.Rectangle) {
	const kept = 40
	played := s.playback.Cursor.Played
	if played < s.logged || played > s.logged+kept {
		s.log, s.logged = ui.Pane{}, max(0, played-kept)
	}
	for ; s.logged < played; s.logged++ {
		d, ink := s.playback.Record.Decisions[s.logged], f.Colors.Text
		if d.Fault != nil {
			ink = f.Colors.Bad
		}
		s.log.Add(s.playback.Title(s.logged), s.playback.Picture.Badge(f.Painter, d.Seat, image.Rectangle{}))
		s.log.Add(s.playback.Details(s.logged), ink)
	}
	s.log.Show(f, "", box)
}
