package main

import (
	"slices"

	"github.com/botcade/botcade/game/pacman"
)

const (
	// These guess how many points come of a tick with boots, and of one with a cloak.
	bootsRate = 0.25
	cloakRate = 0.0625
)

// walk is one way to play a future from its start up to some tick.
type walk struct {
	// promise ranks the walks that are on one cell at one time. It is the score, and a guess at what is to come of it.
	promise float32
	score   int32
	// The walk ends on this cell, at this tick.
	cell, tick int
	// bootsEnd and cloakEnd are the ticks at which those run out.
	bootsEnd, cloakEnd int
	// rareKey is the same for walks that have taken each item but the apples equally often.
	rareKey uint32
	// items is shared by many walks, and so is never changed.
	items []itemState
}

type itemState struct {
	timesTaken int16
	// dueAt is the first tick at which the item can be taken again.
	dueAt int16
}

func (f *future) emptyWalk() walk {
	return walk{cell: f.start, items: make([]itemState, len(f.kinds))}
}

// step makes a walk longer by one step to a neighbouring cell. It returns false if the rules allow no such step.
func (f *future) step(w *walk, next int) bool {
	arrival := w.tick + pacman.TravelTicks(1, max(0, w.bootsEnd-w.tick))
	isBlocked := f.wall[next] && w.cloakEnd <= w.tick
	if isBlocked || arrival > f.length {
		return false
	}
	w.cell = next
	w.tick = arrival
	for _, a := range f.appearances[next] {
		state := w.items[a.item]
		if state.timesTaken == a.timesTaken && int(state.dueAt) <= arrival {
			f.take(w, a.item)
		}
	}
	if w.cloakEnd <= arrival {
		w.cell = f.landing[next]
	}
	return true
}

// take gives an item to the pacman at the end of a walk.
func (f *future) take(w *walk, item int) {
	kind := f.kinds[item]
	w.items = slices.Clone(w.items)
	w.items[item].timesTaken++
	w.items[item].dueAt = int16(w.tick + kind.ReturnTicks() + 1)
	w.score += int32(kind.Points())
	w.promise += float32(kind.Points())
	if kind != pacman.Apple {
		w.rareKey += f.keys[item]
	}
	switch kind {
	case pacman.Boots:
		w.promise += bootsRate * f.ticksGained(w.tick, w.bootsEnd, pacman.SpeedupTicks)
		w.bootsEnd = w.tick + pacman.SpeedupTicks
	case pacman.Cloak:
		w.promise += cloakRate * f.ticksGained(w.tick, w.cloakEnd, pacman.GhostTicks)
		w.cloakEnd = w.tick + pacman.GhostTicks
	}
}

// ticksGained returns for how much more of the game a power-up lasts if it is renewed at a tick.
func (f *future) ticksGained(tick, oldEnd, duration int) float32 {
	return float32(min(tick+duration, f.length) - min(max(oldEnd, tick), f.length))
}
