package repeats

import (
	"testing"
	"time"

	"github.com/botcade/botcade/game"
	ataxxdef "github.com/botcade/botcade/internal/catalog/ataxx"
	ballfightdef "github.com/botcade/botcade/internal/catalog/ballfight"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

func TestSeedMattersOnlyWhereItChangesTheGame(t *testing.T) {
	cases := []struct {
		name     string
		game     *gamedef.Game
		maps     []string
		wantSame bool
	}{
		{name: "one opening", game: ataxxdef.Game, wantSame: true},
		{name: "two openings", game: ataxxdef.Game, maps: []string{"maps/openings.fen"}},
		{name: "one board", game: ballfightdef.Game, maps: []string{"maps/quilt.bm"}, wantSame: true},
		{name: "random boards", game: ballfightdef.Game},
		{name: "hidden items", game: pacmandef.Game},
	}
	for _, c := range cases {
		series := schedule.NewSeries(c.game, 1)
		testkit.Must(series.LoadMaps(c.maps))
		first := testkit.Must(FingerprintOf(c.game, &game.Record{Setup: series.Setup(0, c.game.MostSeats())}))
		second := testkit.Must(FingerprintOf(c.game, &game.Record{Setup: series.Setup(1, c.game.MostSeats())}))
		if same := first == second; same != c.wantSame {
			t.Errorf("%s: the same moves on two seeds are the same game: %v", c.name, same)
		}
	}
}

func TestMovesMatterButTimesDoNot(t *testing.T) {
	fingerprint := func(decision game.Decision) Fingerprint {
		return testkit.Must(FingerprintOf(ataxxdef.Game, &game.Record{Decisions: []game.Decision{decision}}))
	}
	plain := fingerprint(game.Decision{Move: "f2"})
	if fingerprint(game.Decision{Move: "f2", Took: time.Second, Debug: "depth 9"}) != plain {
		t.Error("time or debug text makes another game")
	}
	if fingerprint(game.Decision{Move: "g2"}) == plain {
		t.Error("another move makes the same game")
	}
}

func TestSetsDifferByWhoSatWhere(t *testing.T) {
	played := func(fingerprint Fingerprint, first, second string) Game {
		players := []game.PlayerResult{{Name: first, Seat: 0}, {Name: second, Seat: 1}}
		return Game{Result: game.Result{Players: players}, Fingerprint: fingerprint}
	}
	var counter Counter
	counter.Add([]Game{played(1, "a", "b"), played(2, "b", "a")})
	if counter.Add([]Game{played(2, "b", "a"), played(1, "a", "b")}) {
		t.Error("the order of the games makes a new set")
	}
	if !counter.Add([]Game{played(2, "a", "b"), played(1, "b", "a")}) {
		t.Error("other seats make no new set")
	}
	if !counter.Add([]Game{played(1, "a", "c"), played(2, "c", "a")}) {
		t.Error("another player makes no new set")
	}
}
