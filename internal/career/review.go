package career

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/sprites"
)

// triedLevels leaves out level8, whose play depends on the machine.
var triedLevels = []string{"level1", "level2", "level3", "level4", "level5", "level6", "level7"}

// Review tells a stage's author what the stage asks for, and how hard that is. It fails if a search shows that a
// star cannot be earned.
func (s *Stage) Review(ctx context.Context, out io.Writer) error {
	rivals := "with no rival"
	if len(s.Rivals) > 0 {
		rivals = "against " + strings.Join(s.Rivals, ", ")
	}
	fmt.Fprintf(out, "%q, a stage of %s %s\n", s.Title, s.Game.Title, rivals)
	for i, goal := range s.Goals {
		fmt.Fprintf(out, "  star %d: %s\n", i+1, goal.Words())
	}

	earned := make([]bool, len(s.Goals))
	if s.IsPuzzle() {
		tracker, err := s.reviewProof(out)
		if err != nil {
			return err
		}
		markEarned(earned, tracker)
	}
	levels := slices.DeleteFunc(slices.Clone(triedLevels), func(level string) bool { return !s.Game.Bots.Has(level) })
	if len(levels) == 0 && !s.IsPuzzle() {
		fmt.Fprintf(out, "  note: not tried, because this botcade was built without the levels of %s; "+
			"play the stage to see how hard it is\n", s.Game.Title)
		return nil
	}
	if err := s.reviewLevels(ctx, out, levels, earned); err != nil {
		return err
	}
	for i := range earned {
		if !earned[i] {
			fmt.Fprintf(out, "  note: no try earned star %d, so it may be impossible; "+
				"play the stage to find out\n", i+1)
		}
	}
	return nil
}

func markEarned(earned []bool, tracker *Tracker) {
	for i, status := range tracker.Goals() {
		if status.Met && tracker.Stars() > 0 {
			earned[i] = true
		}
	}
}

func describeTry(tracker *Tracker) string {
	result := tracker.DailyResult()
	return starRow(tracker.stage, result.Stars) + " " + ScoreText(tracker.stage, result)
}

// reviewLevels lets each level play in the person's seat.
func (s *Stage) reviewLevels(ctx context.Context, out io.Writer, levels []string, earned []bool) error {
	for _, level := range levels {
		tracker, _, err := s.TryBot(ctx, s.Game.Bots.New(level))
		if err != nil {
			return fmt.Errorf("in the try of %s: %w", level, err)
		}
		fmt.Fprintf(out, "  %s earns %s\n", level, describeTry(tracker))
		markEarned(earned, tracker)
	}
	return nil
}

// reviewProof searches a puzzle, and returns a try that follows its best line.
func (s *Stage) reviewProof(out io.Writer) (*Tracker, error) {
	proof, err := s.Prove()
	if err != nil {
		return nil, err
	}
	outcome := fmt.Sprintf("a lead of %d", proof.BestLead)
	if proof.Wins {
		outcome = "a win with " + outcome
	}
	fmt.Fprintf(out, "  proved: the best play in %s gives %s\n", sprites.Count(s.Moves, "move"), outcome)
	fmt.Fprintf(out, "  best first moves: %s\n", strings.Join(proof.FirstMoves, " "))
	tracker, err := s.rehearse(slices.Repeat([]referee.Bot{follow(proof.Line)}, len(s.Rivals)+1))
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(out, "  the line %s earns %s\n", strings.Join(proof.Line, " "), describeTry(tracker))
	isRefuted := func(c Condition) bool { return c.isRefutedBy(proof) }
	for i, goal := range s.Goals {
		// BallFight's rival does not play for time, so the line may end in a win that could not be forced.
		if !tracker.meets(goal) && slices.ContainsFunc(goal.Conditions, isRefuted) {
			return nil, fmt.Errorf("star %d cannot be earned against the best replies; ask for less, "+
				"or give more moves", i+1)
		}
	}
	return tracker, nil
}

// isRefutedBy reports whether a search has shown that no play meets the condition.
func (c Condition) isRefutedBy(proof gamedef.Proof) bool {
	// A search may give up some lead to win. Its lead is then no limit.
	if proof.Wins {
		return false
	}
	// It may also give some up to escape a loss, but a lead of 0 or more is never a loss.
	needsLargerLead := c.Measure.Name == leadMeasure && !c.AtMost && c.Number >= 0 && c.Number > proof.BestLead
	return needsLargerLead || c.Measure.Name == wonMeasure
}

// follow returns a bot that plays a line, for all seats.
func follow(line []string) referee.Bot {
	return func(game.View) (move, debug string) {
		if len(line) > 0 {
			move, line = line[0], line[1:]
		}
		return move, ""
	}
}
