package process

import (
	"testing"
	"time"

	"github.com/botcade/botcade/internal/testkit"
)

func TestTooManyProcessesAreEnded(t *testing.T) {
	testkit.Need(t, "sh")
	const script = "for i in $(seq 100); do sleep 600 & done; wait"
	err := Run(t.Context(), Command{Args: []string{"sh", "-c", script}}, time.Minute)
	testkit.WantError(t, err, "more than 64 processes")
}
