// Audio writes the tunes and the sound effects into a folder, as WAV files.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/botcade/botcade/internal/sound"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: go run ./internal/tools/audio FOLDER")
	}
	folder := os.Args[1]
	if err := os.MkdirAll(folder, 0o755); err != nil {
		log.Fatal(err)
	}
	for name, data := range sound.Render() {
		if err := os.WriteFile(filepath.Join(folder, name+".wav"), data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
