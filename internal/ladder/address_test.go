package ladder

import (
	"testing"

	"github.com/botcade/botcade/internal/testkit"
)

func TestAddressNeedsAHost(t *testing.T) {
	for _, address := range []string{"", "ws://", "/?token=word"} {
		client := Client{Address: address}
		_, _, err := client.parseAddress()
		testkit.WantError(t, err, "is no address")
	}
}
