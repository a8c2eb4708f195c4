package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/store"
	"github.com/botcade/botcade/internal/viewer"
)

// pagesFolder holds every page but the first, inside a contest's folder.
const pagesFolder = "pages"

// site is what the pages of one report are made from.
type site struct {
	game      *gamedef.Game
	dir       string
	plan      *store.Plan
	standings []Standing
	// positions has each name's index in the standings.
	positions map[string]int
	played    int
	// rounds is nil for a contest without any.
	rounds *store.Rounds

	// games are those that are listed, and playable has the paths of the records that the viewer can open.
	games    []Game
	playable map[string]bool
	unshown  []unshownGame
	// rivals are in the order of the standings.
	rivals []rivalList
	// stems starts the file names of each entrant's pages.
	stems map[string]string
	// written has the names of the files that this report has put into pagesFolder.
	written map[string]bool
}

// loadSite reads the results once more, because the choice of games and rivals depends on the standings.
func loadSite(g *gamedef.Game, dir string, plan *store.Plan, standings []Standing, played int) (*site, error) {
	rounds, err := store.ReadRounds(dir)
	if err != nil {
		return nil, err
	}
	s := &site{
		game:      g,
		dir:       dir,
		plan:      plan,
		standings: standings,
		positions: positionsIn(standings),
		played:    played,
		rounds:    rounds,
		playable:  map[string]bool{},
		stems:     map[string]string{},
		written:   map[string]bool{},
	}
	for i, entrant := range standings {
		s.rivals = append(s.rivals, rivalList{position: i})
		s.stems[entrant.Name] = entrantStem(entrant.Name)
	}

	choice := newChooser(standings, s.citedRecords(), played, maxGames)
	err = store.EachResult(dir, func(result *store.Result) error {
		for i, player := range result.Players {
			if position, counts := s.positionOf(result, i); counts {
				s.rivals[position].addGame(result, player, s.positions)
			}
		}
		if !s.isWithheld(result) {
			choice.add(result)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return s, s.prepare(choice.chosen())
}

// positionOf finds player i of a result in the standings. The game does not count for it if it was an older version.
func (s *site) positionOf(result *store.Result, i int) (position int, counts bool) {
	position, known := s.positions[result.Players[i].Name]
	return position, known && result.VersionOf(i) == max(1, s.standings[position].Version)
}

// isWithheld reports whether a ladder has hidden one of a game's players, or has deleted its record to save room.
func (s *site) isWithheld(result *store.Result) bool {
	if !s.plan.Ladder {
		return false
	}
	for _, player := range result.Players {
		if _, known := s.positions[player.Name]; !known {
			return true
		}
	}
	_, err := os.Stat(filepath.Join(s.dir, result.RecordPath()))
	return errors.Is(err, fs.ErrNotExist)
}

// citedRecords has the first game with each of an entrant's faults, and the game that decided each table of a round.
func (s *site) citedRecords() map[string]bool {
	cited := map[string]bool{}
	for _, entrant := range s.standings {
		for _, count := range entrant.Causes {
			cited[count.Record] = true
		}
	}
	if s.rounds == nil {
		return cited
	}
	for _, round := range s.rounds.Rounds {
		for _, table := range round.Tables {
			cited[recordPathOf(table.Deciding)] = true
		}
	}
	return cited
}

func recordPathOf(id string) string {
	result := store.Result{ID: id}
	return result.RecordPath()
}

func (s *site) prepare(results []*store.Result) error {
	if err := os.MkdirAll(filepath.Join(s.dir, pagesFolder), 0o755); err != nil {
		return err
	}
	if err := viewer.Install(s.dir); err != nil {
		return err
	}
	var err error
	s.games, s.unshown, err = prepareGames(s.game, s.dir, results)
	for _, g := range s.games {
		s.playable[g.RecordPath()] = g.Details != nil
	}
	return err
}

// problems has one sentence for all the games that cannot be shown.
func (s *site) problems() []string {
	if len(s.unshown) == 0 {
		return nil
	}
	first := s.unshown[0]
	problem := fmt.Sprintf("%s cannot be shown: %v.", first.recordPath, first.problem)
	if len(s.unshown) > 1 {
		problem += fmt.Sprintf(" Nor can %d more of the games.", len(s.unshown)-1)
	}
	return []string{problem}
}

// links returns the addresses for a page. top leads from its folder to the contest's, and pages to pagesFolder.
func (s *site) links(top, pages string) Links {
	return Links{
		Entrant: func(name string) string {
			if s.stems[name] == "" {
				return ""
			}
			return pages + pageName(s.stems[name], 1)
		},
		Game: func(recordPath string) string {
			if !s.playable[recordPath] {
				return ""
			}
			return top + viewer.Link(recordPath, 0)
		},
	}
}
