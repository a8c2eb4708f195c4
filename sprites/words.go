package sprites

import (
	"fmt"
	"image"
	"strings"
	"time"
)

// Ordinal words a rank up to the fourth.
func Ordinal(rank int) string { return [...]string{"1st", "2nd", "3rd", "4th"}[min(max(rank, 1), 4)-1] }

// Count words a number of things.
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// clockText rounds up, so that 0:00 means that time has run out.
func clockText(left time.Duration) string {
	seconds := int((max(0, left) + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// heading draws a game's name on the left, and its map and seed on the right.
func (p Painter) heading(title string, cast Cast, area image.Rectangle) {
	p.Label(title, area, Style{Color: p.Colors.Accent, Scale: 2, Bold: true})
	caption := cast.Setup.MapName
	if !cast.SecretSeed {
		caption = strings.TrimPrefix(fmt.Sprintf("%s · seed %d", caption, cast.Setup.Seed), " · ")
	}
	p.Label(caption, CutRight(&area, area.Dx()/2-40, 0), Style{Color: p.Colors.Dim, Align: AlignRight})
}
