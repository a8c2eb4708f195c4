package player

import (
	"fmt"
	"image"
	"strconv"
	"time"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/sprites"
)

// Summary is all that the page says about a game in words.
type Summary struct {
	Title   string `json:"title"`
	MapName string `json:"mapName"`
	// Seed is text, because a JavaScript number has too few digits for it.
	Seed     string `json:"seed"`
	Remark   string `json:"remark"`
	RealTime bool   `json:"realTime"`
	// Ending says why the game ended. It is empty if its time was up.
	Ending    string          `json:"ending"`
	Seats     []Seat          `json:"seats"`
	Decisions []game.Decision `json:"decisions"`
}

// Seat is a player with its final result.
type Seat struct {
	game.PlayerResult
	// Color is written as CSS writes it.
	Color string `json:"color"`
}

// Status is how the game stands, by seat.
type Status struct {
	Scores []int `json:"scores"`
	// Clocks has the time left, or 0 for a player without a clock.
	Clocks []time.Duration `json:"clocks"`
}

// Summarize describes the whole game. It leaves the player at the game's end.
func (p *Player) Summarize() Summary {
	record := p.Playback.Record
	p.Seek(len(record.Decisions))
	picture := p.Playback.Picture
	summary := Summary{
		Title:     p.Playback.Game.Title,
		MapName:   record.Setup.MapName,
		Seed:      strconv.FormatInt(record.Setup.Seed, 10),
		Remark:    record.Remark,
		RealTime:  p.isRealTime(),
		Ending:    picture.Ending(),
		Seats:     make([]Seat, len(record.Players)),
		Decisions: append([]game.Decision{}, record.Decisions...),
	}
	for _, participant := range record.Players {
		c := picture.Badge(p.Painter(&sprites.List{}), participant.Seat, image.Rectangle{})
		summary.Seats[participant.Seat] = Seat{
			PlayerResult: participant.PlayerResult,
			Color:        fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B),
		}
	}
	return summary
}

// Status returns how the game stands now.
func (p *Player) Status() Status {
	cursor := p.Playback.Cursor
	status := Status{Scores: cursor.State.Scores()}
	for seat := range status.Scores {
		status.Clocks = append(status.Clocks, cursor.Time(seat).Left)
	}
	return status
}
