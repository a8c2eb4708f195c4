package learn_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/catalog"
	"github.com/botcade/botcade/internal/catalog/encodings"
	"github.com/botcade/botcade/internal/learn"
	"github.com/botcade/botcade/internal/referee"
	"github.com/botcade/botcade/internal/schedule"
	"github.com/botcade/botcade/internal/testkit"
)

// The Python package's tests, which the top package runs, try all of this from the other end.

const (
	start = 1
	act   = 2
)

func config(t testing.TB, name string, games int) learn.Config {
	t.Helper()
	g := testkit.Must(catalog.Find(name))
	c := learn.Config{
		Series:   schedule.NewSeries(g, 0),
		Encoding: testkit.Must(encodings.Find(name)),
		Games:    games,
		Seat:     learn.AnySeat,
	}
	testkit.Must(c.Series.LoadMaps(nil))
	for range g.MostSeats() - 1 {
		rival := &referee.Entrant{Name: "random"}
		rival.Open = func() referee.Player { return referee.Untimed(g.Bots.New("random")) }
		c.Rivals = append(c.Rivals, rival)
	}
	return c
}

func message(kind byte, body string) string {
	return string(binary.LittleEndian.AppendUint32([]byte{kind}, uint32(len(body)))) + body
}

func numbers(values ...int64) string {
	return string(testkit.Must(binary.Append(nil, binary.LittleEndian, values)))
}

// bodies returns the messages of an output, each with its kind in front.
func bodies(output []byte) []string {
	var found []string
	for len(output) > 0 {
		end := 5 + binary.LittleEndian.Uint32(output[1:])
		found = append(found, string(output[:1])+string(output[5:end]))
		output = output[end:]
	}
	return found
}

func serve(t *testing.T, c learn.Config, requests string) []string {
	t.Helper()
	var out bytes.Buffer
	testkit.Check(t, learn.Serve(t.Context(), c, strings.NewReader(requests), &out))
	return bodies(out.Bytes())
}

// TestVersion1 is a sample of the messages. If it must change, so must the version.
func TestVersion1(t *testing.T) {
	replies := serve(t, config(t, "ataxx", 1), message('l', "")+message('p', numbers(start, 0)))
	want := []string{"abotcade-learn 1", `a{"shape":[4,7,7],"dense":196,"actions":834,"pass":833,"high":100}`}
	if len(replies) != 3 || replies[0] != want[0] || replies[1] != want[1] {
		t.Fatalf("got %q, want %q and an observation", replies, want)
	}
	status := make([]byte, 32)
	status[12], status[16] = 2, 2
	planes := make([]byte, 196)
	planes[6], planes[42], planes[49], planes[49+48] = 1, 1, 1, 1
	mask, found := strings.CutPrefix(replies[2], "a"+string(status)+string(planes))
	if !found || len(mask) != 834 || strings.Count(mask, "\x01") != 16 {
		t.Errorf("the first observation is %v", []byte(replies[2]))
	}
}

func TestJobsDoNotChangeTheGames(t *testing.T) {
	requests := message('p', numbers(start, 1, start, 2, start, 3)) +
		strings.Repeat(message('p', numbers(act, 1, act, 2, act, 3)), 5)
	for _, name := range []string{"pacman", "ballfight"} {
		c := config(t, name, 3)
		alone := serve(t, c, requests)
		c.Jobs = 2
		if !slices.Equal(alone, serve(t, c, requests)) || alone[len(alone)-1][0] != 'a' {
			t.Errorf("%s: two jobs give other replies than one, or an error", name)
		}
	}
}

