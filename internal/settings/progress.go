package settings

import (
	"cmp"
	"maps"
	"time"
)

// MaxStars is the most that one stage gives.
const MaxStars = 3

// progress is what a player has earned. It only ever grows, so two windows merge it by keeping the better of each
// result, in any order.
type progress struct {
	// StageStars has the most stars that were won in each stage, by the stage's ID.
	StageStars map[string]int `json:"stars,omitempty"`
	// StageGoals says which goals gave those stars, by the ID of a stage or a daily challenge.
	StageGoals map[string]Goals `json:"goals,omitempty"`
	// Dailies has the best result of each daily challenge, under a key such as "ataxx/2026-03-14".
	Dailies map[string]DailyResult `json:"dailies,omitempty"`
}

// DailyResult is how a try at a daily challenge went.
type DailyResult struct {
	Stars int `json:"stars"`
	Score int `json:"score"`
	// Lead is the score less the best rival's.
	Lead int `json:"lead"`
	// Helped is set if the player took a hint or took a move back.
	Helped bool `json:"helped,omitempty"`
}

func (r DailyResult) beats(other DailyResult) bool {
	order := cmp.Or(
		cmp.Compare(r.Stars, other.Stars),
		cmp.Compare(r.Lead, other.Lead),
		cmp.Compare(r.Score, other.Score),
	)
	if order == 0 {
		return other.Helped && !r.Helped
	}
	return order > 0
}

// Stars returns the most stars that were won in a stage.
func (p *progress) Stars(stageID string) int {
	return min(max(p.StageStars[stageID], 0), MaxStars)
}

// AddStars enters a try at a stage, and reports whether it is the best so far.
func (p *progress) AddStars(stageID string, stars int) bool {
	if stars <= p.Stars(stageID) {
		return false
	}
	if p.StageStars == nil {
		p.StageStars = map[string]int{}
	}
	p.StageStars[stageID] = stars
	return true
}

// Goals marks the goals that gave a star in one try.
type Goals [MaxStars]bool

// Stars counts the marks.
func (g Goals) Stars() int {
	stars := 0
	for _, won := range g {
		if won {
			stars++
		}
	}
	return stars
}

// beats prefers the later goal if the stars are equal, so that two windows agree.
func (g Goals) beats(other Goals) bool {
	if g.Stars() != other.Stars() {
		return g.Stars() > other.Stars()
	}
	for i := MaxStars - 1; i >= 0; i-- {
		if g[i] != other[i] {
			return g[i]
		}
	}
	return false
}

// AddGoals keeps the goals of a try, if it is the best so far.
func (p *progress) AddGoals(stageID string, goals Goals) {
	if !goals.beats(p.StageGoals[stageID]) {
		return
	}
	if p.StageGoals == nil {
		p.StageGoals = map[string]Goals{}
	}
	p.StageGoals[stageID] = goals
}

// dailyKey goes by the date that a time has in its own zone.
func dailyKey(gameName string, day time.Time) string {
	return gameName + "/" + day.Format(time.DateOnly)
}

// Daily returns the best result of a day's challenge. It reports false if that was never played to its end.
func (p *progress) Daily(gameName string, day time.Time) (DailyResult, bool) {
	result, found := p.Dailies[dailyKey(gameName, day)]
	result.Stars = min(max(result.Stars, 0), MaxStars)
	return result, found
}

// AddDaily enters a try at a day's challenge, and reports whether it is the best so far.
func (p *progress) AddDaily(gameName string, day time.Time, result DailyResult) bool {
	return p.keepBetterDaily(dailyKey(gameName, day), result)
}

func (p *progress) keepBetterDaily(key string, result DailyResult) bool {
	if best, found := p.Dailies[key]; found && !result.beats(best) {
		return false
	}
	if p.Dailies == nil {
		p.Dailies = map[string]DailyResult{}
	}
	p.Dailies[key] = result
	return true
}

// Streak counts the days in a row on which a game's challenge earned a star. Until today's has, it counts up to
// yesterday.
func (p *progress) Streak(gameName string, today time.Time) int {
	// In UTC every day has its noon, whatever happens to the local clocks.
	day := time.Date(today.Year(), today.Month(), today.Day(), 12, 0, 0, 0, time.UTC)
	if !p.hasDailyStar(gameName, day) {
		day = day.AddDate(0, 0, -1)
	}
	streak := 0
	for p.hasDailyStar(gameName, day) {
		streak++
		day = day.AddDate(0, 0, -1)
	}
	return streak
}

func (p *progress) hasDailyStar(gameName string, day time.Time) bool {
	result, _ := p.Daily(gameName, day)
	return result.Stars > 0
}

func (p *progress) merge(stored progress) {
	for stageID, stars := range stored.StageStars {
		p.AddStars(stageID, stars)
	}
	for stageID, goals := range stored.StageGoals {
		p.AddGoals(stageID, goals)
	}
	for key, result := range stored.Dailies {
		p.keepBetterDaily(key, result)
	}
}

func (p *progress) copyProgress() progress {
	return progress{
		StageStars: maps.Clone(p.StageStars),
		StageGoals: maps.Clone(p.StageGoals),
		Dailies:    maps.Clone(p.Dailies),
	}
}

func (p *progress) equal(other progress) bool {
	return maps.Equal(p.StageStars, other.StageStars) &&
		maps.Equal(p.StageGoals, other.StageGoals) &&
		maps.Equal(p.Dailies, other.Dailies)
}
