package show

// This file chooses the games of a contest that has no rounds, and so no deciding games.

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/store"
)

const maxPodiumGames = 3

// pair is two entrants. ahead is the one who finished ahead, or the first by name in a tie.
type pair struct{ ahead, behind string }

// meetings are the games in which a pair finished in its order.
type meetings struct {
	wins int
	best candidate
}

// candidate is a game with what makes it worth watching.
type candidate struct {
	result *store.Result
	tie    bool
	faults int
	// leaders counts the players from the podium, and gap is the difference of two of their scores.
	leaders, gap int
}

// beats prefers a game with a winner, then one without faults, one with more of the leaders, and a closer one.
func (c candidate) beats(other candidate) bool {
	if other.result == nil {
		return true
	}
	if c.tie != other.tie {
		return other.tie
	}
	order := cmp.Or(
		cmp.Compare(c.faults, other.faults),
		cmp.Compare(other.leaders, c.leaders),
		cmp.Compare(c.gap, other.gap),
		// The order of the results in their file depends on timing.
		cmp.Compare(c.result.ID, other.result.ID),
	)
	return order < 0
}

// chooser keeps the few results that may be shown.
type chooser struct {
	// leaders are in the order of their names.
	leaders []string
	met     map[pair]meetings
	// highest has each leader's game with its highest score.
	highest map[string]scoredGame
}

type scoredGame struct {
	result *store.Result
	score  int
}

func newChooser(leaders []string) *chooser {
	return &chooser{leaders: leaders, met: map[pair]meetings{}, highest: map[string]scoredGame{}}
}

func (c *chooser) add(result *store.Result) {
	var present []game.PlayerResult
	faults := 0
	for _, player := range result.Players {
		faults += player.Faults
		if slices.Contains(c.leaders, player.Name) {
			present = append(present, player)
		}
	}
	if len(present) == 0 {
		return
	}
	kept := *result
	slices.SortFunc(present, func(a, b game.PlayerResult) int {
		return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Name, b.Name))
	})
	for i, ahead := range present {
		c.addScore(&kept, ahead)
		for _, behind := range present[i+1:] {
			c.addMeeting(pair{ahead.Name, behind.Name}, candidate{
				result:  &kept,
				tie:     ahead.Rank == behind.Rank,
				faults:  faults,
				leaders: len(present),
				gap:     int(math.Abs(float64(ahead.Score - behind.Score))),
			})
		}
	}
}

func (c *chooser) addScore(result *store.Result, player game.PlayerResult) {
	best, found := c.highest[player.Name]
	if !found || player.Score > best.score || player.Score == best.score && result.ID < best.result.ID {
		c.highest[player.Name] = scoredGame{result: result, score: player.Score}
	}
}

func (c *chooser) addMeeting(p pair, played candidate) {
	m := c.met[p]
	if !played.tie {
		m.wins++
	}
	if played.beats(m.best) {
		m.best = played
	}
	c.met[p] = m
}

// choose takes a game for each two leaders, won by the one who won more of their games.
// If the leaders never met, as in a gauntlet, it takes the best game of each.
func (c *chooser) choose() []slide {
	var slides []slide
	add := func(result *store.Result, heading, outcome string) {
		isSame := func(s slide) bool { return s.Record == result.RecordPath() }
		if len(slides) < maxPodiumGames && !slices.ContainsFunc(slides, isSame) {
			slides = append(slides, slide{
				Kind:    gameSlide,
				Part:    "The leaders' games",
				Heading: heading,
				Record:  result.RecordPath(),
				Seconds: gameSeconds,
				Outcome: outcome,
			})
		}
	}
	for i, first := range c.leaders {
		for _, second := range c.leaders[i+1:] {
			if result, outcome := c.typicalGame(first, second); result != nil {
				add(result, "Head to head", outcome)
			}
		}
	}
	if len(slides) > 0 {
		return slides
	}
	for _, name := range c.leaders {
		if best, found := c.highest[name]; found {
			add(best.result, "A leader's best game", "The highest score of "+name)
		}
	}
	return slides
}

// typicalGame returns nil if the two never met.
func (c *chooser) typicalGame(first, second string) (result *store.Result, outcome string) {
	one := c.met[pair{first, second}]
	other := c.met[pair{second, first}]
	outcome = fmt.Sprintf("Times ahead in all their games: %s %d, %s %d", first, one.wins, second, other.wins)
	if other.wins > one.wins || other.wins == one.wins && other.wins > 0 && other.best.beats(one.best) {
		return other.best.result, outcome
	}
	return one.best.result, outcome
}

func podiumGameSlides(dir string, podium []Place) ([]slide, error) {
	if len(podium) == 0 {
		return nil, nil
	}
	leaders := crowd(namesOf(podium))
	c := newChooser(leaders)
	err := store.EachResult(dir, func(result *store.Result) error {
		c.add(result)
		return nil
	})
	if err != nil {
		return nil, err
	}
	left := slide{Kind: namesSlide, Part: "The leaders' games", Heading: "Still in the race", Names: leaders}
	return append([]slide{left}, c.choose()...), nil
}
