package ataxx

import (
	"strconv"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
)

// limitTags are the tags that give a player's limits. A value is empty where the tag does not apply.
var limitTags = []struct {
	name  string
	value func(game.Limits) string
}{
	{"TimeControl", timeControl},
	{"MoveTime", moveTimeBesideClock},
	{"Nodes", func(limits game.Limits) string { return formatLimit(limits.Nodes) }},
	{"Depth", func(limits game.Limits) string { return formatLimit(limits.Depth) }},
}

// writeSettingTags writes the players' limits and options. A limit that differs gets a tag for each side.
func writeSettingTags(text *strings.Builder, r *game.Record) {
	writeIfSet := func(name, value string) {
		if value != "" {
			writeTag(text, name, value)
		}
	}
	for _, tag := range limitTags {
		white := tag.value(r.Setup.LimitsOf(int(O)))
		black := tag.value(r.Setup.LimitsOf(int(X)))
		if white == black {
			writeIfSet(tag.name, white)
		} else {
			writeIfSet("White"+tag.name, white)
			writeIfSet("Black"+tag.name, black)
		}
	}
	names := r.Names()
	writeIfSet("WhiteOptions", strings.Join(r.PlayerOptions[names[O]], "; "))
	writeIfSet("BlackOptions", strings.Join(r.PlayerOptions[names[X]], "; "))
}

// timeControl is in seconds: "180", "10+0.1" or "0.5/move".
func timeControl(limits game.Limits) string {
	switch {
	case limits.Clock > 0 && limits.Increment > 0:
		return formatSeconds(limits.Clock) + "+" + formatSeconds(limits.Increment)
	case limits.Clock > 0:
		return formatSeconds(limits.Clock)
	case limits.MoveTime > 0:
		return formatSeconds(limits.MoveTime) + "/move"
	default:
		return "-"
	}
}

// moveTimeBesideClock is for a player who has both, since a time control can say only one.
func moveTimeBesideClock(limits game.Limits) string {
	if limits.Clock == 0 || limits.MoveTime == 0 {
		return ""
	}
	return formatSeconds(limits.MoveTime)
}

func formatSeconds(d time.Duration) string {
	// One division rounds only once, so 1.118 s does not come out as 1.1179999999999999.
	return strconv.FormatFloat(float64(d)/float64(time.Second), 'f', -1, 64)
}

func formatLimit(limit int) string {
	if limit == 0 {
		return ""
	}
	return strconv.Itoa(limit)
}
