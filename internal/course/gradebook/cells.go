package gradebook

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/botcade/botcade/internal/report"
)

// cells is a row's text by column. It leaves out empty cells.
type cells map[string]string

func (c cells) set(column, text string) {
	if text == "" {
		delete(c, column)
	} else {
		c[column] = text
	}
}

var (
	lineEnds       = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	decimalPattern = regexp.MustCompile(`^[+-]?(\d+[.,]?\d*|[.,]\d+)$`)
	// scientificPattern is how a spreadsheet shortens a long ID, such as 2.02612E+11.
	scientificPattern = regexp.MustCompile(`^\d(?:[.,](\d+))?E\+\d+$`)
)

// parseNumber takes a decimal point or a decimal comma. No mark is so large that either could separate thousands.
func parseNumber(text string) (float64, bool) {
	// Keyboards for Chinese and Japanese may type wide digits.
	text = width.Fold.String(text)
	if !decimalPattern.MatchString(text) {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return number, err == nil
}

// rounded hides that 0.1 + 0.2 is not exactly 0.3.
func rounded(number float64) float64 {
	const precision = 1e6
	return math.Round(number*precision) / precision
}

func formatNumber(number float64) string {
	return strconv.FormatFloat(rounded(number), 'f', -1, 64)
}

// tidy returns a cell's text without what saving it may have added.
func tidy(cell string) string {
	return lineEnds.Replace(strings.TrimSpace(report.UnescapeFormula(cell)))
}

// asText replaces the bytes that would make a sheet unreadable, which a name from a ZIP file may hold.
func asText(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\ufffd"), "\ufffd")
}

// isSame reports whether a cell that was read is one that was written, however a spreadsheet has spelled it since.
func isSame(read, written string) bool {
	if read == written || norm.NFC.String(tidy(read)) == norm.NFC.String(tidy(written)) {
		return true
	}
	writtenNumber, isNumber := parseNumber(written)
	if !isNumber {
		return false
	}
	if readNumber, ok := parseNumber(read); ok {
		return readNumber == writtenNumber
	}
	parts := scientificPattern.FindStringSubmatch(read)
	if parts == nil {
		return false
	}
	decimals := len(parts[1])
	return strings.Replace(read, ",", ".", 1) == strconv.FormatFloat(writtenNumber, 'E', decimals, 64)
}
