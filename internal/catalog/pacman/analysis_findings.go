package pacman

import (
	"fmt"
	"strconv"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/sprites"
)

// Advice is given from these amounts up. They are more than the champion usually has.
const (
	// These are in percent of the game's ticks.
	muchIdle         = 10
	muchWall         = 1
	muchBackAndForth = 10
	muchFaults       = 1
	// muchRobbed is in percent of the points that the pacman gathered.
	muchRobbed = 33
	manyMissed = 3
)

// Account implements gamedef.Tally.
func (t *tally) Account(seat int) gamedef.Account {
	l := t.ledgers[seat]
	findings := []gamedef.Finding{
		pointsFinding("apple_points", "Apples", l.apples),
		pointsFinding("pineapple_points", "Pineapples", l.pineapples),
	}
	if t.state.Seats() > 1 {
		robbed := pointsFinding("robbed_points", "Lost to thieves", l.robbed)
		gathered := t.state.Pacman(seat).Score + l.robbed.sum
		if l.robbed.sum > 0 && 100*l.robbed.sum >= muchRobbed*gathered {
			robbed.Advice = "Keep away from a rival who has the star, or get to the star first."
		}
		findings = append(findings, pointsFinding("stolen_points", "Stolen from rivals", l.stolen), robbed)
	}
	missed := countFinding("power_ups_missed", "Power-ups missed", l.powerUpsMissed)
	if l.powerUpsMissed.sum >= manyMissed && l.powerUpsMissed.sum > l.powerUpsTaken.sum/2 {
		missed.Advice = "A power-up within a few steps is usually worth the detour."
	}
	findings = append(findings,
		t.ticksFinding("idle_ticks", "Standing still", l.idle, muchIdle,
			"When the target is gone or out of reach, choose another instead of staying."),
		t.ticksFinding("wall_ticks", "Against walls", l.wall, muchWall,
			"Check for a wall before each move. Remember that x is the row, and y the column."),
		t.ticksFinding("back_and_forth_ticks", "Back and forth", l.backAndForth, muchBackAndForth,
			"It comes back to where it was, with nothing gained. Keep to one target until it is eaten or gone."),
		t.ticksFinding("fault_ticks", "Resting after faults", l.faults, muchFaults,
			"Mend the faults first; the replay shows each with its message."),
		countFinding("power_ups_taken", "Power-ups taken", l.powerUpsTaken),
		missed,
	)
	return gamedef.Account{Findings: findings, Heat: l.heat, Wasted: l.wasted}
}

func countFinding(key, label string, t total) gamedef.Finding {
	return gamedef.Finding{Key: key, Label: label, Amount: t.sum, Text: strconv.Itoa(t.sum), Decision: t.decision}
}

func pointsFinding(key, label string, t total) gamedef.Finding {
	finding := countFinding(key, label, t)
	if t.times > 0 {
		finding.Text = fmt.Sprintf("%s (%d×)", sprites.Count(t.sum, "point"), t.times)
	}
	return finding
}

func (t *tally) ticksFinding(key, label string, w waste, muchPercent int, advice string) gamedef.Finding {
	finding := countFinding(key, label, w.total)
	if w.sum == 0 {
		return finding
	}
	percent := 100 * w.sum / t.state.Tick()
	finding.Text = fmt.Sprintf("%s (%d%%)", sprites.Count(w.sum, "tick"), percent)
	if percent >= muchPercent {
		finding.Advice = advice
	}
	return finding
}
