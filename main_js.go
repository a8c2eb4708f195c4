package main

import (
	"context"
	"embed"
	"log"
	"os"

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
	if err := window.Menu(context.Background()); err != nil {
		log.Fatal(err)
	}
}
