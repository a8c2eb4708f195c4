package report

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// WriteCSV writes rows that a spreadsheet will not take for formulas.
func WriteCSV(path string, rows [][]string) error {
	var text bytes.Buffer
	out := csv.NewWriter(&text)
	for _, row := range rows {
		for i, cell := range row {
			if trimmed := strings.TrimLeft(cell, " "); trimmed != "" && strings.ContainsRune("=+-@\t\r\n", rune(trimmed[0])) {
				row[i] = "'" + cell
			}
		}
	}
	if err := out.WriteAll(rows); err != nil {
		return err
	}
	return files.Replace(path, text.Bytes())
}

func standingRows(standings []Standing) [][]string {
	rows := [][]string{{"rank", "name", "points", "games", "mean", "mean_low", "mean_high", "firsts", "faults", "hash", "failed"}}
	for _, s := range standings {
		if s.House {
			continue
		}
		var rank, low, high string
		if s.Rank > 0 {
			rank = strconv.Itoa(s.Rank)
		}
		if s.Bounded {
			low, high = Number(s.Low), Number(s.High)
		}
		failed := strings.Join(strings.Fields(s.Failed), " ")
		rows = append(rows, []string{rank, s.Name, Number(s.Points), strconv.Itoa(s.Games), Number(s.Mean.Value), low, high, Number(s.Firsts), strconv.Itoa(s.Faults), s.Hash, failed})
	}
	return rows
}
