package course

import (
	"context"
	"fmt"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/handout"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/protocol"
	"github.com/botcade/botcade/internal/referee"
)

// These are how many games each kind of test plays.
const (
	strategyGames = 4
	scoreGames    = 10
	placeGames    = 10
	bonusGames    = 5
)

// An AI earns all its marks if this share of its decisions follows the strategy, and none at the lower share.
const (
	fullMarksShare = 0.95
	noMarksShare   = 0.5
)

// aiTest is how one part of a sheet is marked by playing games.
type aiTest struct {
	part   int
	games  int
	rivals []*referee.Entrant
	judge  judge
}

// judge gives the marks for some games, and the reason for them.
type judge func(records []*game.Record, maxMarks float64) (marks float64, reason string, err error)

// tests returns the tests of each homework, by the homework's name.
func (g *grader) tests() map[string][]aiTest {
	randomBots := []*referee.Entrant{g.randomBot, g.randomBot, g.randomBot}
	// The staff take the first seats, and a random bot keeps any other.
	staff := []*referee.Entrant{g.randomBot, g.randomBot, g.randomBot}
	copy(staff, g.Staff)

	return map[string][]aiTest{
		"ai1-1": {{part: partAI11, games: strategyGames, judge: judgeStrategy(nearestApple)}},
		"ai1-2": {{part: partAI12, games: scoreGames, judge: g.judgeScore}},
		"ai2-1": {{part: partAI21, games: strategyGames, rivals: randomBots, judge: judgeStrategy(starThenApple)}},
		"ai2-2": {
			{part: partAI22, games: placeGames, rivals: randomBots, judge: judgePlaces},
			{part: partBonus, games: bonusGames, rivals: staff, judge: judgePlaces},
		},
	}
}

func (g *grader) markAIs(ctx context.Context, folder fs.FS, sheet *Sheet) error {
	code, err := g.builder.readCode(folder)
	if err != nil {
		return err
	}
	sheet.Flags = append(sheet.Flags, flagCopies(code.homework)...)
	sheet.Flags = append(sheet.Flags, flagCopies(code.added)...)
	sheet.Flags = append(sheet.Flags, code.flagUnread()...)

	testsOf := g.tests()
	for _, homework := range handout.Homeworks {
		tests := testsOf[homework.Name]
		command, err := g.builder.buildAI(ctx, code, homework)
		if machine.Failed(err) {
			return err
		}
		if err != nil {
			for _, test := range tests {
				sheet.Parts[test.part].Reason = err.Error()
			}
			continue
		}
		program := protocol.Program{Command: command, StartTime: g.Entries.StartTimeIn(pacmandef.Game)}
		for _, test := range tests {
			ai := &referee.Entrant{
				Name:   homework.Name,
				Spec:   homework.File,
				Seater: pacmandef.Game.Programs.Protocol.Connect(program),
			}
			if err := g.runTest(ctx, test, ai, &sheet.Parts[test.part]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *grader) runTest(ctx context.Context, test aiTest, ai *referee.Entrant, part *Part) error {
	records, err := g.play(ctx, test.games, ai, test.rivals)
	if err != nil {
		return err
	}
	part.Marks, part.Reason, err = test.judge(records, part.Max)
	if err != nil {
		return err
	}
	part.Faults = countFaults(records)
	if part.Marks < part.Max {
		part.example = worstGame(records)
	}
	return nil
}

func judgeStrategy(s strategy) judge {
	return func(records []*game.Record, maxMarks float64) (float64, string, error) {
		check := strategyCheck{strategy: s}
		for _, record := range records {
			if err := check.addGame(record); err != nil {
				return 0, "", err
			}
		}
		share := check.share()
		reason := fmt.Sprintf("%.1f%% of its decisions followed the strategy; "+
			"%.0f%% earns all the marks, and %.0f%% none.", 100*share, 100*fullMarksShare, 100*noMarksShare)
		if check.firstMiss != "" {
			reason += " " + check.firstMiss
		}
		return marksForShare(share, maxMarks), reason, nil
	}
}

// marksForShare rises evenly from noMarksShare to fullMarksShare, in steps of half a mark.
func marksForShare(share, maxMarks float64) float64 {
	earned := (share - noMarksShare) / (fullMarksShare - noMarksShare)
	earned = min(1, max(0, earned))
	halfMarks := math.Round(2 * earned * maxMarks)
	return halfMarks / 2
}

func (g *grader) judgeScore(records []*game.Record, maxMarks float64) (float64, string, error) {
	score := meanScore(records)
	reason := fmt.Sprintf("Its mean score was %.1f; it must be above the nearest-apple strategy's %.1f "+
		"on the same seeds.", score, g.scoreToBeat)
	if score > g.scoreToBeat {
		return maxMarks, reason, nil
	}
	return 0, reason, nil
}

// judgePlaces needs no maximum: the number of games is such that winning them all gives full marks.
func judgePlaces(records []*game.Record, _ float64) (float64, string, error) {
	marks := 0.0
	var places []string
	for _, record := range records {
		marks += pacmandef.Game.Points(record.Result(), student)
		places = append(places, strconv.Itoa(record.Players[student].Rank))
	}
	reason := "Its places were " + strings.Join(places, ", ") + ". First earns 2, second 1 and third ½; ties share."
	return marks, reason, nil
}
