package process

import (
	"strings"
	"testing"
)

func TestDebugLogKeepsBothEnds(t *testing.T) {
	var log debugLog
	log.keep([]byte("first\n"))
	for range 100 {
		log.keep([]byte(strings.Repeat("x", 5000)))
	}
	log.keep([]byte("\nKeyError: 7"))
	text := string(log.text)
	if len(text) != maxDebug || !strings.HasPrefix(text, "first\n") || !strings.HasSuffix(text, "x\nKeyError: 7") {
		t.Errorf("it keeps %d bytes, from %.10q to %q", len(text), text, text[len(text)-20:])
	}
}
