package main

import (
	"bytes"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/image/draw"

	"github.com/botcade/botcade/imgs"
	"github.com/botcade/botcade/internal/assets"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/sprites"
)

//go:embed index.html keys.js downloads.js start.js
var pageFiles embed.FS

// page is what index.html is filled in with.
type page struct {
	Colors    sprites.Palette
	Downloads map[string]download
}

// addPage adds index.html to a site, with the small files that it names.
func addPage(site files.Tree, downloads map[string]download) error {
	skin, err := assets.DefaultSkin()
	if err != nil {
		return err
	}
	site["index.html"], err = fillPage(page{Colors: skin.Colors, Downloads: downloads})
	if err != nil {
		return err
	}
	site["icon.png"], err = homeScreenIcon(skin.Colors.Background)
	if err != nil {
		return err
	}
	goRoot, err := webTarget.goRoot()
	if err != nil {
		return err
	}
	// This script starts a Go program in a browser. It must come from the same Go that built the program.
	site["wasm_exec.js"], err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return err
}

func fillPage(p page) ([]byte, error) {
	functions := template.FuncMap{"hex": hexColor, "picture": inlinePicture, "script": inlineScript}
	form, err := template.New("index.html").Funcs(functions).ParseFS(pageFiles, "index.html")
	if err != nil {
		return nil, err
	}
	var filled bytes.Buffer
	err = form.Execute(&filled, p)
	return filled.Bytes(), err
}

func hexColor(c color.NRGBA) string {
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// inlinePicture puts one of the skin's pictures into the page itself, so that the loading screen is whole at once.
func inlinePicture(name string) (template.URL, error) {
	data, err := fs.ReadFile(imgs.Files, name)
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data)), err
}

func inlineScript(name string) (template.JS, error) {
	data, err := pageFiles.ReadFile(name)
	return template.JS(data), err
}

// homeScreenIcon is the pacman, enlarged here because a phone would blur it.
func homeScreenIcon(background color.NRGBA) ([]byte, error) {
	const size = 180
	const margin = 26
	data, err := fs.ReadFile(imgs.Files, "pacman1.png")
	if err != nil {
		return nil, err
	}
	pacman, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	icon := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(icon, icon.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	draw.NearestNeighbor.Scale(icon, icon.Rect.Inset(margin), pacman, pacman.Bounds(), draw.Over, nil)
	var file bytes.Buffer
	err = png.Encode(&file, icon)
	return file.Bytes(), err
}
