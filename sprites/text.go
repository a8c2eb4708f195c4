package sprites

import "strings"

// LineHeight is the height of a line of text at scale 1.
const LineHeight = 16

// minWrapWidth has room for any one character, so that wrapping always gets further.
const minWrapWidth = LineHeight

// TextWidth is the width of a line at scale 1.
func TextWidth(text string) int {
	width := 0
	for _, r := range text {
		width += glyphOf(r).advance
	}
	return width
}

// bytesThatFit returns the length of the longest start of text that fits into a width.
func bytesThatFit(text string, width int) int {
	used := 0
	for i, r := range text {
		used += glyphOf(r).advance
		if used > width {
			return i
		}
	}
	return len(text)
}

// Shorten cuts a line to a width. If it has to cut, it ends the line with "…".
func Shorten(text string, width int) string {
	const ellipsis = "…"
	if bytesThatFit(text, width) == len(text) {
		return text
	}
	end := bytesThatFit(text, width-TextWidth(ellipsis))
	return text[:end] + ellipsis
}

// Wrap breaks text into lines of at most a width, between words where it can.
func Wrap(text string, width int) []string {
	width = max(width, minWrapWidth)
	var lines []string
	for paragraph := range strings.Lines(text) {
		rest := strings.TrimRight(paragraph, "\r\n")
		for bytesThatFit(rest, width) < len(rest) {
			line, after := breakLine(rest, width)
			lines = append(lines, line)
			rest = after
		}
		lines = append(lines, rest)
	}
	return lines
}

// breakLine splits a text that is too wide at the last space that allows, or else inside its first word.
func breakLine(text string, width int) (line, rest string) {
	end := bytesThatFit(text, width)
	// The space itself is dropped, so it may be the first character that does not fit.
	space := strings.LastIndexByte(text[:end+1], ' ')
	if space > 0 {
		return text[:space], text[space+1:]
	}
	return text[:end], text[end:]
}
