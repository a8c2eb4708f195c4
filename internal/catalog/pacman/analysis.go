package pacman

import (
	"slices"

	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/gamedef"
)

// A power-up is missed by a pacman that comes within nearSteps of it, and then goes farSteps away.
const (
	nearSteps = 3
	farSteps  = 8
)

var analysis = &gamedef.Analysis{Unit: " ticks", NewTally: newTally}

// tally watches a game, and keeps a ledger for each seat.
type tally struct {
	state   *rules.State
	ledgers []*ledger
}

// ledger is what one pacman did with its time.
type ledger struct {
	idle, wall, backAndForth, faults   waste
	apples, pineapples, stolen, robbed total
	powerUpsTaken, powerUpsMissed      total
	heat                               [][]int
	wasted                             map[int]int
	// decision is the number of its latest decision, and walking is set while it is between two cells.
	decision int
	walking  bool
	// trail is its way since it last gained anything, with the loops cut out. It ends where the pacman stands.
	trail     []footstep
	stepTicks int
	// nearby has the power-ups that it has come close to, as long as they lie there.
	nearby []sighting
}

type footstep struct {
	to              rules.Coord
	decision, ticks int
}

type sighting struct {
	item     rules.Item
	cell     rules.Coord
	decision int
	missed   bool
}

// total adds amounts up, and remembers the decision of the largest.
type total struct {
	sum, times        int
	largest, decision int
}

func (t *total) add(amount, decision int) {
	t.sum += amount
	t.times++
	if amount > t.largest {
		t.largest = amount
		t.decision = decision
	}
}

// waste is a total of ticks, in which those that follow each other without a gap count as one amount.
type waste struct {
	total
	// The latest stretch began at decision first, and has lasted for ticks until the tick end.
	first, ticks, end int
}

// addUntil counts ticks that began at a decision, and have just ended.
func (w *waste) addUntil(now, ticks, decision int) {
	if w.ticks == 0 || now-ticks > w.end {
		w.first = decision
		w.ticks = 0
	}
	w.first = min(w.first, decision)
	w.ticks += ticks
	w.end = now
	w.sum += ticks
	if w.ticks > w.largest {
		w.largest = w.ticks
		w.decision = w.first
	}
}

func newTally(state game.State) gamedef.Tally {
	t := &tally{state: state.(*rules.State)}
	height, width := t.state.Map().Size()
	for seat := range t.state.Seats() {
		l := &ledger{wasted: map[int]int{}, trail: []footstep{{to: t.state.Pacman(seat).Cell}}}
		for range height {
			l.heat = append(l.heat, make([]int, width))
		}
		t.ledgers = append(t.ledgers, l)
	}
	return t
}

// Stepped implements gamedef.Tally.
func (t *tally) Stepped(step []game.Decision, first int) {
	for seat, l := range t.ledgers {
		move := ""
		for i, d := range step {
			if d.Seat != seat {
				continue
			}
			l.decision = first + i
			// The stay of a pacman whose answer is overdue is the referee's, and a part of that fault.
			if !d.Silent {
				move = d.Move
			}
		}
		p := t.state.Pacman(seat)
		l.heat[p.Cell.X][p.Cell.Y]++
		gained := l.countEvents(seat, t.state.Events())
		arrived := l.countTick(t.state.Tick(), p, move)
		if gained {
			l.trail = l.trail[:0]
		}
		if arrived {
			l.arrive(t.state.Tick(), p.Cell)
			t.watchPowerUps(seat)
		} else if gained && !l.walking {
			l.trail = append(l.trail, footstep{to: p.Cell})
		}
	}
}

// countEvents reports whether the pacman has gained anything.
func (l *ledger) countEvents(seat int, events []rules.Event) bool {
	gained := false
	for _, event := range events {
		if event.Victim == seat {
			l.robbed.add(event.Points, l.decision)
		}
		if event.Seat != seat {
			continue
		}
		gained = true
		switch {
		case event.Victim >= 0:
			l.stolen.add(event.Points, l.decision)
		case event.Item == rules.Apple:
			l.apples.add(event.Points, 0)
		case event.Item == rules.Pineapple:
			l.pineapples.add(event.Points, 0)
		default:
			l.powerUpsTaken.add(1, 0)
		}
	}
	return gained
}

// countTick says what the last tick was spent on, and reports whether the pacman has just reached a cell.
// The move is empty unless the pacman made one in that tick.
func (l *ledger) countTick(now int, p rules.Pacman, move string) (arrived bool) {
	wasWalking := l.walking
	l.walking = p.Behind > 0
	if wasWalking || l.walking {
		l.stepTicks++
		return !l.walking
	}
	switch move {
	case "":
		l.faults.addUntil(now, 1, l.decision)
	case rules.Stay.String():
		l.idle.addUntil(now, 1, l.decision)
	default:
		l.wall.addUntil(now, 1, l.decision)
	}
	l.wasted[l.decision]++
	return false
}

// arrive adds a step to the trail. If the pacman has been here before, all the steps since then were for nothing.
func (l *ledger) arrive(now int, cell rules.Coord) {
	earlier := slices.IndexFunc(l.trail, func(f footstep) bool { return f.to == cell })
	l.trail = append(l.trail, footstep{to: cell, decision: l.decision, ticks: l.stepTicks})
	l.stepTicks = 0
	if earlier < 0 {
		return
	}
	loop := l.trail[earlier+1:]
	ticks := 0
	for _, step := range loop {
		l.wasted[step.decision] += step.ticks
		ticks += step.ticks
	}
	l.backAndForth.addUntil(now, ticks, loop[0].decision)
	l.trail = l.trail[:earlier+1]
}

func (t *tally) watchPowerUps(seat int) {
	l := t.ledgers[seat]
	p := t.state.Pacman(seat)
	helper := t.state.View(seat, game.Time{}).(rules.View).Helper
	l.nearby = slices.DeleteFunc(l.nearby, func(s sighting) bool {
		return !slices.Contains(helper.Items(s.item), s.cell)
	})
	ticksLeft := [rules.ItemKinds]int{rules.Boots: p.Speedup, rules.Cloak: p.Ghost, rules.Star: p.Powerup}
	for _, item := range []rules.Item{rules.Boots, rules.Cloak, rules.Star} {
		for _, cell := range helper.Items(item) {
			steps := helper.Distance(cell, p.Cell)
			i := slices.IndexFunc(l.nearby, func(s sighting) bool { return s.cell == cell })
			switch {
			case steps < 0 || ticksLeft[item] > 0:
				// It is out of reach, or is better saved for later.
			case i < 0 && steps <= nearSteps:
				l.nearby = append(l.nearby, sighting{item: item, cell: cell, decision: l.decision})
			case i >= 0 && steps >= farSteps && !l.nearby[i].missed:
				l.nearby[i].missed = true
				l.powerUpsMissed.add(1, l.nearby[i].decision)
			}
		}
	}
}
