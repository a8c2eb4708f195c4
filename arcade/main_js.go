package arcade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"syscall/js"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/saves"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/scenes"
)

// Main opens the menu, and returns an exit status. A browser has no command line, so the arguments are not used.
func Main([]string) int {
	stored, settingsErr := settings.Load(settings.Browser{})
	store, storeErr := saves.ForUser()
	seed, seedErr := seedInAddress()
	window := scenes.Window{
		Settings: stored,
		Saves:    store,
		Seed:     seed,
		Notice:   errors.Join(settingsErr, storeErr, seedErr),
		Finished: func(*game.Record) error { return nil },
		Log:      os.Stdout,
	}
	if err := window.Menu(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "botcade:", err)
		return 1
	}
	return 0
}

// seedInAddress reads ?seed=N, which is the browser's --seed. It returns nil if there is none.
func seedInAddress() (*int64, error) {
	query := js.Global().Get("location").Get("search")
	text := js.Global().Get("URLSearchParams").New(query).Call("get", "seed")
	if text.IsNull() {
		return nil, nil
	}
	seed, err := strconv.ParseInt(text.String(), 10, 64)
	if err != nil {
		return nil, fmt.Errorf("the address's seed %.20q is no 64-bit integer, so seeds are random", text.String())
	}
	return &seed, nil
}
