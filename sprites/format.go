package sprites

import (
	"fmt"
	"strings"
	"time"
)

// Ordinal writes a rank as "1st", "2nd", "3rd" or "4th". No game has more than four players.
func Ordinal(rank int) string {
	switch {
	case rank <= 1:
		return "1st"
	case rank == 2:
		return "2nd"
	case rank == 3:
		return "3rd"
	default:
		return "4th"
	}
}

// Count writes a number of things, such as "1 point" or "4 points".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// formatClock writes minutes and seconds. It rounds up, so that 0:00 means that time has run out.
func formatClock(left time.Duration) string {
	const secondsPerMinute = 60
	left = max(0, left)
	seconds := int((left + time.Second - 1) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/secondsPerMinute, seconds%secondsPerMinute)
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
