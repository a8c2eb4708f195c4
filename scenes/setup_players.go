package scenes

import (
	"fmt"
	"strings"

	"github.com/botcade/botcade/internal/entry"
	"github.com/botcade/botcade/internal/gamedef"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/ui"
)

const personHint = "a person"

// playerField holds a PLAYER argument, as the command line takes it. An empty field means a person,
// and so does a plain name.
type playerField struct {
	ui.Field
	// checked is the text that Problem is about.
	checked string
	// isName is set if the text names no bot and no file, and could well be what a person is called.
	isName bool
	// recalledBot is the text if it meant a bot in the set-up that it came from. It is no name, even if that has gone.
	recalledBot string
}

// newPlayerFields starts with the entrants. Where there are none, a person plays against the weakest level.
func newPlayerFields(g *gamedef.Game, entrants []*referee.Entrant) []playerField {
	fields := make([]playerField, g.MostSeats())
	var earlierNames []string
	for seat := range fields {
		fields[seat].Label = fmt.Sprintf("Player %d", seat+1)
		fields[seat].Hint = personHint
		if seat < len(entrants) {
			fields[seat].Set(fieldTextOf(entrants[seat], earlierNames))
			earlierNames = append(earlierNames, entrants[seat].Name)
		} else if seat > 0 {
			fields[seat].Set(g.Window.Levels[0].Bot)
		}
	}
	return fields
}

// fieldTextOf returns the text that gives an entrant again. It keeps a name that the user chose, because an
// option can be meant for the player of that name.
func fieldTextOf(entrant *referee.Entrant, earlierNames []string) string {
	usualName, _ := entry.SplitPlayer(entrant.Spec)
	switch {
	case entrant.Name != entry.UniqueName(usualName, earlierNames):
		return entrant.Name + "=" + entrant.Spec
	case entrant.IsHuman():
		return ""
	default:
		return entrant.Spec
	}
}

// keepNamesWithOdds spells out a person who has odds, because an empty field would give that person another name.
func (s *setupScene) keepNamesWithOdds(entrants []*referee.Entrant) {
	for seat, entrant := range entrants {
		if _, hasOdds := s.series.Odds[entrant.Name]; hasOdds && entrant.IsHuman() {
			s.players[seat].Set(entrant.Name + "=" + entry.Human)
		}
	}
}

func (p *playerField) player() string {
	return pathIn(&p.Field)
}

func (p *playerField) isPerson() bool {
	_, spec := entry.SplitPlayer(p.player())
	return spec == "" || spec == entry.Human || p.isName
}

// check looks at the disk, so it does nothing unless the text has changed.
func (p *playerField) check(g *gamedef.Game) {
	text := p.player()
	if text == p.checked {
		return
	}
	p.checked = text
	p.Problem = ""
	isUnknown := text != "" && !entry.Exists(g, text)
	p.isName = isUnknown && text != p.recalledBot && isPlainWord(text)
	if isUnknown && !p.isName {
		p.Problem = "no such file, and no bot of that name"
	}
}

// stored returns the text for a recent set-up, in which a person's name cannot be mistaken for a bot's.
func (p *playerField) stored() string {
	if p.isName {
		return p.player() + "=" + entry.Human
	}
	return p.player()
}

// recall undoes stored.
func (p *playerField) recall(g *gamedef.Game, stored string) {
	name, isPerson := strings.CutSuffix(stored, "="+entry.Human)
	p.checked = ""
	p.isName = false
	p.Problem = ""
	if isPerson && isPlainWord(name) && !entry.Exists(g, name) {
		p.recalledBot = ""
		p.Set(name)
		return
	}
	p.recalledBot = stored
	p.Set(stored)
}

// isPlainWord is false of anything that looks like a path or a command.
func isPlainWord(text string) bool {
	return !strings.ContainsAny(text, `./\:=`)
}

// playerArguments returns the PLAYER of each seat. A person's own name is left out, as it may hold any character.
func (s *setupScene) playerArguments() []string {
	var players []string
	for seat := range s.seats {
		field := &s.players[seat]
		player := field.player()
		if player == "" || field.isName {
			player = fmt.Sprintf("Player %d=%s", seat+1, entry.Human)
		}
		players = append(players, player)
	}
	return players
}

// namePeople gives the people the names that they have typed. The name in the settings is the first person's.
func (s *setupScene) namePeople(entrants []*referee.Entrant) {
	isFirst := true
	for seat, entrant := range entrants {
		if !entrant.IsHuman() {
			continue
		}
		field := &s.players[seat]
		switch {
		case field.isName:
			rename(entrant, field.player(), entrants)
		case isFirst && field.player() == "" && s.app.prefs.Name != "":
			rename(entrant, s.app.prefs.Name, entrants)
		}
		isFirst = false
	}
}

// rename adds a number to the name if another entrant has it.
func rename(entrant *referee.Entrant, name string, all []*referee.Entrant) {
	var taken []string
	for _, other := range all {
		if other != entrant {
			taken = append(taken, other.Name)
		}
	}
	entrant.Name = entry.UniqueName(name, taken)
}
