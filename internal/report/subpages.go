package report

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

const (
	gamesOnPage = 100
	gamesStem   = "games"
	roundStem   = "round"
)

// ownPage matches the names of the pages that a report writes. It removes no other file.
var ownPage = regexp.MustCompile(`^(games|round|entrant-[a-z0-9-]*-[0-9a-f]{12})-[0-9]+\.html$`)

// subpage is what fills in subpage.html: an entrant, a round, or a part of a list of games.
type subpage struct {
	Contest, Title string
	// Note goes below the games.
	Note    string
	Entrant *EntrantPage
	Round   *roundView
	Games   []GameRow
	// Pages leads to the other pages of the same kind. This one has no address.
	Pages []Link
}

// pageName counts from 1.
func pageName(stem string, number int) string {
	return fmt.Sprintf("%s-%d.html", stem, number)
}

// writeSubpages writes everything in pagesFolder, and removes the pages that an earlier report left there.
func (s *site) writeSubpages() error {
	links := s.links("../", "")
	games := subpage{Title: "Games", Note: s.gamesNote()}
	if err := s.writeList(gamesStem, games, ListGames(s.games, links)); err != nil {
		return err
	}
	if err := s.writeEntrants(links); err != nil {
		return err
	}
	for i, round := range s.roundViews(links) {
		if err := s.writeSubpage(pageName(roundStem, i+1), subpage{Title: round.Title, Round: &round}); err != nil {
			return err
		}
	}
	return s.removeStalePages()
}

func (s *site) gamesNote() string {
	if len(s.games) == 0 {
		return "There are no games to show."
	}
	return "The viewer also plays any record that you drop on it."
}

func (s *site) writeEntrants(links Links) error {
	gamesOf := map[string][]Game{}
	for _, g := range s.games {
		for i, player := range g.Players {
			_, counts := s.positionOf(g.Result, i)
			// An opponent in a gauntlet may have several seats in one game.
			if counts && g.player(player.Name).Seat == player.Seat {
				gamesOf[player.Name] = append(gamesOf[player.Name], g)
			}
		}
	}
	for i, entrant := range s.standings {
		described := entrantPage(entrant, s.standings, &s.rivals[i], gamesOf[entrant.Name], links)
		rows := described.Games
		described.Games = nil
		page := subpage{Title: entrant.Name, Entrant: &described}
		if len(s.games) < s.played && len(rows) < entrant.Games {
			page.Note = fmt.Sprintf("Only the most telling of its %d games are listed and timed. %s",
				entrant.Games, s.gamesNote())
		}
		if err := s.writeList(s.stems[entrant.Name], page, rows); err != nil {
			return err
		}
	}
	return nil
}

// writeList spreads games over as many pages as they need. Only the first describes an entrant.
func (s *site) writeList(stem string, page subpage, rows []GameRow) error {
	parts := slices.Collect(slices.Chunk(rows, gamesOnPage))
	if len(parts) == 0 {
		return s.writeSubpage(pageName(stem, 1), page)
	}
	for i, part := range parts {
		page.Games = part
		page.Pages = pageLinks(stem, i+1, len(parts))
		if err := s.writeSubpage(pageName(stem, i+1), page); err != nil {
			return err
		}
		page.Entrant = nil
	}
	return nil
}

func pageLinks(stem string, current, count int) []Link {
	if count == 1 {
		return nil
	}
	var links []Link
	for number := 1; number <= count; number++ {
		link := Link{Text: strconv.Itoa(number)}
		if number != current {
			link.Address = pageName(stem, number) + "#games"
		}
		links = append(links, link)
	}
	return links
}

func (s *site) writeSubpage(name string, page subpage) error {
	page.Contest = s.game.Title + " contest"
	s.written[name] = true
	return WritePage(filepath.Join(s.dir, pagesFolder, name), subpageTemplate(), page)
}

func (s *site) removeStalePages() error {
	folder := filepath.Join(s.dir, pagesFolder)
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !ownPage.MatchString(entry.Name()) || s.written[entry.Name()] {
			continue
		}
		if err := os.Remove(filepath.Join(folder, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}
