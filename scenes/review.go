package scenes

// This file has what the analysis screens of all games share. review_moves.go is the one for a game of turns, and
// review_account.go that for a real-time game.

import (
	"image"
	"slices"
	"strconv"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/analysis"
	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/input"
	"github.com/botcade/botcade/internal/ui"
	"github.com/botcade/botcade/sprites"
)

const (
	analyseLabel = "Analyse"
	// shortNameWidth is the room for a name in the middle of a line.
	shortNameWidth = 90
)

// review is a finished game, and what is known of it so far. The screen that leads to it keeps it, so a second look
// takes no time.
type review struct {
	game   *gamedef.Game
	record *game.Record
	// playedHere is set if the user chose the players in this window. Any other record may name any command.
	playedHere bool
	// seat is the player whose game is looked at.
	seat int

	// moves are the first moves of a game of turns, as far as they have been judged.
	moves []analysis.Move
	// comparisons are those of a real-time game, by seat.
	comparisons map[int]analysis.Comparison
}

// newReview returns nil if the game cannot be analysed.
func newReview(g *gamedef.Game, record *game.Record) *review {
	if g.Analysis == nil || len(record.Decisions) == 0 {
		return nil
	}
	return &review{
		game:        g,
		record:      record,
		seat:        seatToReview(record, g.Bots),
		comparisons: map[int]analysis.Comparison{},
	}
}

// reviewOf is newReview for a game that has just ended in the window.
func reviewOf(live *liveGame) *review {
	record := live.record
	if record == nil {
		record = live.recordSoFar()
	}
	r := newReview(live.series.Game, record)
	if r != nil {
		r.playedHere = true
	}
	return r
}

// recordSoFar is for a stage that has used up its moves before its game is over. It is not fit to be saved.
func (g *liveGame) recordSoFar() *game.Record {
	record := &game.Record{Rules: g.fixture.Rules.Version, Setup: g.fixture.Setup, Decisions: g.shown}
	ranks := g.cursor.State.Ranks()
	for seat, score := range g.cursor.State.Scores() {
		entrant := g.fixture.Seated(seat)
		result := game.PlayerResult{Name: entrant.Name, Seat: seat, Score: score, Rank: ranks[seat]}
		record.Players = append(record.Players, game.Participant{PlayerResult: result, Spec: entrant.Spec})
	}
	return record
}

// seatToReview guesses who asks: a person, or else the author of a program, or else whoever lost.
func seatToReview(record *game.Record, bots gamedef.Bots) int {
	players := slices.Clone(record.Players)
	slices.SortStableFunc(players, func(a, b game.Participant) int { return b.Rank - a.Rank })
	for _, player := range players {
		if player.Spec == entry.Human {
			return player.Seat
		}
	}
	for _, player := range players {
		if !bots.Has(player.Spec) {
			return player.Seat
		}
	}
	return players[0].Seat
}

// open shows the analysis. In a game of turns it starts after some number of moves.
func (r *review) open(a *app, played int) {
	if analysis.HasVerdicts(r.game) {
		a.scenes.open(newMovesScene(a, r, played))
		return
	}
	scene, err := newAccountScene(a, r)
	if err != nil {
		a.report(err)
		return
	}
	a.scenes.open(scene)
}

func (r *review) player(seat int) game.Participant {
	return analysis.PlayerIn(r.record, seat)
}

// showHeader shows a button that counts as pressing Back, and a tab for each player. It reports whether another
// player was chosen.
func (r *review) showHeader(f *ui.Frame, picture sprites.Picture, row image.Rectangle) (changed bool) {
	const widestTab = 240
	if f.SymbolButton(ui.BackSymbol, sprites.CutLeft(&row, ui.RowHeight, ui.RowGap)) {
		f.In.Pressed |= input.Back
	}
	before := r.seat
	seats := len(r.record.Players)
	row.Max.X = min(row.Max.X, row.Min.X+seats*widestTab)
	for seat := range seats {
		tab := sprites.Column(row, seat, seats, ui.RowGap)
		if f.Clicked(tab) {
			r.seat = seat
		}
		f.Card(tab, seat == r.seat, f.Hovers(tab))
		drawSeatTab(f, picture, r.player(seat), tab.Inset(ui.RowGap))
	}
	return r.seat != before
}

// stepSeat chooses the next player for a step of 1, and the one before for -1.
func (r *review) stepSeat(step int) {
	r.seat = ui.Cycle(r.seat, step, len(r.record.Players))
}

func drawSeatTab(f *ui.Frame, picture sprites.Picture, player game.Participant, box image.Rectangle) {
	const widthForBadge = 100
	if box.Dx() >= widthForBadge {
		picture.Badge(f.Painter, player.Seat, sprites.CutLeft(&box, box.Dy(), ui.RowGap))
	}
	nameStyle := sprites.Style{Color: seatColor(f, picture, player.Seat), Bold: true}
	f.Label(player.Name, sprites.CutTop(&box, sprites.LineHeight, 0), nameStyle)
	f.Label(strconv.Itoa(player.Score), box, sprites.Style{})
}
