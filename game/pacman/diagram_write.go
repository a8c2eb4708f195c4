package pacman

import (
	"fmt"
	"slices"
	"strings"
)

// Diagram draws the position as ParseDiagram reads it. A bot can log it, for you to paste into a test.
func (h *Helper) Diagram() string {
	cells := []byte(strings.ReplaceAll(h.maze.formatRows(), "\n", ""))
	for item, itemCells := range h.itemCells {
		for _, cell := range itemCells {
			cells[cell] = itemChars[item]
		}
	}

	var settings strings.Builder
	fmt.Fprintf(&settings, "tick=%d length=%d seed=%d\n", h.tick, h.length, h.seed)
	for seat, p := range h.pacmen[:h.players] {
		fmt.Fprintf(&settings, "pacman=%d score=%d%s", seat, p.score, p.formatTimers())
		cell := h.maze.index(p.cell)
		if cells[cell] == floorChar {
			cells[cell] = pacmanChars[seat]
		} else {
			fmt.Fprintf(&settings, " at=%d,%d", p.cell.X, p.cell.Y)
		}
		settings.WriteByte('\n')
	}

	var rows strings.Builder
	for row := range slices.Chunk(cells, h.maze.width) {
		rows.Write(row)
		rows.WriteByte('\n')
	}
	return rows.String() + settings.String()
}

// formatTimers writes a setting for each timer that runs, with a space before it.
func (p pacmanSnapshot) formatTimers() string {
	timers := []struct {
		name  string
		ticks int
	}{
		{"moving", p.moving},
		{"star", p.powerup},
		{"boots", p.speedup},
		{"cloak", p.ghost},
		{"safe", p.noDead},
	}
	var text strings.Builder
	for _, timer := range timers {
		if timer.ticks > 0 {
			fmt.Fprintf(&text, " %s=%d", timer.name, timer.ticks)
		}
	}
	return text.String()
}
