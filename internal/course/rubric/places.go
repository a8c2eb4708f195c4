package rubric

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/report"
	"github.com/botcade/botcade/sprites"
)

// The course fixes how many games are played. Winning them all gives full marks.
const (
	placeGames = 10
	bonusGames = 5
)

var placeNames = []string{"first", "second", "third", "fourth"}

// markPlaces gives marks for the places that an AI takes among three rivals.
func (r *Rubric) markPlaces(
	ctx context.Context,
	player *referee.Entrant,
	rivals []*referee.Entrant,
	games int,
	part *Part,
) error {
	part.Table = [][]string{{"Game", "Its score", "Rivals' scores", "Place", "Marks"}}
	var worst *game.Record
	var places []string
	worstGame := 0
	fewestMarks := part.Max / float64(games)
	faultyGames := map[string]int{}
	for n := range games {
		record, err := r.play(ctx, n, player, rivals)
		if err != nil {
			return err
		}
		marks := asShown(r.series.Game.Points(record.Result(), student))
		part.Marks = asShown(part.Marks + marks)
		part.Table = append(part.Table, placeRow(n, record, marks))
		part.addFaults(n, record)
		places = append(places, placeOf(record))
		for _, rival := range record.Players[student+1:] {
			part.RivalFaults += rival.Faults
			faultyGames[rival.Name] += min(1, rival.Faults)
			if faultyGames[rival.Name] == games {
				return machine.Errorf("%q had faults in all its games, which would give marks away; "+
					"try it with `botcade check pacman`", rival.Name)
			}
		}
		if marks < fewestMarks {
			fewestMarks = marks
			worst = record
			worstGame = n
		}
	}
	if worst != nil {
		citation, err := citeLoss(worstGame, worst)
		if err != nil {
			return err
		}
		part.Citations = append(part.Citations, citation)
	}
	part.Table = append(part.Table, []string{"All", "", "", "", report.Number(part.Marks)})

	part.Reason = fmt.Sprintf("It played %d games against %s, %s and %s, and came %s.\nFirst place earns 2 marks, "+
		"second 1 and third 0.5. Players with equal scores share the marks of their places.",
		games, rivals[0].Name, rivals[1].Name, rivals[2].Name, countPlaces(places))
	if part.RivalFaults > 0 {
		part.Reason += " Its rivals had " + sprites.Count(part.RivalFaults, "fault") + "."
	}
	return nil
}

// countPlaces returns text such as "first in 9, second in 1".
func countPlaces(places []string) string {
	counts := map[string]int{}
	for _, place := range places {
		counts[place]++
	}
	var texts []string
	for _, place := range placeNames {
		for _, name := range []string{place, "joint " + place} {
			if counts[name] > 0 {
				texts = append(texts, fmt.Sprintf("%s in %d", name, counts[name]))
			}
		}
	}
	return strings.Join(texts, ", ")
}

// asShown rounds marks as the page does. Three players who tie get thirds.
func asShown(marks float64) float64 {
	return math.Round(1000*marks) / 1000
}

// citeLoss cites game n, which the AI did not win. If it was robbed, that is at its last decision before the
// largest theft.
func citeLoss(n int, record *game.Record) (Citation, error) {
	text := "Its worst game, in which it came " + placeOf(record) + "."
	citation := Citation{Text: text, Game: n + 1, Decision: NoDecision, Record: record}
	cursor, err := referee.NewCursor(pacmandef.Game.Rules, record.Setup)
	if err != nil {
		return Citation{}, err
	}
	state := cursor.State.(*pacman.State)
	seat := record.Players[student].Seat
	latest, largestTheft := 0, 0
	for {
		if place := slices.Index(cursor.Deciding(), seat); place >= 0 {
			latest = cursor.Played + place
		}
		if _, ok := cursor.Advance(record.Decisions); !ok {
			return citation, nil
		}
		for _, event := range state.Events() {
			if event.Victim == seat && event.Points > largestTheft {
				largestTheft = event.Points
				citation.Decision = latest + 1
				citation.Text = fmt.Sprintf("%s After this decision, %s had the star and robbed it of %s.",
					text, record.Names()[event.Seat], sprites.Count(event.Points, "point"))
			}
		}
	}
}

func placeRow(n int, record *game.Record, marks float64) []string {
	var rivalScores []string
	for _, rival := range record.Players[student+1:] {
		rivalScores = append(rivalScores, strconv.Itoa(rival.Score))
	}
	return []string{
		strconv.Itoa(n + 1),
		strconv.Itoa(record.Players[student].Score),
		strings.Join(rivalScores, ", "),
		placeOf(record),
		report.Number(marks),
	}
}

// placeOf returns the AI's place in words, such as "second" or "joint third".
func placeOf(record *game.Record) string {
	rank := record.Players[student].Rank
	for _, rival := range record.Players[student+1:] {
		if rival.Rank == rank {
			return "joint " + placeNames[rank-1]
		}
	}
	return placeNames[rank-1]
}