func TestBadRequestsAreRefused(t *testing.T) {
	begin := message('p', numbers(start, 0))
	tests := map[string]string{
		"there is no request":    message('?', ""),
		"need 16 bytes":          message('p', "short"),
		"there is no command 7":  message('p', numbers(7, 0)),
		"is negative":            message('p', numbers(start, -1)),
		"call reset first":       message('p', numbers(act, 0)),
		"there is no action 834": begin + message('p', numbers(act, 834)),
		"there is no action -1":  begin + message('p', numbers(act, -1)),
		"there is no game 1":     begin + message('r', numbers(1)),
		"only a finished game":   begin + message('r', numbers(0)),
		"must have 8 bytes":      begin + message('i', ""),
		"the game is over":       begin + strings.Repeat(message('p', numbers(act, 833)), 2),
	}
	for want, requests := range tests {
		replies := serve(t, config(t, "ataxx", 1), requests)
		if last := replies[len(replies)-1]; last[0] != 'e' || !strings.Contains(last, want) {
			t.Errorf("the reply is %.80q, want an error with %q", last, want)
		}
	}
	err := learn.Serve(t.Context(), config(t, "ataxx", 1), strings.NewReader("p\xff\xff\xff\xff"), io.Discard)
	testkit.WantError(t, err, "the limit is")
}

func TestARivalsPanicIsAFaultAndAWarning(t *testing.T) {
	c := config(t, "ataxx", 1)
	c.Rivals[0].Open = func() referee.Player {
		return referee.Untimed(func(game.View) (string, string) { panic("oh dear") })
	}
	replies := serve(t, c, strings.Repeat(message('p', numbers(start, 1)), 2))
	if len(replies) != 4 || replies[1][0] != 'w' || !strings.Contains(replies[1], "oh dear") {
		t.Errorf("got %.80q, want one warning and two observations after the greeting", replies)
	}
}

func FuzzObserve(f *testing.F) {
	f.Add("ataxx", "position startpos moves f2")
	f.Add("ballfight", "2x2\n1 2\n1 0\n")
	f.Add("pacman", "pacman 1\n2 2 1 60 0\n..\n.#\nturn 0\n0 0 5 0 0 0 0 0\n1 0 1\n0\n0\n0\n0\n")
	f.Fuzz(func(t *testing.T, name, text string) {
		encoding, err := encodings.Find(name)
		if err != nil {
			return
		}
		var out bytes.Buffer
		requests := message('o', text) + message('l', "") + message('m', numbers(0))
		testkit.Check(t, learn.Observe(encoding, nil, strings.NewReader(requests), &out))
		replies := bodies(out.Bytes())
		if len(replies) != 4 || replies[1][0] != replies[3][0] {
			t.Errorf("got %.80q, want a move exactly if there is an observation", replies)
		}
	})
}

// randomLearner is both pipes of a learner that plays one game after another, with legal moves at random.
type randomLearner struct {
	layout  learn.Layout
	steps   int
	reply   bytes.Buffer
	request bytes.Buffer
	turn    uint64
}

func (l *randomLearner) Write(data []byte) (int, error) { return l.reply.Write(data) }

func (l *randomLearner) Read(data []byte) (int, error) {
	if l.request.Len() == 0 && l.steps > 0 {
		l.steps--
		l.turn++
		l.request.WriteString(message('p', l.command()))
		l.reply.Reset()
	}
	return l.request.Read(data)
}

func (l *randomLearner) command() string {
	const header, status = 5, 32
	row := l.reply.Bytes()[header:]
	if l.turn == 1 || row[4] == 1 {
		return numbers(start, int64(l.turn))
	}
	mask := row[status+l.layout.Dense:][:l.layout.Actions]
	from := int(game.SeatSeed(0, int(l.turn))) % len(mask)
	if next := bytes.IndexByte(mask[from:], 1); next >= 0 {
		return numbers(act, int64(from+next))
	}
	return numbers(act, int64(bytes.IndexByte(mask, 1)))
}

func BenchmarkStep(b *testing.B) {
	for _, name := range catalog.Names() {
		b.Run(name, func(b *testing.B) {
			c := config(b, name, 1)
			var out bytes.Buffer
			testkit.Check(b, learn.Serve(b.Context(), c, strings.NewReader(message('l', "")), &out))
			learner := &randomLearner{steps: b.N}
			testkit.Check(b, json.Unmarshal([]byte(bodies(out.Bytes())[1][1:]), &learner.layout))
			testkit.Check(b, learn.Serve(b.Context(), c, learner, learner))
		})
	}
}
