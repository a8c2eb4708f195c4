package lab

import (
	"strings"
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestBadCommandsAreRefused(t *testing.T) {
	commands := map[string]Command{"selfplay": ParseFlags, "openings": ParseFlags}
	if err := Run(commands, []string{"openings"}); err != nil {
		t.Error(err)
	}
	for args, want := range map[string]string{
		"":            "usage: lab openings|selfplay [-help]",
		"play":        "usage: lab openings|selfplay [-help]",
		"openings 20": `openings takes only flags, not "20"`,
	} {
		testkit.WantError(t, Run(commands, strings.Fields(args)), want)
	}
}
