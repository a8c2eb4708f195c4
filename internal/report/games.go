package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/faults"
	"github.com/botcade/botcade/internal/store"
)

// Game is a finished game for a list. The list shows the result's Causes, so leave out those that are private.
type Game struct {
	*store.Result
	// Details is nil if the record has not been read.
	Details *Details
}

// GameRow is one game in the template "games".
type GameRow struct {
	// Watch says who won, and leads to the game.
	Watch  Link
	Number int
	Map    string
	Why    string
	// Players are in the order of their ranks.
	Players []playerInRow
	// Outcome, Place and Thought are set only on an entrant's page. Place is the outcome in words.
	Outcome outcome
	Place   string
	Thought time.Duration
}

type playerInRow struct {
	Name          Link
	Score, Faults int
	Causes        []causeLink
}

// causeLink is a cause of faults, with a link to the first of them.
type causeLink struct {
	Cause string
	Count int
	First Link
}

// ListGames returns what the template "games" takes, in the same order.
func ListGames(games []Game, links Links) []GameRow {
	var rows []GameRow
	for _, g := range games {
		rows = append(rows, g.row(links))
	}
	return rows
}

func (g Game) row(links Links) GameRow {
	row := GameRow{Watch: links.toGame(verdict(g.Players), g.RecordPath(), ""), Number: g.Index + 1, Map: g.Map}
	if g.Details != nil {
		row.Why = g.Details.Ending
	}
	order := make([]int, len(g.Players))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(g.Players[a].Rank, g.Players[b].Rank) })
	for _, i := range order {
		player := g.Players[i]
		listed := playerInRow{Name: links.ToEntrant(player.Name), Score: player.Score, Faults: player.Faults}
		if i < len(g.Causes) {
			listed.Causes = links.toCauses(g.Causes[i])
		}
		row.Players = append(row.Players, listed)
	}
	return row
}

// rowFor returns the game as one of its players sees it. Its link steps through that player's decisions.
func (g Game) rowFor(name string, links Links) GameRow {
	row := g.row(links)
	player := g.player(name)
	row.Watch = links.toGame(row.Watch.Text, g.RecordPath(), "&player="+strconv.Itoa(player.Seat+1))
	row.Outcome = outcomeOf(player, g.Players)
	row.Place = string(row.Outcome)
	// At a larger table, second place is no plain loss.
	if row.Outcome == lost && len(g.Players) > 2 {
		row.Place = fmt.Sprintf("Place %d of %d", player.Rank, len(g.Players))
	}
	row.Thought = g.timeOf(player).Total
	return row
}

// player returns the first player that has a name.
func (g Game) player(name string) game.PlayerResult {
	for _, player := range g.Players {
		if player.Name == name {
			return player
		}
	}
	return game.PlayerResult{}
}

func (g Game) timeOf(player game.PlayerResult) TimeUsed {
	if g.Details == nil || player.Seat < 0 || player.Seat >= len(g.Details.Times) {
		return TimeUsed{}
	}
	return g.Details.Times[player.Seat]
}

func (l Links) toCauses(tally faults.Tally) []causeLink {
	var causes []causeLink
	for _, count := range tally {
		first := l.ToDecision(count.Record, count.Decision)
		causes = append(causes, causeLink{Cause: count.Cause, Count: count.Count, First: first})
	}
	return causes
}

// verdict says who won.
func verdict(players []game.PlayerResult) string {
	var winners []string
	for _, player := range players {
		if player.Rank == 1 {
			winners = append(winners, player.Name)
		}
	}
	switch {
	case len(players) == 1:
		return fmt.Sprintf("%s scores %d", players[0].Name, players[0].Score)
	case len(winners) == len(players):
		return "A draw"
	case len(winners) == 1:
		return winners[0] + " wins"
	default:
		return strings.Join(winners, " and ") + " share first place"
	}
}

// outcome is how a game went for one player. It is empty for a player who was alone.
type outcome string

const (
	lost outcome = "Lost"
	drew outcome = "Drew"
	won  outcome = "Won"
)

func outcomeOf(player game.PlayerResult, players []game.PlayerResult) outcome {
	if len(players) == 1 {
		return ""
	}
	if player.Rank > 1 {
		return lost
	}
	for _, other := range players {
		if other.Rank == 1 && other.Seat != player.Seat {
			return drew
		}
	}
	return won
}
