package report

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/sprites"
)

// maxReplays is the most games that can be watched in the page, as each makes the file larger.
const maxReplays = 30

// pageReplay is a game that can be watched in the page.
type pageReplay struct {
	Title      string
	RecordPath string
	// Animation is the encoded form of an animation.
	Animation string
}

// highlights keeps the few results that may be shown as replays.
type highlights struct {
	first []*store.Result
	// worst has each player's worst game, by name. Of equally bad games it has the first.
	worst map[string]playedGame
}

// playedGame is a game, and how one player did in it.
type playedGame struct {
	result  *store.Result
	outcome game.PlayerResult
}

func (h *highlights) add(result *store.Result) {
	if len(h.first) < maxReplays {
		h.first = append(h.first, result)
	}
	if h.worst == nil {
		h.worst = map[string]playedGame{}
	}
	for _, player := range result.Players {
		worstSoFar, found := h.worst[player.Name]
		if !found || isWorse(player, worstSoFar.outcome) {
			h.worst[player.Name] = playedGame{result: result, outcome: player}
		}
	}
}

// choose takes each entrant's worst game, since its author learns most from that one.
// The contest's first games fill any room that is left.
func (h *highlights) choose(standings []Standing) []*store.Result {
	var candidates []*store.Result
	for _, s := range standings {
		if worst, found := h.worst[s.Name]; found {
			candidates = append(candidates, worst.result)
		}
	}
	candidates = append(candidates, h.first...)

	var chosen []*store.Result
	for _, result := range candidates {
		if len(chosen) < maxReplays && !slices.Contains(chosen, result) {
			chosen = append(chosen, result)
		}
	}
	return chosen
}

// isWorse counts a game with a fault as worse than any game without one.
func isWorse(a, b game.PlayerResult) bool {
	aHasFault := a.Faults > 0
	bHasFault := b.Faults > 0
	if aHasFault != bHasFault {
		return aHasFault
	}
	return a.Rank > b.Rank
}

func loadReplay(g *gamedef.Game, dir string, result *store.Result, skin *sprites.Skin) (pageReplay, error) {
	data, err := os.ReadFile(filepath.Join(dir, result.RecordPath()))
	if err != nil {
		// Unwrapping drops the file's path, which does not belong on a page that others will read.
		return pageReplay{}, errors.Unwrap(err)
	}
	playback, err := replay.Open(g, data)
	if err != nil {
		return pageReplay{}, err
	}
	encoded, err := animate(playback, skin).encode()
	if err != nil {
		return pageReplay{}, err
	}
	return pageReplay{Title: replayTitle(result), RecordPath: result.RecordPath(), Animation: encoded}, nil
}

func replayTitle(result *store.Result) string {
	var scores []string
	for _, player := range result.Players {
		scores = append(scores, fmt.Sprintf("%.30s %d", player.Name, player.Score))
	}
	return fmt.Sprintf("%s (seed %d)", strings.Join(scores, " · "), result.Seed)
}
