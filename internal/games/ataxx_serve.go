package games

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/botcade/botcade/controllers"
	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
)

// tunable is a controller that has UAI options.
type tunable interface {
	Options() []string
	SetOption(name string, value int) bool
}

// uaiServer makes a controller a UAI engine. It thinks beside the reading loop, so it hears "stop".
type uaiServer struct {
	Session
	controller controllers.Ataxx
	options    map[string]int
	position   ataxx.Position
	searches   int

	printing sync.Mutex
	thinking sync.WaitGroup
	stop     func()
	// endless is set while a search has no limit of its own.
	endless bool
}

func serveUAI(s Session) error {
	u := &uaiServer{Session: s, options: map[string]int{}, position: ataxx.Start(), stop: func() {}}
	u.newGame()
	defer u.settle()
	in := bufio.NewReaderSize(s.In, 64<<10)
	for {
		line, tooLong, err := in.ReadLine()
		words := strings.Fields(strings.TrimPrefix(string(line), "\ufeff"))
		for tooLong && err == nil {
			words = []string{"(a line of over 64 KB)"}
			_, tooLong, err = in.ReadLine()
		}
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
			return err
		case len(words) == 0:
		case words[0] == "quit":
			u.stop()
			return nil
		default:
			if err := u.obey(words[0], words[1:]); err != nil {
				u.say("info string " + err.Error())
			}
		}
	}
}

func (u *uaiServer) say(lines ...string) {
	u.printing.Lock()
	defer u.printing.Unlock()
	_, _ = io.WriteString(u.Out, strings.Join(lines, "\n")+"\n")
}

// settle waits for the search, and stops it first if it would never end.
func (u *uaiServer) settle() {
	if u.endless {
		u.stop()
	}
	u.thinking.Wait()
}

func (u *uaiServer) obey(command string, words []string) error {
	switch command {
	case "uai":
		lines := []string{"id name botcade " + u.Bot, "id author the botcade maintainers"}
		if t, ok := u.controller.(tunable); ok {
			lines = append(lines, t.Options()...)
		}
		u.say(append(lines, "uaiok")...)
	case "isready":
		u.say("readyok")
	case "stop":
		u.stop()
		u.thinking.Wait()
	case "uainewgame":
		u.settle()
		u.newGame()
	case "setoption":
		u.settle()
		return u.setOption(words)
	case "position":
		position, err := ataxx.ParsePosition(words)
		if err == nil {
			u.position = position
		}
		return err
	case "go":
		u.settle()
		u.think(words)
	default:
		return fmt.Errorf("unknown command %.40q", command)
	}
	return nil
}

func (u *uaiServer) newGame() {
	u.controller, u.position = controllers.AtaxxBots.New(u.Bot), ataxx.Start()
	for name, value := range u.options {
		u.controller.(tunable).SetOption(name, value)
	}
}

func (u *uaiServer) setOption(words []string) error {
	if len(words) != 4 || words[0] != "name" || words[2] != "value" {
		return fmt.Errorf("setoption needs \"name N value V\", not %.60q", strings.Join(words, " "))
	}
	value, err := strconv.Atoi(words[3])
	if t, ok := u.controller.(tunable); !ok || err != nil || !t.SetOption(words[1], value) {
		return fmt.Errorf("there is no option %.40q that takes %.20q", words[1], words[3])
	}
	u.options[strings.ToLower(words[1])] = value
	return nil
}

func (u *uaiServer) think(words []string) {
	limits, err := ataxx.ParseGo(words, u.position.Turn)
	if err != nil {
		u.say("info string " + err.Error())
	}
	if u.Limits.MoveTime > 0 {
		limits.Limit = min(cmp.Or(limits.Limit, ataxx.Endless), u.Limits.MoveTime)
	}
	limits.Limit = cmp.Or(limits.Limit, time.Second)
	stop := make(chan struct{})
	u.searches++
	u.stop, u.endless = sync.OnceFunc(func() { close(stop) }), slices.Contains(words, "infinite")
	turn := &ataxx.Turn{
		Position: u.position, Time: limits, Seed: game.SeatSeed(0, u.searches), Stop: stop,
		Progress: func(info ataxx.Info) { u.say(info.String()) },
	}
	controller, endless := u.controller, u.endless
	u.thinking.Go(func() {
		move := ataxx.Pass()
		if !turn.Position.Over() {
			move = controller.MakeMove(turn)
		}
		if endless {
			<-stop
		}
		var lines []string
		for note := range strings.Lines(turn.Logged()) {
			lines = append(lines, "info string "+strings.TrimSpace(note))
		}
		u.say(append(lines, "bestmove "+move.String())...)
	})
}
