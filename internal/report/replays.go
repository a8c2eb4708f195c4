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

// chooseReplays takes each entrant's worst game, since its author learns most from that one.
// The contest's first games fill any room that is left.
func chooseReplays(standings []Standing, results []store.Result) []*store.Result {
	worst := worstGames(results)
	var candidates []*store.Result
	for _, s := range standings {
		if result, found := worst[s.Name]; found {
			candidates = append(candidates, result)
		}
	}
	for i := range min(len(results), maxReplays) {
		candidates = append(candidates, &results[i])
	}

	var chosen []*store.Result
	for _, result := range candidates {
		if len(chosen) < maxReplays && !slices.Contains(chosen, result) {
			chosen = append(chosen, result)
		}
	}
	return chosen
}

// worstGames returns each player's worst game, by the player's name. Of equally bad games it takes the first.
func worstGames(results []store.Result) map[string]*store.Result {
	games := map[string]*store.Result{}
	outcomes := map[string]game.PlayerResult{}
	for i := range results {
		for _, player := range results[i].Players {
			worstSoFar, found := outcomes[player.Name]
			if !found || isWorse(player, worstSoFar) {
				games[player.Name] = &results[i]
				outcomes[player.Name] = player
			}
		}
	}
	return games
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
