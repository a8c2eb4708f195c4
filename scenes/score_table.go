package scenes

// This file says which best scores compete with each other. Its words are stored, so they must not change.

import (
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/maps"
)

// scoreTable names the rivals, the map and whatever else changes what can be scored. rivals are PLAYER arguments.
func scoreTable(series schedule.Series, rivals []string) string {
	g := series.Game
	setup := series.Setup(0, 1+len(rivals))
	var parts []string
	if len(rivals) > 0 {
		parts = append(parts, "against "+describeRivals(g, rivals))
	}
	switch {
	case len(series.Maps) == 0:
		parts = append(parts, g.Window.NoMap)
	case isBuiltInMap(g, setup):
		parts = append(parts, setup.MapName)
	default:
		// A map of one's own may be changed, and then its old scores say nothing.
		checksum := uint16(crc32.ChecksumIEEE([]byte(setup.Map)))
		parts = append(parts, fmt.Sprintf("%s (version %04x)", setup.MapName, checksum))
	}
	if g.Window.Variant != nil && g.Window.Variant(setup) != "" {
		parts = append(parts, g.Window.Variant(setup))
	}
	// Where there is a clock, the time decides how well a bot plays.
	if g.Limits.Clock > 0 && series.Limits != g.Limits {
		parts = append(parts, describeLimits(series.Limits))
	}
	return strings.Join(parts, ", ")
}

// isBuiltInMap goes by the map's text, because a file on the disk may have a built-in map's name.
func isBuiltInMap(g *gamedef.Game, setup game.Setup) bool {
	data, err := maps.Files.ReadFile(setup.MapName)
	if err != nil {
		return false
	}
	file, err := g.Maps.Read(data, nil)
	return err == nil && slices.Contains(file.Maps, setup.Map)
}

func describeRivals(g *gamedef.Game, rivals []string) string {
	var names []string
	for _, rival := range rivals {
		_, spec := entry.SplitPlayer(rival)
		switch {
		case spec == entry.Human:
			names = append(names, "a friend")
		case g.Bots.Has(spec):
			names = append(names, spec)
		default:
			// Many programs are called bot.py, so the whole path counts.
			names = append(names, filepath.ToSlash(filepath.Clean(spec)))
		}
	}
	slices.Sort(names)
	if names[0] == names[len(names)-1] {
		return names[0]
	}
	return strings.Join(names, " and ")
}

func describeLimits(limits game.Limits) string {
	switch {
	case limits.Nodes > 0:
		return fmt.Sprintf("%d nodes a move", limits.Nodes)
	case limits.Depth > 0:
		return fmt.Sprintf("depth %d", limits.Depth)
	case limits.Clock == 0:
		return fmt.Sprintf("%s a move", limits.MoveTime)
	default:
		return fmt.Sprintf("clock %s+%s", limits.Clock, limits.Increment)
	}
}
