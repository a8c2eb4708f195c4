package ataxx

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/botcade/botcade/internal/gamedef"
)

const (
	boardSide = 7
	lastLine  = boardSide - 1
)

// The characters of a board that is being drawn. All but the first are those of a FEN.
const (
	freeChar    = '.'
	blockedChar = '-'
)

// dailyTheme is one kind of daily challenge.
type dailyTheme struct {
	say, rival string
	// turned repeats the blocks by quarter turns, and not by mirroring.
	turned bool
	// outposts gives each side two more stones.
	outposts bool
	// blocked is the least number of blocked squares.
	blocked int
}

// dailyThemes take turns, day by day.
var dailyThemes = []dailyTheme{
	{say: "A wide field. Grow a solid block, and jump only for a big capture.", rival: "level2", blocked: 5},
	{say: "A windmill. Stones beside a block are hard to flip.", rival: "level3", blocked: 8, turned: true},
	{say: "Each side has two outposts, so the fight starts at once.", rival: "level3", blocked: 6, outposts: true},
	{say: "A tight board. Every hole that you leave will be jumped into.", rival: "level4", blocked: 12},
	{say: "Outposts in a windmill. Join them up early.", rival: "level2", blocked: 8, turned: true, outposts: true},
}

func daily(day int, rng *rand.Rand) gamedef.DailyBoard {
	theme := dailyThemes[day%len(dailyThemes)]
	board := theme.draw(rng)
	for !board.isJoined() {
		board = theme.draw(rng)
	}
	return gamedef.DailyBoard{
		Map:    board.fen(),
		Say:    theme.say,
		Rivals: []string{theme.rival},
		Pacer:  "level5",
		Stars:  func(int) []string { return []string{"lead >= -20", "won >= 1", "lead >= 12 and help <= 0"} },
	}
}

// draftBoard has a character for each square, row after row.
type draftBoard []byte

func (t dailyTheme) draw(rng *rand.Rand) draftBoard {
	board := draftBoard(strings.Repeat(string(freeChar), boardSide*boardSide))
	t.place(board, 0, 0, "xoxo")
	if t.outposts {
		// An outpost lies in a corner's quarter, off the corner's own row.
		t.place(board, 1+rng.IntN(2), rng.IntN(3), "oxox")
	}
	// One mirror is enough to be fair. With two, there are so few boards that they soon repeat.
	blocks := "--"
	if t.turned {
		blocks = "----"
	}
	for board.count(blockedChar) < t.blocked {
		row, column := rng.IntN(boardSide), rng.IntN(boardSide)
		if board[row*boardSide+column] == freeChar {
			t.place(board, row, column, blocks)
		}
	}
	return board
}

// place fills a square and its images, in their order round the board. So both sides have the same position.
func (t dailyTheme) place(board draftBoard, row, column int, chars string) {
	for i := range chars {
		board[row*boardSide+column] = chars[i]
		switch {
		case t.turned:
			row, column = column, lastLine-row
		case i%2 == 0:
			column = lastLine - column
		default:
			row = lastLine - row
		}
	}
}

func (b draftBoard) count(char byte) int {
	return strings.Count(string(b), string(char))
}

// isJoined reports whether copies alone could reach every square that is not blocked.
func (b draftBoard) isJoined() bool {
	unreached := draftBoard(string(b))
	unreached.blockFrom(0, 0)
	return unreached.count(blockedChar) == len(b)
}

// blockFrom blocks a square, and all that are joined to it.
func (b draftBoard) blockFrom(row, column int) {
	if b[row*boardSide+column] == blockedChar {
		return
	}
	b[row*boardSide+column] = blockedChar
	for r := max(row-1, 0); r <= min(row+1, lastLine); r++ {
		for c := max(column-1, 0); c <= min(column+1, lastLine); c++ {
			b.blockFrom(r, c)
		}
	}
}

var freeRunPattern = regexp.MustCompile(`\.+`)

func (b draftBoard) fen() string {
	var rows []string
	for row := range slices.Chunk(b, boardSide) {
		rows = append(rows, string(row))
	}
	lengthOf := func(run string) string { return strconv.Itoa(len(run)) }
	return freeRunPattern.ReplaceAllStringFunc(strings.Join(rows, "/"), lengthOf) + " x 0 1"
}
