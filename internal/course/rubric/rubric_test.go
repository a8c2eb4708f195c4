package rubric

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/testkit"
	"github.com/botcade/botcade/internal/testkit/gametest"
)

func wantText(t *testing.T, text string, pieces ...string) {
	t.Helper()
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			t.Errorf("%q is missing from %q", piece, text)
		}
	}
}

func TestPartsAreTheReleasedColumns(t *testing.T) {
	var got []string
	for _, part := range Parts() {
		got = append(got, fmt.Sprint(part.Column, " ", part.Max, " ", part.ByPerson))
	}
	want := []string{
		"screenshot 10 true", "map 5 false", "skin 5 false", "ai1-1 20 false", "ai1-2 20 false", "ai2-1 20 false",
		"ai2-2 20 false", "bonus 10 false", "originality1-2 10 true", "originality2-2 10 true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestScales(t *testing.T) {
	cases := []struct {
		scale     scale
		count     count
		max, want float64
		percent   string
	}{
		{rewardScale, count{0, 10}, 20, 0, "0%"},
		{rewardScale, count{6, 10}, 20, 0, "60%"},
		{rewardScale, count{795, 1000}, 20, 10, "79.5%"},
		{rewardScale, count{98999, 100000}, 20, 19.5, "98.9%"},
		{rewardScale, count{99, 100}, 20, 20, "99%"},
		{rewardScale, count{7, 7}, 10, 10, "100%"},
		{penaltyScale, count{0, 0}, 8, 0, "0%"},
		{penaltyScale, count{1, 4}, 8, 0, "25%"},
		{penaltyScale, count{1, 2}, 8, 4, "50%"},
		{penaltyScale, count{3, 4}, 8, 8, "75%"},
	}
	for _, c := range cases {
		got := c.scale.marks(c.count.share(), c.max)
		if got != c.want || c.count.percent() != c.percent {
			t.Errorf("%v is %s and gives %v, want %s and %v", c.count, c.count.percent(), got, c.percent, c.want)
		}
	}
}

// It does a student's sums: from each game's counts to the shares, and from the shares to the marks.
func TestTheFiguresShownGiveTheMarks(t *testing.T) {
	t.Parallel()
	part := markOnce(t, homework.AI21, unless(eachStep(starOr(anywhere, nearestFruit)), oneIn(8), wander))
	wantHeader := []string{"Game", "Toward the star", "The right way otherwise", "Toward a pineapple"}
	if !slices.Equal(part.Table[0], wantHeader) {
		t.Fatalf("the table is %q", part.Table)
	}
	scales := []struct{ none, all, marks int }{{600, 990, 10}, {600, 990, 10}, {250, 750, -8}}
	sum := 0.0
	for i, s := range scales {
		hits, steps := 0, 0
		for _, row := range part.Table[1:5] {
			first, second, _ := strings.Cut(row[i+1], " of ")
			hits += testkit.Must(strconv.Atoi(first))
			steps += testkit.Must(strconv.Atoi(second))
		}
		share := 1000 * hits / steps
		marks := float64(2*s.marks*(min(share, s.all)-s.none)/(s.all-s.none)) / 2
		sum += marks

		want := []string{fmt.Sprint(hits, " of ", steps), fmt.Sprint(float64(share)/10, "%"), fmt.Sprint(marks)}
		got := []string{part.Table[5][i+1], part.Table[6][i+1], part.Table[7][i+1]}
		if !slices.Equal(got, want) {
			t.Errorf("column %d ends with %q, want %q", i+1, got, want)
		}
		wantText(t, part.Reason, want[0]+" steps. That is "+want[1])
	}
	if part.Marks != sum {
		t.Errorf("got %v marks, but the table comes to %v", part.Marks, sum)
	}
	wantText(t, part.Reason, "none at 60% to all at 99%", "none at 25% to all at 75%")
}

// seenAt returns what the deciding player saw at a cited decision.
func seenAt(c Citation) *pacman.Helper {
	cursor := testkit.Must(referee.NewCursor(pacmandef.Game.Rules, c.Record.Setup))
	for cursor.Played+len(cursor.Deciding()) < c.Decision {
		cursor.Advance(c.Record.Decisions)
	}
	return cursor.State.View(c.Record.Decisions[c.Decision-1].Seat, game.Time{}).(pacman.View).Helper
}

func TestACitationIsTheDecisionThatWentWrong(t *testing.T) {
	t.Parallel()
	// It ignores the star only in its third game, in which it has the third seat.
	games := 0
	part := markOnce(t, homework.AI21, func() bot {
		games++
		if games == 3 {
			return eachStep(firstApple)()
		}
		return eachStep(starFirst)()
	})
	if len(part.Citations) != 1 {
		t.Fatalf("got %d citations", len(part.Citations))
	}
	c := part.Citations[0]
	decision := c.Record.Decisions[c.Decision-1]
	if c.Game != 3 || c.Record.Setup.Seed != rubrics()[0].series.Seed+2 || decision.Seat != 2 {
		t.Fatalf("it cites game %d, seed %d and seat %d", c.Game, c.Record.Setup.Seed, decision.Seat)
	}
	h := seenAt(c)
	me, star := h.Me(), h.Stars()[0]
	next := h.Neighbor(me, testkit.Must(pacman.ParseAction(decision.Move)))
	if h.Distance(next, star) < h.Distance(me, star) {
		t.Error("the cited step leads to the star")
	}
	wantText(t, c.Text, fmt.Sprintf("At (%d, %d) it went %s. The star was at (%d, %d)",
		me.X, me.Y, decision.Move, star.X, star.Y))
	testkit.Check(t, pacmandef.Game.Verify(c.Record))
}

func TestAPineappleIsCitedOnce(t *testing.T) {
	t.Parallel()
	part := markOnce(t, homework.AI11, eachStep(nearestFruit))
	if len(part.Citations) != 1 {
		t.Fatalf("got %d citations", len(part.Citations))
	}
	c := part.Citations[0]
	wantText(t, c.Text, "a pineapple, which is not an apple")
	if h := seenAt(c); !slices.Contains(h.Pineapples(), nearestFruit(h)) {
		t.Error("no pineapple is nearest at the cited decision")
	}
}

func TestOneFaultAGameCostsNothingButIsCited(t *testing.T) {
	t.Parallel()
	atStart := func(h *pacman.Helper) bool { return h.TicksLeft() == pacman.GameTicks }
	part := markOnce(t, homework.AI11, unless(wholePath(firstApple, false), atStart, crash))
	if part.Marks != 20 || len(part.Faults) != 1 || part.Faults[0].Count != 4 || len(part.Citations) != 1 {
		t.Fatalf("got %v marks, the faults %v and %d citations", part.Marks, part.Faults, len(part.Citations))
	}
	c := part.Citations[0]
	if c.Game != 1 || c.Decision != 1 || c.Detail != "the stack" {
		t.Errorf("it cites game %d, decision %d, with the detail %q", c.Game, c.Decision, c.Detail)
	}

	// A part is stored without its games, and must come back otherwise whole.
	var stored Part
	testkit.Check(t, json.Unmarshal(testkit.Must(json.Marshal(part)), &stored))
	part.Citations[0].Record = nil
	part.Faults[0].Detail = ""
	if !reflect.DeepEqual(stored, part) {
		t.Errorf("stored %+v, got %+v", part, stored)
	}
}

func TestAI12PlaysOnOnlyWhileItIsClose(t *testing.T) {
	t.Parallel()
	cases := []struct {
		answer answer
		games  int
		reason string
	}{
		{eachStep(itemsByValue), 10, "Scoring more earns all the marks"},
		{eachStep(firstApple), 10, "It must score more"},
		{eachStep(lastApple), 40, "because the result was close"},
	}
	for _, c := range cases {
		part := markOnce(t, homework.AI12, c.answer)
		rows := part.Table[1 : len(part.Table)-1]
		total, toBeat := 0, 0
		for _, row := range rows {
			total += testkit.Must(strconv.Atoi(row[1]))
			toBeat += testkit.Must(strconv.Atoi(row[2]))
		}
		wantText(t, part.Reason, c.reason,
			fmt.Sprintf("In %d games it scored %d, and the nearest-apple strategy scored %d", c.games, total, toBeat))
		for _, cited := range part.Citations {
			score := strconv.Itoa(cited.Record.Players[student].Score)
			if cited.Decision != NoDecision || rows[cited.Game-1][1] != score {
				t.Errorf("game %d is cited with the score %s, but its row is %q", cited.Game, score, rows[cited.Game-1])
			}
		}
	}
}

func TestTheNearestAppleStrategyNeedsAClearLeadOverItself(t *testing.T) {
	lucky, steady := []float64{200, -150, 40, -60}, []float64{90, 100, 110, 100}
	cases := []struct {
		leads            []float64
		hasOwnIdea, want bool
	}{
		{lucky, true, true},
		{lucky, false, false},
		{steady, false, true},
	}
	for _, c := range cases {
		games := comparison{total: 2, totalToBeat: 1, leads: c.leads, hasOwnIdea: c.hasOwnIdea}
		passed, text := games.verdict()
		if passed != c.want || passed == strings.Contains(text, "it is that same strategy") {
			t.Errorf("%+v: %s", c, text)
		}
	}
}

// On this seed, another tie-break happens to lead by four standard errors after ten games.
func TestALuckyStartDoesNotPassTheNearestAppleStrategy(t *testing.T) {
	t.Parallel()
	r := testkit.Must(New(t.Context(), gametest.Series(pacmandef.Game, 1501), nil))
	part := testkit.Must(r.MarkAI(t.Context(), homework.AI12, byLastWay(lastApple).seater()))[0]
	if part.Marks != 0 {
		t.Errorf("got %v marks. %s", part.Marks, part.Reason)
	}
	wantText(t, part.Reason, "In 40 games")
}

func TestAPlaceLostToATheftCitesTheTheft(t *testing.T) {
	t.Parallel()
	r := testkit.Must(New(t.Context(), gametest.Series(pacmandef.Game, 2201), nil))
	part := testkit.Must(r.MarkAI(t.Context(), homework.AI22, eachStep(itemsByValue).seater()))[0]
	if part.Marks != 19 || len(part.Citations) != 1 {
		t.Fatalf("got %v marks and %d citations", part.Marks, len(part.Citations))
	}
	c := part.Citations[0]
	h := seenAt(c)
	if row := part.Table[c.Game]; row[3] != "second" || !thiefIsNear(h) {
		t.Errorf("it cites the row %q, at a decision with a thief near: %v", row, thiefIsNear(h))
	}
	wantText(t, c.Text, "it came second", fmt.Sprintf("robbed it of %d points", h.PacmanScore(0)/2))
}

func TestTheBonusIsPlayedAgainstStaffWithNamesOfTheirOwn(t *testing.T) {
	t.Parallel()
	strong := &referee.Entrant{Name: "ai2-2", Seater: eachStep(itemsByValue).seater()}
	r := testkit.Must(New(t.Context(), gametest.Series(pacmandef.Game, 1), []*referee.Entrant{strong, strong}))
	bonus := testkit.Must(r.MarkAI(t.Context(), homework.AI22, eachStep(firstListedApple).seater()))[1]
	if bonus.Column != "bonus" || bonus.LeftOut || bonus.Marks != 2.5 || len(bonus.Table) != 7 {
		t.Fatalf("five third places gave %v marks, and the table %q", bonus.Marks, bonus.Table)
	}
	names := bonus.Citations[0].Record.Names()
	slices.Sort(names)
	want := []string{"random 1", "staff ai2-2", "staff ai2-2 again", "student ai2-2"}
	if !slices.Equal(names, want) || strong.Name != "ai2-2" {
		t.Errorf("got the names %q, and the staff's own is %q", names, strong.Name)
	}

	unbuilt := r.Unbuilt(homework.AI22, errors.New("it does not compile:\nline 1\nline 2"))
	wantText(t, unbuilt[0].Reason, "No marks: it does not compile.")
	if unbuilt[0].Output != "line 1\nline 2" || unbuilt[1].LeftOut {
		t.Errorf("got %+v", unbuilt)
	}
	wantText(t, unbuilt[1].Reason, "did not play")
}

func TestWithoutStaffTheBonusIsLeftOut(t *testing.T) {
	t.Parallel()
	r := rubrics()[0]
	marked := testkit.Must(r.MarkAI(t.Context(), homework.AI22, eachStep(itemsByValue).seater()))
	for _, parts := range [][]Part{marked, r.Unbuilt(homework.AI22, errors.New("it is missing"))} {
		if parts[0].LeftOut || !parts[1].LeftOut || parts[1].Marks != 0 {
			t.Errorf("got %+v", parts)
		}
		wantText(t, parts[1].Reason, "only your teacher")
	}
}

func TestJointPlaces(t *testing.T) {
	cases := map[string][]int{"first": {1, 2, 2, 4}, "joint second": {2, 1, 2, 4}, "fourth": {4, 1, 1, 1}}
	for want, ranks := range cases {
		record := &game.Record{}
		for _, rank := range ranks {
			record.Players = append(record.Players, game.Participant{PlayerResult: game.PlayerResult{Rank: rank}})
		}
		if got := placeOf(record); got != want {
			t.Errorf("the ranks %v give %q, want %q", ranks, got, want)
		}
	}
}

// unlucky is a player whom the machine fails.
type unlucky struct{ err error }

func (u unlucky) Decide(context.Context, game.View, time.Duration) (game.Decision, error) {
	return referee.Starved(), u.err
}

func (unlucky) Close() {}

func TestTheMachinesFailureGivesNoMark(t *testing.T) {
	t.Parallel()
	for _, player := range []unlucky{{err: errors.New("no pipe")}, {}} {
		for _, ai := range homework.AIs {
			seater := referee.Seater{Open: func() referee.Player { return player }}
			parts, err := rubrics()[0].MarkAI(t.Context(), ai, seater)
			if parts != nil || !machine.Failed(err) {
				t.Errorf("%s: got %d parts, and the error %v", ai, len(parts), err)
			}
		}
	}
}

func TestRightAnswersEarnTheirMarksOnOtherMaps(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"maps/islands.txt", "maps/rings.txt", "maps/test.txt"} {
		series := gametest.Series(pacmandef.Game, 7)
		testkit.Must(series.LoadMaps([]string{name}))
		r := testkit.Must(New(t.Context(), series, nil))
		answers := map[homework.AI]answer{
			homework.AI11: byShortcut(appleByCloak),
			homework.AI21: wholePath(starFirst, true),
		}
		for ai, a := range answers {
			if part := testkit.Must(r.MarkAI(t.Context(), ai, a.seater()))[0]; part.Marks != 20 {
				t.Errorf("%s on %s: %v marks. %s", ai, name, part.Marks, part.Reason)
			}
		}
	}
}
