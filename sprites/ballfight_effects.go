package sprites

import (
	"fmt"
	"image"
)

// addCuesWithin adds the sounds of the balls that burst or land during the next ticks.
func (v *BallFight) addCuesWithin(ticks int) {
	// This is negative for the first animation, which has already started.
	untilStart := -v.elapsedTicks
	for _, a := range v.animations {
		cue, tick := a.cue()
		if until := untilStart + tick; until > 0 && until <= ticks {
			v.addCue(cue)
		}
		untilStart += a.ticks
	}
}

// cue returns an animation's sound, and the tick of the animation in which it comes.
func (a animation) cue() (Cue, int) {
	switch {
	case a.popped >= manyBalls:
		return Burst, burstTick
	case a.popped > 0:
		return Pop, burstTick
	case a.falls && !a.backward:
		return Thud, a.ticks
	default:
		return Silence, 0
	}
}

// drawPoints lets the points of the last move float up from where its balls pop.
func (v *BallFight) drawPoints(p Painter, centre image.Point, popped int, progress float64) {
	const (
		rise        = 24
		labelWidth  = 200
		labelHeight = hugeText * LineHeight
	)
	seatColor := p.Colors.Seats[v.lastSeat]
	p.Sparks(centre, 2*v.grid.cellSize, progress, seatColor)
	if popped >= manyBalls {
		p.Sparks(centre, 4*v.grid.cellSize, progress, p.Colors.Accent)
	}
	if !p.Calm {
		centre.Y -= int(progress * rise)
	}
	p.Label(fmt.Sprintf("+%d", v.lastPoints), Around(centre, labelWidth, labelHeight), Style{
		Color: seatColor,
		Scale: hugeText,
		Align: AlignCentre,
		Bold:  true,
		Halo:  true,
	})
}
