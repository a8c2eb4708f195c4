package games

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/botcade/botcade/internal/testkit"
)

// The test binary is also every misbehaving bot: `TEST misbehave GAME HOW MARK`.
func TestMain(m *testing.M) {
	if len(os.Args) > 3 && os.Args[1] == "misbehave" {
		misbehave(testkit.Must(Find(os.Args[2])), os.Args[3])
		return
	}
	os.Exit(m.Run())
}

// filter lets a bot tamper with the nth thing that it prints.
type filter struct {
	n     int
	write func(n int, text string)
}

func (f *filter) Write(text []byte) (int, error) {
	f.n++
	f.write(f.n, string(text))
	return len(text), nil
}

func misbehave(g *Game, how string) {
	write := func(_ int, text string) { fmt.Print(text) }
	flood := func(out io.Writer, text string) {
		for chunk := strings.Repeat(text, 4096); ; {
			fmt.Fprint(out, chunk)
		}
	}
	switch how {
	case "sleeps":
		time.Sleep(time.Hour)
	case "crashes":
		panic("out of ideas")
	case "starts slowly":
		time.Sleep(2 * troubleLimit)
	case "floods stderr":
		fmt.Fprint(os.Stderr, strings.Repeat("0123456789", 1<<20))
	case "never stops on stderr":
		go flood(os.Stderr, "more ")
	case "never stops on stdout":
		flood(os.Stdout, "???")
	case "never reads":
		flood(os.Stdout, blindAnswer[g.Name])
	case "closes its input":
		os.Stdin.Close()
		flood(os.Stdout, blindAnswer[g.Name])
	case "leaves a child":
		child := exec.Command(os.Args[0], "misbehave", g.Name, "sleeps", os.Args[4])
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		_ = child.Start()
	case "eats memory":
		for hoard := [][]byte{}; len(hoard) < 200; {
			hoard = append(hoard, bytes.Repeat([]byte{1}, 16<<20))
		}
		time.Sleep(time.Hour)
	case "hangs at the end":
		defer time.Sleep(time.Hour)
	case "windows text":
		fmt.Print("\ufeff")
		write = func(_ int, text string) { fmt.Print(strings.ReplaceAll(text, "\n", "\r\n")) }
	case "forgets to flush":
		write = func(int, string) {}
		defer time.Sleep(time.Hour)
	case "debugs on stdout":
		write = func(_ int, text string) { fmt.Print("thinking hard\n" + text) }
	case "is late once":
		write = func(n int, _ string) {
			if n != 3 {
				fmt.Println("stay")
				return
			}
			time.Sleep(troubleLimit * 3 / 2)
			fmt.Println("down")
		}
	}
	_ = g.Serve(Session{Bot: sensibleBot[g.Name], Limits: g.Limits, In: os.Stdin, Out: &filter{write: write}, Log: os.Stderr})
}

var (
	sensibleBot = map[string]string{"pacman": "ai1-1", "ballfight": "greedy", "ataxx": "greedy"}
	blindAnswer = map[string]string{"pacman": "right\n", "ballfight": "n0x0\n"}
)
