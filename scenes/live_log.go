package scenes

// This file collects what the bots of a live game have to tell their authors, and prints it on the terminal.

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/botcade/botcade/game"
)

// problem is one cause of a bot's faults or warnings.
type problem struct {
	seat   int
	player string
	cause  string
	// decision is the first that it happened in, counted as `replay --input` does. detail is from that time too.
	decision int
	detail   string
	// detailIsDebug is set if the detail is what the bot wrote, which ends with its last words.
	detailIsDebug bool
	weight        problemWeight
	count         int
}

// problemWeight orders problems, so that a small one never hides a crash.
type problemWeight int

const (
	onlyWarning problemWeight = iota
	penalised
	fatal
)

// aboveThePanic matches the start of a controller's stack, which only tells how its panic was caught.
var aboveThePanic = regexp.MustCompile(`(?s)^goroutine .*?\npanic\([^\n]*\n[^\n]*\n`)

// problemOf returns nil for a decision with no fault and no warning.
func problemOf(d game.Decision) *problem {
	p := &problem{seat: d.Seat, count: 1}
	switch {
	case d.Fault != nil:
		p.weight = penalised
		if d.Fault.Gone {
			p.weight = fatal
		}
		p.cause, p.detail, _ = strings.Cut(plainText(d.Fault.Message), "\n")
		p.detail = aboveThePanic.ReplaceAllString(p.detail, "")
		if p.detail == "" {
			p.detail = debugTextOf(d)
			p.detailIsDebug = true
		}
	case d.Warning != "":
		p.cause = plainText(d.Warning)
		p.detail = plainText(d.Output)
	default:
		return nil
	}
	return p
}

func (p *problem) headline() string {
	kind := "fault"
	if p.weight == onlyWarning {
		kind = "warning"
	}
	return fmt.Sprintf("%s, %s at decision %d: %s", p.player, kind, p.decision, p.cause)
}

// debugLine is one line of a bot's debug text.
type debugLine struct {
	seat int
	text string
}

// botLog follows one run of a game.
type botLog struct {
	// read counts the decisions that have been looked at. The first known of them were printed in an earlier run.
	read, known int
	problems    []*problem
	// worst is the latest of the gravest problems. It is nil if there is none.
	worst *problem
	// early are the lines of the next decision that were shown while its bot was still thinking.
	early []string
}

// follow reads the decisions that the picture has reached since the last call, and returns their debug text.
func (l *botLog) follow(live *liveGame) []debugLine {
	var lines []debugLine
	for l.read < len(live.shown) {
		d := live.shown[l.read]
		l.read++
		if live.isAuthorsBot(d.Seat) {
			lines = append(lines, l.add(live, d)...)
		}
		l.early = nil
	}
	return lines
}

// listen returns the new debug text of a bot that is still thinking. It is for a game of turns, whose referee is
// never more than one decision ahead of the picture.
func (l *botLog) listen(live *liveGame, seat int) []debugLine {
	if !live.isAuthorsBot(seat) {
		return nil
	}
	text := debugTextOf(game.Decision{Debug: live.referee.DebugSoFar(seat)})
	written := slices.Collect(strings.Lines(text))
	var lines []debugLine
	for len(l.early) < len(written) {
		line := written[len(l.early)]
		l.early = append(l.early, strings.TrimSpace(line))
		lines = append(lines, printDebugLine(live.app.log, live, seat, l.read+1, line))
	}
	return lines
}

// tickOff reports whether a line has been shown early. Each showing counts for one line.
func (l *botLog) tickOff(line string) bool {
	i := slices.Index(l.early, strings.TrimSpace(line))
	if i >= 0 {
		l.early = slices.Delete(l.early, i, i+1)
	}
	return i >= 0
}

func printDebugLine(terminal io.Writer, live *liveGame, seat, decision int, line string) debugLine {
	text := fmt.Sprintf("%d %s: %s", decision, live.fixture.Seated(seat).Name, strings.TrimSuffix(line, "\n"))
	fmt.Fprintln(terminal, text)
	return debugLine{seat: seat, text: text}
}

func (l *botLog) add(live *liveGame, d game.Decision) []debugLine {
	terminal := live.app.log
	if l.read <= l.known {
		terminal = io.Discard
	}
	p := problemOf(d)
	isNew := p != nil && !l.countAgain(p)

	var lines []debugLine
	if !isNew || !p.detailIsDebug {
		for line := range strings.Lines(debugTextOf(d)) {
			if !l.tickOff(line) {
				lines = append(lines, printDebugLine(terminal, live, d.Seat, l.read, line))
			}
		}
	}
	if p == nil {
		return lines
	}
	p.player = live.fixture.Seated(d.Seat).Name
	p.decision = l.read
	if isNew {
		l.keep(p)
		printProblem(terminal, p)
	} else if p.weight > onlyWarning {
		fmt.Fprintln(terminal, p.headline())
	}
	return lines
}

// countAgain counts a problem that has happened before, and reports whether it has.
func (l *botLog) countAgain(p *problem) bool {
	for _, known := range l.problems {
		if known.seat == p.seat && known.cause == p.cause && known.weight == p.weight {
			known.count++
			return true
		}
	}
	return false
}

func (l *botLog) keep(p *problem) {
	l.problems = append(l.problems, p)
	if l.worst == nil || p.weight >= l.worst.weight {
		l.worst = p
	}
}

func printProblem(terminal io.Writer, p *problem) {
	fmt.Fprintln(terminal, p.headline())
	for line := range strings.Lines(p.detail) {
		fmt.Fprintln(terminal, "    "+strings.TrimSuffix(line, "\n"))
	}
}

// isAuthorsBot reports whether somebody may be working on the bot in a seat. A person who has come to play against
// the levels or a stage's rival has no use for their notes.
func (g *liveGame) isAuthorsBot(seat int) bool {
	spec := g.fixture.Seated(seat).Spec
	_, isLevel := g.series.Game.Window.LevelOf(spec)
	return g.try == nil && !g.isPerson(seat) && !isLevel && spec != "champion"
}

// debugTextOf leaves out the lines that are drawn on the board.
func debugTextOf(d game.Decision) string {
	var kept strings.Builder
	for line := range strings.Lines(d.Debug) {
		command, _, _ := strings.Cut(strings.TrimSpace(line), " ")
		if !slices.Contains([]string{"@mark", "@path", "@say"}, command) {
			kept.WriteString(line)
		}
	}
	return plainText(kept.String())
}

// terminalCode matches the codes with which a program colours its text or moves the cursor.
var terminalCode = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)

// plainText removes what the window cannot draw, and what would upset a terminal.
func plainText(text string) string {
	text = terminalCode.ReplaceAllString(text, "")
	text = strings.ReplaceAll(text, "\t", "    ")
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return -1
		}
		return r
	}, text)
	return strings.TrimRight(strings.TrimLeft(text, "\n"), " \n")
}
