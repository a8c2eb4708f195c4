package report

import (
	"bytes"
	"encoding/csv"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/files"
)

// formulaStarts are the characters with which a spreadsheet may take a cell for a formula.
const formulaStarts = "=+-@\t\r\n"

// ByteOrderMark makes Excel read a file as UTF-8. Scripts would take it for a part of the first column's name.
const ByteOrderMark = "\ufeff"

// ExcelPath returns the name of a CSV file's copy for Excel, such as standings-excel.csv.
func ExcelPath(path string) string {
	return strings.TrimSuffix(path, ".csv") + "-excel.csv"
}

// WriteCSV writes a CSV file that is safe to open in a spreadsheet, even if entrants chose some of its text.
// It writes a copy for Excel beside it.
func WriteCSV(path string, rows [][]string) error {
	safeRows := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			safeRows[i] = append(safeRows[i], EscapeFormula(cell))
		}
	}
	return writeSafeCSV(path, safeRows)
}

// writeSafeCSV is for rows whose formulas are escaped already.
func writeSafeCSV(path string, safeRows [][]string) error {
	var text bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(safeRows); err != nil {
		return err
	}
	if err := files.Replace(path, text.Bytes()); err != nil {
		return err
	}
	return files.Replace(ExcelPath(path), []byte(ByteOrderMark+text.String()))
}

// EscapeFormula puts an apostrophe before a formula, which makes a spreadsheet show it instead of running it.
func EscapeFormula(cell string) string {
	trimmed := strings.TrimLeft(cell, " ")
	if trimmed != "" && strings.Contains(formulaStarts, trimmed[:1]) {
		return "'" + cell
	}
	return cell
}

// UnescapeFormula undoes EscapeFormula. It leaves a cell as it is if a spreadsheet has taken the apostrophe off.
func UnescapeFormula(cell string) string {
	bare := strings.TrimPrefix(cell, "'")
	if EscapeFormula(bare) == cell {
		return bare
	}
	return cell
}

// WriteStandings writes standings.csv into a contest's folder.
func WriteStandings(dir string, standings []Standing) error {
	return writeSafeCSV(filepath.Join(dir, "standings.csv"), standingsRows(standings))
}

func standingsRows(standings []Standing) [][]string {
	header := []string{
		"rank", "name", "points", "games", "mean", "mean_low", "mean_high", "firsts", "faults", "hash", "failed",
		"rating", "rating_low", "rating_high",
	}
	for _, cell := range RoundsColumns(standings) {
		header = append(header, cell.Column)
	}
	if slices.ContainsFunc(standings, func(s Standing) bool { return s.Version > 0 }) {
		header = append(header, "version", "provisional")
	}
	rows := [][]string{header}
	for _, s := range standings {
		if !s.House {
			rows = append(rows, slices.Concat(standingRow(s), s.RoundsTexts(), ladderCells(s)))
		}
	}
	return rows
}

// ladderCells are empty for an entrant of a tournament, which has no version.
func ladderCells(s Standing) []string {
	if s.Version == 0 {
		return nil
	}
	provisional := "no"
	if s.Provisional {
		provisional = "yes"
	}
	return []string{strconv.Itoa(s.Version), provisional}
}

// standingRow escapes only the cells of text, so that a negative rating stays a number.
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
	row := []string{
		rank,
		EscapeFormula(s.Name),
		Number(s.Points),
		strconv.Itoa(s.Games),
		Number(s.Mean),
		low,
		high,
		Number(s.Firsts),
		strconv.Itoa(s.Faults),
		EscapeFormula(s.Hash),
		EscapeFormula(failedOnOneLine),
	}
	if s.Rating == nil {
		return append(row, "", "", "")
	}
	return append(row, strconv.Itoa(s.Rating.Elo), strconv.Itoa(s.Rating.Low), strconv.Itoa(s.Rating.High))
}
