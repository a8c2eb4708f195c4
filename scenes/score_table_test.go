package scenes

import (
	"os"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/catalog/ataxx"
	"github.com/botcade/botcade/internal/catalog/ballfight"
	"github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/internal/testkit"
)

func TestOnlyLikeGamesShareATableOfScores(t *testing.T) {
	t.Chdir(t.TempDir())
	sprout := schedule.NewSeries(pacman.Game, 1)
	testkit.Must(sprout.LoadMaps(nil))
	testkit.Check(t, os.Mkdir("maps", 0o755))
	writeFile(t, "maps/sprout.txt", "1 4\n....\n0 0\n0 0 0 1 0 2 0 3\n")
	changed := sprout
	testkit.Must(changed.LoadMaps([]string{"maps/sprout.txt"}))
	blitz := schedule.NewSeries(ataxx.Game, 1)
	blitz.Limits.Clock = 10 * time.Second

	tables := []string{
		scoreTable(sprout, nil),
		scoreTable(changed, nil),
		scoreTable(sprout, []string{"champion", "champion", "random"}),
		scoreTable(sprout, []string{"champion", "random", "random"}),
		scoreTable(blitz, []string{"champion"}),
		scoreTable(blitz, []string{"./champion.py"}),
		scoreTable(blitz, []string{"other/champion.py"}),
		scoreTable(schedule.NewSeries(ataxx.Game, 1), []string{"champion"}),
	}
	seen := map[string]bool{}
	for _, table := range tables {
		if seen[table] {
			t.Errorf("two set-ups share %q", table)
		}
		seen[table] = true
	}
	if tables[0] != "sprout.txt" {
		t.Errorf("the released table of the course's map is now %q", tables[0])
	}
}

func TestAFriendsScoreInTheSameGameIsNoOldBest(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFile(t, "row.bm", "5 1\n2\n255 0 0\n0 0 255\n1 1 2 2 2\n")
	u := newUser(t)
	u.app.prefs.Animation = false
	u.play(ballfight.Game, "row.bm", "a=human", "b=human")
	u.waitUntil("the game is over", func() bool {
		u.press(input.Confirm)
		return len(u.records) > 0
	})
	if scores := u.app.prefs.Scores["ballfight"]; len(scores) != 2 || u.game().newBest {
		t.Errorf("the scores are %v, and the remark is %q", scores, u.game().remark)
	}
}

func TestARecalledBotThatHasGoneIsNoPerson(t *testing.T) {
	u := newUser(t)
	recent := settings.Setup{Players: []string{"someone=human", "mybot"}, Limits: ataxx.Game.Limits}
	u.app.prefs.Remember("ataxx", recent)
	u.playSeries(schedule.NewSeries(ataxx.Game, 1), "")
	u.wait(1)
	players := u.setup().players
	if !players[0].isName || players[1].isPerson() || players[1].Problem == "" {
		t.Errorf("the players are %+v", players)
	}
}
