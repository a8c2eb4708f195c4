package ataxx

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	rules "github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/internal/protocol"
)

const (
	maxCommand = 64 << 10
	// defaultMoveTime is for a "go" that gives no limit.
	defaultMoveTime = time.Second
)

// tunable is a controller that has UAI options.
type tunable interface {
	Options() []string
	SetOption(name string, value int) bool
}

// server makes a controller into a UAI engine. It searches on another goroutine, so that it can still hear "stop".
type server struct {
	session    protocol.Session
	controller controllers.Ataxx
	// options and numbers are set again on the controller of each new game.
	options  map[string]int
	numbers  []protocol.Option
	position rules.Position
	// search is the latest search, or nil. searches counts them.
	search   *search
	searches int

	// printing guards the output, and the first error in writing to it.
	printing sync.Mutex
	printErr error
}

// search is one "go" command.
type search struct {
	// stop may be called any number of times.
	stop func()
	done chan struct{}
	// infinite is set if it goes on until it is stopped.
	infinite bool
}

func (uai) Serve(session protocol.Session) error {
	s := &server{session: session, options: map[string]int{}}
	s.newGame()
	err := s.readCommands()
	s.finishSearch()
	return errors.Join(err, s.printErr)
}

func (s *server) readCommands() error {
	in := bufio.NewReaderSize(s.session.In, maxCommand)
	for {
		words, err := readWords(in)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if len(words) == 0 {
			continue
		}
		if words[0] == "quit" {
			s.stopSearch()
			return nil
		}
		if err := s.run(words[0], words[1:]); err != nil {
			s.print("info string " + err.Error())
		}
	}
}

// readWords reads one line. A line that is too long is skipped, and comes back as one unknown word.
func readWords(in *bufio.Reader) ([]string, error) {
	line, tooLong, err := in.ReadLine()
	if !tooLong {
		return strings.Fields(strings.TrimPrefix(string(line), "\ufeff")), err
	}
	for tooLong && err == nil {
		_, tooLong, err = in.ReadLine()
	}
	return []string{"(a line of over 64 KB)"}, err
}

func (s *server) print(lines ...string) {
	s.printing.Lock()
	defer s.printing.Unlock()
	if s.printErr == nil {
		_, s.printErr = io.WriteString(s.session.Out, strings.Join(lines, "\n")+"\n")
	}
}

func (s *server) run(command string, args []string) error {
	switch command {
	case "uai":
		s.introduce()
	case "isready":
		s.print("readyok")
	case "stop":
		s.stopSearch()
	case "uainewgame":
		s.finishSearch()
		s.newGame()
	case "setoption":
		s.finishSearch()
		return s.setOption(args)
	case "position":
		position, err := rules.ParsePosition(args)
		if err != nil {
			return err
		}
		s.position = position
	case "go":
		s.finishSearch()
		s.startSearch(args)
	default:
		return fmt.Errorf("unknown command %.40q", command)
	}
	return nil
}

func (s *server) introduce() {
	lines := []string{"id name botcade " + s.session.Bot, "id author the botcade maintainers"}
	if controller, ok := s.controller.(tunable); ok {
		lines = append(lines, controller.Options()...)
	}
	// UAI has no type for a number with a fraction.
	for _, number := range protocol.DeclareNumbers(s.controller) {
		lines = append(lines, "option name "+number.Name+" type string default "+number.Default)
	}
	lines = append(lines, "uaiok")
	s.print(lines...)
}

func (s *server) newGame() {
	s.controller = controllers.AtaxxBots.New(s.session.Bot)
	s.position = rules.Start()
	protocol.SetNumbers(s.controller, s.numbers)
	for name, value := range s.options {
		s.controller.(tunable).SetOption(name, value)
	}
}

func (s *server) setOption(args []string) error {
	if len(args) != 4 || args[0] != "name" || args[2] != "value" {
		return fmt.Errorf("setoption needs \"name N value V\", not %.60q", strings.Join(args, " "))
	}
	name := args[1]
	number := []protocol.Option{{Name: name, Value: args[3]}}
	if protocol.SetNumbers(s.controller, number) > 0 {
		s.numbers = append(s.numbers, number...)
		return nil
	}
	value, err := strconv.Atoi(args[3])
	controller, hasOptions := s.controller.(tunable)
	if err != nil || !hasOptions || !controller.SetOption(name, value) {
		return fmt.Errorf("there is no option %.40q that takes %.20q", name, args[3])
	}
	s.options[strings.ToLower(name)] = value
	return nil
}

// stopSearch makes the search give its move now.
func (s *server) stopSearch() {
	if s.search != nil {
		s.search.stop()
		<-s.search.done
	}
}

// finishSearch waits for the search's move. It stops only a search that would never end.
func (s *server) finishSearch() {
	if s.search == nil {
		return
	}
	if s.search.infinite {
		s.search.stop()
	}
	<-s.search.done
}

// searchTime reads the limits of a "go" command, and keeps them within the session's own move time.
func (s *server) searchTime(args []string) game.Time {
	t, err := rules.ParseGo(args, s.position.Turn)
	if err != nil {
		s.print("info string " + err.Error())
	}
	moveTime := s.session.Limits.MoveTime
	if moveTime > 0 && (t.Limit == 0 || t.Limit > moveTime) {
		t.Limit = moveTime
	}
	if t.Limit == 0 {
		t.Limit = defaultMoveTime
	}
	return t
}

func (s *server) startSearch(args []string) {
	stopped := make(chan struct{})
	current := &search{
		stop:     sync.OnceFunc(func() { close(stopped) }),
		done:     make(chan struct{}),
		infinite: slices.Contains(args, "infinite"),
	}
	s.search = current
	s.searches++
	turn := &rules.Turn{
		Position: s.position,
		Time:     s.searchTime(args),
		Seed:     game.SeatSeed(0, s.searches),
		Stop:     stopped,
		Progress: func(info rules.Info) { s.print(info.String()) },
	}
	controller := s.controller
	go func() {
		defer close(current.done)
		move := rules.Pass()
		if !turn.Position.Over() {
			move = controller.MakeMove(turn)
		}
		if current.infinite {
			<-stopped
		}
		s.printMove(move, turn.Logged())
	}()
}

func (s *server) printMove(move rules.Move, debug string) {
	var lines []string
	for note := range strings.Lines(debug) {
		lines = append(lines, "info string "+strings.TrimSpace(note))
	}
	lines = append(lines, "bestmove "+move.String())
	s.print(lines...)
}
