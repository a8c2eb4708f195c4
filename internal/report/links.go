package report

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Links gives the addresses that a page links to. A nil function, or an empty address, leaves plain text.
//
// It lets a server show the report's own templates under its own routes. Every template from LazyTemplate has:
//
//	{{template "standingsTable" X}}   X is a StandingsTable
//	{{template "games" X}}            X is from ListGames
//	{{template "entrant" X}}          X is from NewEntrantPage; it goes below the page's own heading
type Links struct {
	// Entrant returns the address of an entrant's page.
	Entrant func(name string) string
	// Game takes a Result's RecordPath, and returns the viewer's address for the game's start, as viewer.Link does.
	Game func(recordPath string) string
}

// Link is a text, with an address if it leads somewhere.
type Link struct {
	Text, Address string
}

// ToEntrant returns a name as a link to its page.
func (l Links) ToEntrant(name string) Link {
	if l.Entrant == nil {
		return Link{Text: name}
	}
	return Link{Text: name, Address: l.Entrant(name)}
}

// ToDecision returns a link to a decision, counted from 1. The viewer then follows the player who made it.
func (l Links) ToDecision(recordPath string, decision int) Link {
	number := strconv.Itoa(decision)
	return l.toGame("decision "+number, recordPath, "&decision="+number)
}

// toGame adds some values to the address of a game.
func (l Links) toGame(text, recordPath, values string) Link {
	link := Link{Text: text}
	if l.Game != nil {
		link.Address = l.Game(recordPath)
	}
	if link.Address != "" {
		link.Address += values
	}
	return link
}

var notInFileNames = regexp.MustCompile(`[^a-z0-9]+`)

// entrantStem starts the names of an entrant's files. It depends on the name alone, so links outlast new results.
// The hash tells apart names that differ only in case, or in letters that not every disk and web server can take.
func entrantStem(name string) string {
	const hashBytes = 6
	readable := notInFileNames.ReplaceAllString(strings.ToLower(name), "-")
	hash := sha256.Sum256([]byte(name))
	return fmt.Sprintf("entrant-%.24s-%x", readable, hash[:hashBytes])
}
