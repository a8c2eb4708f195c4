package sprites

import (
	"fmt"
	"image"

	"github.com/botcade/botcade/game/pacman"
)

const (
	legendLineHeight = LineHeight + 4
	legendIconGap    = 4
	legendEntryGap   = 16
	// legendEntryWidth is enough for the longest entry.
	legendEntryWidth = 100
)

// legendLines shares the items of this game among as many lines of a width as they need.
func (v *Pacman) legendLines(width int) [][]pacman.Item {
	items := []pacman.Item{pacman.Apple, pacman.Pineapple, pacman.Boots, pacman.Cloak}
	if v.hasRivals() {
		items = append(items, pacman.Star)
	}
	var lines [][]pacman.Item
	for len(items) > 0 {
		count := len(items)
		for count > 1 && legendWidth(items[:count]) > width {
			count--
		}
		lines = append(lines, items[:count])
		items = items[count:]
	}
	return lines
}

func legendWidth(items []pacman.Item) int {
	width := (len(items) - 1) * legendEntryGap
	for _, item := range items {
		width += iconSize + legendIconGap + TextWidth(describeItem(item))
	}
	return width
}

func (v *Pacman) legendHeight(width int) int { return len(v.legendLines(width)) * legendLineHeight }

// drawLegend says what each item does.
func (v *Pacman) drawLegend(p Painter, area image.Rectangle) {
	if area.Empty() {
		return
	}
	for _, items := range v.legendLines(area.Dx()) {
		line := CutTop(&area, legendLineHeight, 0)
		line.Min.X += max(0, line.Dx()-legendWidth(items)) / 2
		for _, item := range items {
			text := describeItem(item)
			iconBox := CutLeft(&line, iconSize, legendIconGap)
			textBox := CutLeft(&line, TextWidth(text), legendEntryGap)
			p.Icon(item.String(), squareAround(Centre(iconBox), iconSize), Plain)
			p.Label(text, textBox, Style{Color: p.Colors.Dim})
		}
	}
}

func describeItem(item pacman.Item) string {
	switch item {
	case pacman.Boots:
		return "double speed"
	case pacman.Cloak:
		return "through walls"
	case pacman.Star:
		return "steal half"
	default:
		return fmt.Sprintf("+%d", item.Points())
	}
}
