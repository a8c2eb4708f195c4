package copies

import (
	_ "embed" // For the fingerprints of the shipped bots.
	"fmt"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/course/homework"
)

// shippedList has a line for each version of each Pacman bot that botcade has shipped: a title, a colon, and
// fingerprints in hexadecimal. It holds no source, because students get this file too. When a bot changes, a test adds
// a line. No line is ever removed, as a student can still copy from an earlier release.
//
//go:embed shipped.txt
var shippedList string

const (
	shippedHeader = "botcade fingerprints 1"
	// exampleTitle is the title of the bots that students are given to learn from, and are free to use.
	exampleTitle = "an example"
)

// shippedBot is one version of one file of a bot.
type shippedBot struct {
	title  string
	prints []uint32
}

// knownCode is the code that no student wrote.
type knownCode struct {
	handOut hashSet
	bots    []shippedBot
}

func readKnownCode() (*knownCode, error) {
	bots, err := parseShipped(shippedList)
	if err != nil {
		return nil, fmt.Errorf("the fingerprints of the shipped bots: %w", err)
	}
	blanks, err := homework.Blanks()
	if err != nil {
		return nil, err
	}

	known := &knownCode{handOut: hashSet{}}
	for _, bot := range bots {
		if bot.title == exampleTitle {
			known.handOut.add(bot.prints)
		} else {
			known.bots = append(known.bots, bot)
		}
	}
	for _, sources := range withHeaders(blanks) {
		tokens, err := readTokens(sources)
		if err != nil {
			return nil, err
		}
		known.handOut.add(hashRuns(withoutTables(tokens)))
	}
	return known, nil
}

func parseShipped(list string) ([]shippedBot, error) {
	lines := strings.Split(strings.TrimSpace(list), "\n")
	if strings.TrimSpace(lines[0]) != shippedHeader {
		return nil, fmt.Errorf("the first line is not %q", shippedHeader)
	}
	var bots []shippedBot
	for _, line := range lines[1:] {
		title, hashes, _ := strings.Cut(line, ":")
		bot := shippedBot{title: title}
		for _, text := range strings.Fields(hashes) {
			hash, err := strconv.ParseUint(text, 16, 32)
			if err != nil {
				return nil, err
			}
			bot.prints = append(bot.prints, uint32(hash))
		}
		if len(bot.prints) == 0 {
			return nil, fmt.Errorf("%q has no fingerprints", title)
		}
		bots = append(bots, bot)
	}
	return bots, nil
}

// shareIn returns how many of a bot's fingerprints are among some runs.
func (b shippedBot) shareIn(runs hashSet) float64 {
	found := 0
	for _, hash := range b.prints {
		if runs[hash] {
			found++
		}
	}
	return float64(found) / float64(len(b.prints))
}

// flagShipped returns a flag for each of a student's pieces that holds much of a shipped bot.
func (k *knownCode) flagShipped(w *work) []string {
	var flags []string
	for _, p := range w.pieces {
		runs := make(hashSet, len(p.runs))
		runs.add(p.runs)
		bestTitle, bestShare := "", 0.0
		for _, bot := range k.bots {
			if share := bot.shareIn(runs); share > bestShare {
				bestTitle = bot.title
				bestShare = share
			}
		}
		if bestShare >= flaggedShare {
			flags = append(flags, fmt.Sprintf("%s holds %s of %s", p.title, percent(bestShare), bestTitle))
		}
	}
	return flags
}
