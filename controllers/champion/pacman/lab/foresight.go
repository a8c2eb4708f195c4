package main

import "github.com/botcade/botcade/game/pacman"

// beatTicks is the time of a step with boots. Every step begins and ends on such a beat.
const beatTicks = pacman.MoveTicks / 2

// foresight searches a whole game at once. For each beat and cell, it carries on the best few walks that end there.
type foresight struct {
	future *future
	width  int
	// beats has the walks of the present beat and of the next two, by cell.
	beats     [3][][]walk
	bestScore int32
}

// bestScore returns the highest score that a search of some width finds in a future.
func bestScore(f *future, width int) int {
	s := &foresight{future: f, width: width}
	for i := range s.beats {
		s.beats[i] = make([][]walk, len(f.wall))
	}
	s.keep(new(f.emptyWalk()))
	for tick := 0; tick <= f.length; tick += beatTicks {
		byCell := s.walksAt(tick)
		for cell, walks := range byCell {
			for i := range walks {
				s.extend(&walks[i])
			}
			byCell[cell] = walks[:0]
		}
	}
	return int(s.bestScore)
}

func (s *foresight) walksAt(tick int) [][]walk {
	return s.beats[tick/beatTicks%len(s.beats)]
}

// extend tries each step from the end of a walk.
func (s *foresight) extend(w *walk) {
	s.bestScore = max(s.bestScore, w.score)
	for _, next := range s.future.neighbors[w.cell] {
		longer := *w
		if s.future.step(&longer, next) {
			s.keep(&longer)
		}
	}
}

// keep puts a walk among the best of its cell and beat, which are sorted with the best first.
// Of walks that differ only in their apples, one is enough.
func (s *foresight) keep(w *walk) {
	byCell := s.walksAt(w.tick)
	walks := byCell[w.cell]
	if len(walks) == s.width && walks[s.width-1].promise >= w.promise {
		return
	}
	place := 0
	for ; place < len(walks) && walks[place].promise >= w.promise; place++ {
		if walks[place].rareKey == w.rareKey {
			return
		}
	}
	// A worse walk of the same sort makes room. If there is none and the list is full, the last walk does.
	dropped := place
	for dropped < len(walks) && walks[dropped].rareKey != w.rareKey {
		dropped++
	}
	if dropped == len(walks) && len(walks) < s.width {
		walks = append(walks, walk{})
	}
	dropped = min(dropped, len(walks)-1)
	copy(walks[place+1:dropped+1], walks[place:dropped])
	walks[place] = *w
	byCell[w.cell] = walks
}
