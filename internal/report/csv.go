package report

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// formulaStarts are the characters with which a spreadsheet may take a cell for a formula.
const formulaStarts = "=+-@\t\r\n"

// WriteCSV writes a CSV file that is safe to open in a spreadsheet, even if entrants chose some of its text.
func WriteCSV(path string, rows [][]string) error {
	safeRows := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			safeRows[i] = append(safeRows[i], escapeFormula(cell))
		}
	}
	var text bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(safeRows); err != nil {
		return err
	}
	return files.Replace(path, text.Bytes())
}

// escapeFormula puts an apostrophe before a formula, which makes a spreadsheet show it instead of running it.
func escapeFormula(cell string) string {
	trimmed := strings.TrimLeft(cell, " ")
	if trimmed != "" && strings.Contains(formulaStarts, trimmed[:1]) {
		return "'" + cell
	}
	return cell
}

func standingsRows(standings []Standing) [][]string {
	header := []string{
		"rank", "name", "points", "games", "mean", "mean_low", "mean_high", "firsts", "faults", "hash", "failed",
	}
	rows := [][]string{header}
	for _, s := range standings {
		if !s.House {
			rows = append(rows, standingRow(s))
		}
	}
	return rows
}

func standingRow(s Standing) []string {
	var rank, low, high string
	if s.Rank > 0 {
		rank = strconv.Itoa(s.Rank)
	}
	if s.HasInterval {
		low = Number(s.Low)
		high = Number(s.High)
	}
	failedOnOneLine := strings.Join(strings.Fields(s.Failed), " ")
	return []string{
		rank,
		s.Name,
		Number(s.Points),
		strconv.Itoa(s.Games),
		Number(s.Mean.Value),
		low,
		high,
		Number(s.Firsts),
		strconv.Itoa(s.Faults),
		s.Hash,
		failedOnOneLine,
	}
}
