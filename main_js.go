package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"syscall/js"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/settings"
	"github.com/botcade/botcade/scenes"
)

//go:embed maps imgs imgs_custom
var shipped embed.FS

// In a browser there is only the window, which keeps the download small.
func main() {
	window := scenes.Window{Library: assets.Library{Shipped: shipped}, Log: os.Stdout, Finished: func(*game.Record) error { return nil }}
	window.Settings, window.Notice = settings.Load(settings.Browser{})
	seed, err := seedInAddress()
	window.Seed, window.Notice = seed, errors.Join(window.Notice, err)
	if err := window.Menu(context.Background()); err != nil {
		log.Fatal(err)
	}
}

// seedInAddress reads ?seed=N, the browser's --seed. It is nil if there is none.
func seedInAddress() (*int64, error) {
	text := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search")).Call("get", "seed")
	if text.IsNull() {
		return nil, nil
	}
	seed, err := strconv.ParseInt(text.String(), 10, 64)
	if err != nil {
		return nil, fmt.Errorf("the address's seed %.20q is no 64-bit integer, so seeds are random", text.String())
	}
	return &seed, nil
}
