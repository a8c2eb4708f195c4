package scenes

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
)

// clearBoard plays a game of BallFight that the first player wins with one shot.
func (u *user) clearBoard(players ...string) {
	u.t.Helper()
	u.app.prefs.Animation = false
	series := schedule.NewSeries(ballfight.Game, 1)
	series.Limits.MoveTime = time.Minute
	series.Options = map[string]string{"size": "3x1", "types": "1"}
	u.playSeries(series, "", players...)
	if u.game().isPerson(0) {
		u.waitFor("your turn")
		u.press(input.Confirm)
	}
	u.waitFor("Rematch")
}

func TestEveryCharacterCanBePickedAndReadOnAPhone(t *testing.T) {
	for _, g := range shippedGames {
		if len(g.Window.Levels) != 8 {
			t.Fatalf("%s has %d levels", g.Name, len(g.Window.Levels))
		}
		u := newUserAt(t, uprightPhone)
		u.play(g, "")
		for i, level := range g.Window.Levels {
			u.click(level.Name)
			u.wait(1)
			if got := u.setup().players[1].Text(); got != fmt.Sprintf("level%d", i+1) {
				t.Errorf("in %s, %s is the bot %s", g.Name, level.Name, got)
			}
			if !u.sees(level.About) {
				t.Errorf("in %s, %q does not show whole", g.Name, level.About)
			}
		}
	}
}

func TestWhoTakesACharactersName(t *testing.T) {
	cases := []struct {
		players, want []string
		odds          schedule.Odds
	}{
		{players: []string{"human", "level1", "level1", "easy"}, want: []string{"human", "Pip", "Pip II", "easy"}},
		{players: []string{"Pip=human", "level1"}, want: []string{"Pip", "Pip II"}},
		{players: []string{"human", "bob=level1"}, want: []string{"human", "bob"}},
		{players: []string{"level1", "level2"}, want: []string{"level1", "level2"}},
		{players: []string{"human", "level1"}, want: []string{"human", "level1"}, odds: schedule.Odds{"level1": {}}},
	}
	for _, c := range cases {
		series := schedule.NewSeries(pacman.Game, 1)
		series.Odds = c.odds
		entrants := testkit.Must(entry.ResolveAll(t.Context(), pacman.Game, c.players, entry.Config{}))
		nameCharacters(series, entrants)
		if got := series.Fixture(0, entrants).Names(); !slices.Equal(got, c.want) {
			t.Errorf("%q are called %q, want %q", c.players, got, c.want)
		}
	}
}

func TestOutcomeOfTheFirstSeat(t *testing.T) {
	cases := []struct {
		ranks, scores []int
		want          outcome
	}{
		{[]int{1, 2}, []int{25, 24}, outcomeWin},
		{[]int{1, 1}, []int{24, 24}, outcomeEven},
		{[]int{2, 1}, []int{17, 32}, outcomeLoss},
		{[]int{2, 1}, []int{16, 32}, outcomeHeavyLoss},
		{[]int{2, 1}, []int{30, 10}, outcomeLoss},
		{[]int{2, 1, 3, 4}, []int{300, 900, 200, 100}, outcomeEven},
		{[]int{3, 1, 2, 4}, []int{700, 900, 800, 100}, outcomeLoss},
	}
	for _, c := range cases {
		var players []game.PlayerResult
		for seat, rank := range c.ranks {
			players = append(players, game.PlayerResult{Seat: seat, Rank: rank, Score: c.scores[seat]})
		}
		if got := outcomeOf(players, 0); got != c.want {
			t.Errorf("ranks %v with scores %v give %d, want %d", c.ranks, c.scores, got, c.want)
		}
	}
}

func TestTheAdvisorFollowsARunOfGames(t *testing.T) {
	games := []struct {
		result  outcome
		hadHelp bool
		want    int
	}{
		{outcomeWin, false, 1},
		{outcomeWin, true, 0},
		{outcomeLoss, false, 0},
		{outcomeEven, false, 0},
		{outcomeLoss, false, 0},
		{outcomeLoss, false, -1},
		{outcomeWin, true, 0},
		{outcomeHeavyLoss, false, -1},
	}
	var advisor levelAdvisor
	for i, g := range games {
		if got := advisor.step(g.result, g.hadHelp); got != g.want {
			t.Errorf("after game %d the step is %d, want %d", i+1, got, g.want)
		}
	}
}

func TestEnterAfterAWinPlaysTheNextLevel(t *testing.T) {
	u := newUser(t)
	u.clearBoard("Ann=human", "level2")
	u.waitFor("Next: Gulp")
	u.press(input.Confirm)
	if names := u.game().fixture.Names(); !slices.Equal(names, []string{"Ann", "Gulp"}) || u.sceneCount() != 2 {
		t.Fatalf("%q play, with %d scenes", names, u.sceneCount())
	}
	u.leaveGame()
	u.waitFor("Level 3.")
	if players := u.app.prefs.Recent["ballfight"][0].Players; players[1] != "level3" {
		t.Errorf("the set-up is remembered with %q", players)
	}

	u.app.openScores()
	u.waitFor("against Bobo, a random board")
}

func TestAStepDownIsOfferedButNotUrged(t *testing.T) {
	u := newUser(t)
	u.clearBoard("level3", "Ann=human")
	u.waitFor("Try Bobo")
	u.press(input.Confirm)
	if rival := u.game().entrants[0].Spec; rival != "level3" {
		t.Fatalf("Enter plays %s", rival)
	}
	u.click("Try Bobo")
	if names := u.game().fixture.Names(); !slices.Equal(names, []string{"Bobo", "Ann"}) {
		t.Errorf("%q play", names)
	}
}

func TestARematchRemembersALoss(t *testing.T) {
	u := newUser(t)
	u.clearBoard("level3", "Ann=human")
	u.click("Rematch")
	if results := u.app.scenes.top().(*turnsScene).results; results.age > 0 || !results.advisor.lostLast {
		t.Errorf("the rematch starts with %+v", results)
	}
}

func TestNoLevelIsOffered(t *testing.T) {
	for _, players := range [][]string{
		{"human", "level8"}, {"level1", "human"}, {"human", "easy"}, {"human", "human"}, {"level2", "level2"},
	} {
		u := newUser(t)
		u.clearBoard(players...)
		if u.sees("a step") {
			t.Errorf("a level is offered after %q", players)
		}
	}
}

func TestAStoredSetupKeepsItsReleasedRival(t *testing.T) {
	u := newUser(t)
	u.app.prefs.Remember("ataxx", settings.Setup{Players: []string{"", "medium"}, Limits: ataxx.Game.Limits})
	u.app.prefs.AddScore("ataxx", settings.Score{Score: 31, Where: "against medium, the standard board"})
	u.playSeries(schedule.NewSeries(ataxx.Game, 1), "")
	u.waitFor("Medium")
	u.waitFor("Your best here: 31")
	u.click("Play")
	u.waitFor("your turn")
	if rival := u.game().entrants[1]; rival.Spec != "medium" {
		t.Errorf("the rival is %s", rival.Spec)
	}
}

func TestAnOfferAtEverySize(t *testing.T) {
	for _, size := range windowSizes {
		u := newUserAt(t, size)
		u.clearBoard("Ann=human", "Rusty=level5")
		u.checkControls()
		u.waitFor("level 6, a step up")
		u.wantPicture(fmt.Sprintf("offer-%dx%d", size.X, size.Y))
	}
}
