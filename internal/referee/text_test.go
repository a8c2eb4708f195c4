package referee

import (
	"math/rand"
	"strings"
	"testing"
	"testing/quick"
	"unicode/utf8"

	"github.com/botcade/botcade/game"
)

func TestLongTextKeepsWholeLinesFromBothEnds(t *testing.T) {
	const mark = "@mark 12 34\n"
	got := ShortenText("first\n" + strings.Repeat(mark, 1000) + "KeyError: 7\n")
	want := "first\n" + strings.TrimPrefix(cutNotice, "\n") + "KeyError: 7\n"
	if rest := strings.ReplaceAll(got, mark, ""); rest != want {
		t.Errorf("beside whole marks, the text has %q", rest)
	}
}

func TestShortenedTextIsValidAndStaysAsItIs(t *testing.T) {
	holds := func(piece []byte, text string, times uint8) bool {
		short := ShortenText(strings.Repeat(string(piece)+text, int(times)))
		return len(short) <= MaxDecisionText && utf8.ValidString(short) && ShortenText(short) == short
	}
	if err := quick.Check(holds, &quick.Config{Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

func TestTalkativeBotKeepsItsTraceback(t *testing.T) {
	var text playerText
	var kept strings.Builder
	for range 1000 {
		kept.WriteString(text.of(game.Decision{}).keep(strings.Repeat("x", 3000)))
	}
	if kept.Len() > maxGameText+2*MaxDecisionText || !strings.HasSuffix(kept.String(), cutNotice) {
		t.Errorf("%d bytes are kept, or the cut is not marked", kept.Len())
	}
	if got := text.of(Faultf(game.Crashed, "it ended")).keep("KeyError: 7"); got != "KeyError: 7" {
		t.Errorf("the fault's text is %q", got)
	}
}
