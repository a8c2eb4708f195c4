package course

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/docker/go-units"

	"github.com/botcade/botcade/game"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/schedule"
)

// firstRules is the version of Pacman's rules in a folder that names none.
const firstRules = 1

// Settings are all that decides a hand-in's marks, apart from the hand-in and the rubric.
type Settings struct {
	// Rules is the version of Pacman's rules. It is 0 in a folder from the time when there was only firstRules.
	Rules   int    `json:"rules,omitempty"`
	Seed    int64  `json:"seed"`
	BotSeed *int64 `json:"bot_seed,omitempty"`
	// Maps hold their own text, so a term goes on even if their files have moved.
	Maps   []Map       `json:"maps"`
	Limits game.Limits `json:"limits"`
	// Staff is empty if there are no bots to play the bonus games against.
	Staff     []StaffBot    `json:"staff,omitempty"`
	StartTime time.Duration `json:"start_time_ns,omitempty"`
	Memory    int64         `json:"memory,omitempty"`
	Ponder    bool          `json:"ponder,omitempty"`
}

// Map is a map that the AIs play on.
type Map struct {
	File string `json:"file"`
	Text string `json:"text"`
}

// StaffBot is a rival in the bonus games.
type StaffBot struct {
	// Player is its PLAYER argument.
	Player string `json:"player"`
	// Hash is empty for a compiled-in bot, so that a new botcade does not count as a change.
	Hash string `json:"hash,omitempty"`
}

// SettingsOf returns the settings that play a series.
func SettingsOf(series schedule.Series) Settings {
	settings := Settings{
		Rules:   series.Rules().Version,
		Seed:    series.Seed,
		BotSeed: series.BotSeed,
		Limits:  series.Limits,
	}
	for _, m := range series.Maps {
		settings.Maps = append(settings.Maps, Map(m))
	}
	return settings
}

// Series returns the games that these settings play.
func (s Settings) Series() schedule.Series {
	series := schedule.NewSeries(pacmandef.Game, s.Seed)
	series.RulesVersion = s.rulesVersion()
	series.BotSeed = s.BotSeed
	series.Limits = s.Limits
	for _, m := range s.Maps {
		series.Maps = append(series.Maps, schedule.Map(m))
	}
	return series
}

func (s Settings) rulesVersion() int {
	return cmp.Or(s.Rules, firstRules)
}

// DifferencesFrom names each way in which the settings differ from others. It is empty if they give the same marks.
func (s Settings) DifferencesFrom(other Settings) []string {
	var differences []string
	if s.rulesVersion() != other.rulesVersion() {
		differences = append(differences, "another version of the rules")
	}
	if s.Seed != other.Seed || !reflect.DeepEqual(s.BotSeed, other.BotSeed) {
		differences = append(differences, "another seed")
	}
	sameText := func(a, b Map) bool { return a.Text == b.Text }
	if !slices.EqualFunc(s.Maps, other.Maps, sameText) {
		differences = append(differences, "other maps")
	}
	if s.Limits != other.Limits || s.StartTime != other.StartTime {
		differences = append(differences, "other limits of time")
	}
	if s.Memory != other.Memory {
		differences = append(differences, "another limit of memory")
	}
	if s.Ponder != other.Ponder {
		differences = append(differences, "another choice of --ponder")
	}
	if !slices.Equal(s.Staff, other.Staff) {
		differences = append(differences, "other staff bots")
	}
	return differences
}

func (s Settings) equal(other Settings) bool {
	return len(s.DifferencesFrom(other)) == 0
}

// Describe says what a student needs to play the same games again.
func (s Settings) Describe() string {
	series := s.Series()
	var maps []string
	for set := range s.Maps {
		maps = append(maps, series.Setup(set, 1).MapName)
	}
	text := fmt.Sprintf("%s, on %s, with %s a decision",
		series.SeedFlags(), strings.Join(maps, ", "), s.Limits.MoveTime)
	if s.Memory > 0 {
		text += " and " + units.BytesSize(float64(s.Memory)) + " of memory"
	}
	return text
}
