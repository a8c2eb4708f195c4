package career

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/botcade/botcade/internal/settings"
)

// The limits of a stage. Texts are counted in characters.
const (
	maxTitle = 40
	maxSay   = 240
	maxTips  = 12
	maxMoves = 1000
	maxNodes = 10_000_000
)

var (
	keys = []string{
		"game", "title", "say", "rivals", "seat", "seed", "option", "nodes", "moves", "coach", "star",
	}
	repeatableKeys = []string{"option", "coach", "star"}
)

var errNoSuchBot = errors.New("no built-in bot")

// set takes one line of a file. The game has been found before.
func (s *Stage) set(key, value string) (err error) {
	switch key {
	case "title":
		s.Title, err = parseText(value, maxTitle)
	case "say":
		s.Say, err = parseText(value, maxSay)
	case "rivals":
		err = s.setRivals(value)
	case "seat":
		s.Seat, err = parseCount(value, s.Game.MostSeats())
		s.Seat--
	case "seed":
		s.Seed, err = parseSeed(value)
	case "option":
		err = s.addOption(value)
	case "nodes":
		s.Nodes, err = parseCount(value, maxNodes)
	case "moves":
		s.Moves, err = parseCount(value, maxMoves)
	case "coach":
		err = s.addTip(value)
	case "star":
		err = s.addGoal(value)
	}
	return err
}

func parseText(value string, limit int) (string, error) {
	text := strings.Join(strings.Fields(value), " ")
	if length := utf8.RuneCountInString(text); length > limit {
		return "", fmt.Errorf("the text has %d characters; shorten it to %d", length, limit)
	}
	if strings.ContainsRune(text, utf8.RuneError) || strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New("the text has a character that cannot be shown; save the file as plain text in UTF-8")
	}
	return text, nil
}

func parseCount(value string, limit int) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > limit {
		return 0, fmt.Errorf("expected a whole number from 1 to %d, but found %.40q", limit, value)
	}
	return n, nil
}

func parseSeed(value string) (int64, error) {
	seed, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("expected a whole number of at most 18 digits, but found %.40q", value)
	}
	return seed, nil
}

func (s *Stage) setRivals(value string) error {
	if strings.EqualFold(value, "none") {
		return nil
	}
	hasPuzzles := s.Game.Career != nil && s.Game.Career.NewPerfect != nil
	for bot := range strings.FieldsSeq(strings.ReplaceAll(value, ",", " ")) {
		if bot == Perfect && !hasPuzzles {
			return fmt.Errorf("%s has no puzzles, and so no rival %q; name one of its levels", s.Game.Title, Perfect)
		}
		if bot != Perfect && !s.Game.Bots.Has(bot) {
			return s.unknownRivalError(bot)
		}
		s.Rivals = append(s.Rivals, bot)
	}
	return nil
}

func (s *Stage) unknownRivalError(name string) error {
	for _, level := range s.Game.Window.Levels {
		if strings.EqualFold(level.Name, name) && s.Game.Bots.Has(level.Bot) {
			return fmt.Errorf("%s is %w, but a character; write %s", level.Name, errNoSuchBot, level.Bot)
		}
	}
	return fmt.Errorf("%.40q is %w, and a stage runs no program; choose from %s",
		name, errNoSuchBot, strings.Join(s.Game.Bots.Names(), ", "))
}

func (s *Stage) addOption(text string) error {
	name, value, found := strings.Cut(text, "=")
	if !found {
		return fmt.Errorf("expected an option as NAME=VALUE, but found %.40q", text)
	}
	name = strings.ToLower(strings.TrimSpace(name))
	if err := s.checkOptionName(name); err != nil {
		return err
	}
	if _, given := s.Options[name]; given {
		return fmt.Errorf("the option %.40q is given twice; remove one of the two", name)
	}
	if s.Options == nil {
		s.Options = map[string]string{}
	}
	s.Options[name] = strings.TrimSpace(value)
	return nil
}

// checkOptionName is needed because the rules may ignore an option that they do not know.
func (s *Stage) checkOptionName(name string) error {
	names := slices.Clone(s.Game.StageOptions)
	for _, option := range s.Game.Options {
		names = append(names, option.Name)
	}
	switch {
	case slices.Contains(names, name):
		return nil
	case len(names) == 0:
		return fmt.Errorf("%s has no option %.40q, nor any other; remove the line", s.Game.Title, name)
	default:
		return fmt.Errorf("%s has no option %.40q; it has %s", s.Game.Title, name, strings.Join(names, ", "))
	}
}

func (s *Stage) addTip(value string) error {
	if len(s.tips) == maxTips {
		return fmt.Errorf("the coach has at most %d lines; remove this one", maxTips)
	}
	condition, words, _ := strings.Cut(value, ":")
	if strings.TrimSpace(words) == "" {
		return errors.New(`expected a condition, a colon and the words, as in "coach: score >= 1: Well done!"`)
	}
	when, err := parseGoal(s.Game, condition)
	if err != nil {
		return err
	}
	text, err := parseText(words, maxSay)
	if err != nil {
		return err
	}
	s.tips = append(s.tips, tip{when: when, text: text})
	return nil
}

func (s *Stage) addGoal(value string) error {
	if len(s.Goals) == settings.MaxStars {
		return fmt.Errorf(`a stage has at most %d stars; remove this one, or join it to another with "and"`,
			settings.MaxStars)
	}
	goal, err := parseGoal(s.Game, value)
	if err != nil {
		return err
	}
	s.Goals = append(s.Goals, goal)
	return nil
}

func (s *Stage) setMap(text string) error {
	if text == "" {
		if s.Game.Maps.Default != "" {
			return errors.New(`it has no map; end the file with the line "map:" and the map's text`)
		}
		return nil
	}
	file, err := s.Game.Maps.Read([]byte(text), s.Options)
	if err != nil {
		return err
	}
	if len(file.Maps) != 1 {
		return fmt.Errorf(`it has %d maps below "map:"; keep one`, len(file.Maps))
	}
	s.Map = file.Maps[0]
	return nil
}

// check finds what is wrong with a stage whose lines are each right.
func (s *Stage) check(file stageFile) error {
	seats := len(s.Rivals) + 1
	switch {
	case s.Title == "":
		return errors.New(`it has no title; add a line such as "title: First steps"`)
	case len(s.Goals) == 0:
		return errors.New(`it has no goal; add a line such as "star: score >= 100"`)
	case !s.Game.Allows(seats):
		return file.errorAt("rivals", s.rivalCountError())
	case s.Seat >= seats:
		return file.errorAt("seat", fmt.Errorf("there is no seat %d without more rivals; choose seat 1", s.Seat+1))
	case s.Moves > 0 && s.Game.Window.Turns == nil:
		return file.errorAt("moves", fmt.Errorf("%s is not played in turns; remove the moves", s.Game.Title))
	case s.IsPuzzle() && s.Moves == 0:
		return file.errorAt("rivals", errors.New(`a puzzle needs a number of moves; add a line such as "moves: 2"`))
	}
	if err := s.checkGoals(file); err != nil {
		return err
	}
	_, err := s.Game.Rules.New(s.Setup())
	return err
}

func (s *Stage) rivalCountError() error {
	var counts []string
	for _, seats := range s.Game.Seats {
		counts = append(counts, strconv.Itoa(seats-1))
	}
	return fmt.Errorf(`the number of rivals in %s is %s, not %d; name each after "rivals:"`,
		s.Game.Title, strings.Join(counts, " or "), len(s.Rivals))
}
