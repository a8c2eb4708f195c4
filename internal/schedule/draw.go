package schedule

import (
	"slices"

	"github.com/botcade/botcade/game"
)

// drawSalt keeps the draw of the maps from using the same random numbers as the first game.
const drawSalt = 0x6d617073 << 24

// DrawMaps chooses Maps from those that were loaded, as Openings and Shuffle ask. The seed alone decides the draw,
// so call it again after replacing the seed.
func (s *Series) DrawMaps() {
	if s.Openings == 0 && !s.Shuffle {
		return
	}
	drawn := slices.Clone(s.loaded)
	game.NewRand(s.Seed^drawSalt).Shuffle(len(drawn), func(i, j int) {
		drawn[i], drawn[j] = drawn[j], drawn[i]
	})
	if s.Openings > 0 && s.Openings < len(drawn) {
		drawn = drawn[:s.Openings]
	}
	s.Maps = drawn
}
