package settings

import (
	"maps"
	"slices"

	"github.com/botcade/botcade/internal/input"
)

// merge takes over what others have stored. What was changed here since the storage was last seen stays.
func (s *Settings) merge(stored *Settings) {
	s.choices.merge(s.base.choices, stored.choices)
	s.Keys = mergeKeys(s.Keys, s.base.Keys, stored.Keys)
	for gameName, setups := range stored.Recent {
		s.Recent[gameName] = mergeRecent(s.Recent[gameName], s.base.Recent[gameName], setups)
	}
	for gameName, scores := range stored.Scores {
		s.Scores[gameName] = uniteScores(s.Scores[gameName], scores)
	}
	s.progress.merge(stored.progress)
	s.base = stored.snapshot()
}

func (c *choices) merge(base, stored choices) {
	takeIfUnchanged(&c.Volume, base.Volume, stored.Volume)
	takeIfUnchanged(&c.Music, base.Music, stored.Music)
	takeIfUnchanged(&c.Muted, base.Muted, stored.Muted)
	takeIfUnchanged(&c.ReduceMotion, base.ReduceMotion, stored.ReduceMotion)
	takeIfUnchanged(&c.Skin, base.Skin, stored.Skin)
	takeIfUnchanged(&c.Fancy, base.Fancy, stored.Fancy)
	takeIfUnchanged(&c.Animation, base.Animation, stored.Animation)
	takeIfUnchanged(&c.Output, base.Output, stored.Output)
	takeIfUnchanged(&c.Evaluation, base.Evaluation, stored.Evaluation)
	takeIfUnchanged(&c.Thoughts, base.Thoughts, stored.Thoughts)
	takeIfUnchanged(&c.Name, base.Name, stored.Name)
	takeIfUnchanged(&c.WholeMaze, base.WholeMaze, stored.WholeMaze)
}

func takeIfUnchanged[T comparable](own *T, base, stored T) {
	if *own == base {
		*own = stored
	}
}

// mergeKeys merges binding by binding.
func mergeKeys(own, base, stored input.Keymap) input.Keymap {
	if maps.Equal(base, stored) {
		return own
	}
	merged := input.Keymap{}
	maps.Copy(merged, stored)
	for id := range base {
		if _, kept := own[id]; !kept {
			delete(merged, id)
		}
	}
	for id, key := range own {
		if key == base[id] {
			continue
		}
		for otherID, otherKey := range stored {
			// Both sides have given one key a new job. A mixture would leave it with two.
			if otherKey == key && otherID != id && own[otherID] != key {
				return own
			}
		}
		merged[id] = key
	}
	return merged
}

// mergeRecent puts first what was played here since the storage was last seen.
func mergeRecent(own, base, stored []Setup) []Setup {
	var played []Setup
	for place, setup := range own {
		oldPlace := slices.IndexFunc(base, setup.equal)
		// Playing a set-up adds it to the list, or moves it up.
		if oldPlace < 0 || place < oldPlace {
			played = append(played, setup)
		}
	}
	return fewAndDifferent(slices.Concat(played, stored, own))
}

// uniteScores keeps a score as many times as the side that has it most often, as a player may well repeat one.
func uniteScores(own, stored []Score) []Score {
	unmatched := map[Score]int{}
	for _, score := range stored {
		unmatched[score]++
	}
	united := slices.Clone(stored)
	for _, score := range own {
		if unmatched[score] > 0 {
			unmatched[score]--
		} else {
			united = append(united, score)
		}
	}
	return keepBest(united)
}

// snapshot returns a copy that later changes do not reach. It is saved nowhere.
func (s *Settings) snapshot() *Settings {
	copied := Default()
	copied.choices = s.choices
	copied.progress = s.copyProgress()
	copied.Keys = maps.Clone(s.Keys)
	for gameName, setups := range s.Recent {
		copied.Recent[gameName] = slices.Clone(setups)
		for i, setup := range setups {
			copied.Recent[gameName][i] = setup.clone()
		}
	}
	for gameName, scores := range s.Scores {
		copied.Scores[gameName] = slices.Clone(scores)
	}
	return copied
}

// equal runs in every tick that has input, so it allocates nothing.
func (s *Settings) equal(other *Settings) bool {
	return s.choices == other.choices &&
		s.progress.equal(other.progress) &&
		maps.Equal(s.Keys, other.Keys) &&
		maps.EqualFunc(s.Recent, other.Recent, equalSetups) &&
		maps.EqualFunc(s.Scores, other.Scores, slices.Equal)
}

func equalSetups(a, b []Setup) bool {
	return slices.EqualFunc(a, b, Setup.equal)
}
