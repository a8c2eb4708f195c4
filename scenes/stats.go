package scenes

import (
	"fmt"
	"time"
)

// warmUpFrames are left out of the rates, because the first frames also compile the shaders.
const warmUpFrames = 5

var programStart = time.Now()

// frameStats measures how fast the window runs.
type frameStats struct {
	firstFrame time.Time
	// The rates are measured between these two frames.
	warmedUp, latest frameCount
}

type frameCount struct {
	time          time.Time
	ticks, frames int
}

func (s *frameStats) start() {
	s.firstFrame = time.Now()
}

func (s *frameStats) started() bool {
	return !s.firstFrame.IsZero()
}

func (s *frameStats) countFrame(tick int) {
	s.latest = frameCount{time: time.Now(), ticks: tick, frames: s.latest.frames + 1}
	if s.latest.frames <= warmUpFrames {
		s.warmedUp = s.latest
	}
}

func (s *frameStats) summary() string {
	wait := s.firstFrame.Sub(programStart).Round(time.Millisecond)
	seconds := s.latest.time.Sub(s.warmedUp.time).Seconds()
	updates := float64(s.latest.ticks - s.warmedUp.ticks)
	frames := float64(s.latest.frames - s.warmedUp.frames)
	return fmt.Sprintf("first frame after %v; then %.1f updates and %.1f frames a second",
		wait, updates/seconds, frames/seconds)
}
