package course

import (
	"bytes"
	"html/template"
	"image"
	"image/png"
	"slices"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/pacman"
	"github.com/botcade/botcade/internal/assets"
	pacmandef "github.com/botcade/botcade/internal/catalog/pacman"
	"github.com/botcade/botcade/internal/course/homework"
	"github.com/botcade/botcade/internal/course/listing"
	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/sprites"
)

// These end the names of the files that show the teacher a student's work.
const (
	workPageEnding    = ".html"
	reportEnding      = ".pdf"
	mapPictureEnding  = "-map.png"
	skinPictureEnding = "-skin.png"
)

var workEndings = []string{workPageEnding, reportEnding, mapPictureEnding, skinPictureEnding}

// workPage shows what a person must look at to give their marks.
type workPage struct {
	*Sheet
	Stem                  string
	MapReason, SkinReason string
	Listings              []sourceListing
	ListingCSS            template.CSS
}

type sourceListing struct {
	File string
	// Open is set for the files whose originality is marked.
	Open bool
	HTML template.HTML
}

// showWork returns the teacher's files by their endings, and notes in the sheet which of them there are.
func showWork(sheet *Sheet, w *work) (files.Tree, error) {
	shown, err := drawMapAndSkin(w)
	if err != nil {
		return nil, err
	}
	shown[reportEnding] = w.report
	sheet.HasReport = w.report != nil
	sheet.HasMap = shown[mapPictureEnding] != nil
	sheet.HasSkin = shown[skinPictureEnding] != nil

	page := workPage{
		Sheet:      sheet,
		Stem:       sheet.stem,
		MapReason:  w.assets.Map.Reason,
		SkinReason: w.assets.Skin.Reason,
		ListingCSS: listing.CSS(),
	}
	page.Listings, err = listSources(w.code)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if err := workTemplate().Execute(&text, page); err != nil {
		return nil, err
	}
	shown[workPageEnding] = text.Bytes()
	return shown, nil
}

// listSources puts first the two AIs that are the student's own ideas.
func listSources(code *homework.Code) ([]sourceListing, error) {
	judged := slices.Concat(code.FilesOf(homework.AI12).Names(), code.FilesOf(homework.AI22).Names())
	names := slices.Clone(judged)
	for _, name := range code.Files.Names() {
		if !slices.Contains(judged, name) {
			names = append(names, name)
		}
	}
	var listings []sourceListing
	for _, name := range names {
		html, err := listing.HTML(name, code.Files[name], nil)
		if err != nil {
			return nil, err
		}
		listings = append(listings, sourceListing{File: name, Open: slices.Contains(judged, name), HTML: html})
	}
	return listings, nil
}

// drawMapAndSkin leaves out what cannot be drawn. The rubric's reasons say why.
func drawMapAndSkin(w *work) (files.Tree, error) {
	pictures := files.Tree{}
	skin, err := assets.DefaultSkin()
	if err != nil {
		return nil, err
	}
	if w.skin != nil {
		own, report, skinErr := sprites.LoadSkin(w.skin, skin)
		if skinErr == nil && len(report.Changed) > 0 {
			skin = own
			pictures[skinPictureEnding], err = encodePNG(drawImages(skin, report.Changed))
			if err != nil {
				return nil, err
			}
		}
	}
	if maze, mapErr := pacman.ParseMap(w.assets.Files[w.assets.MapFile]); mapErr == nil {
		board, err := drawBoard(skin, maze)
		if err != nil {
			return nil, err
		}
		pictures[mapPictureEnding], err = encodePNG(board)
		if err != nil {
			return nil, err
		}
	}
	return pictures, nil
}

// drawBoard draws the start of a game of four.
func drawBoard(skin *sprites.Skin, maze *pacman.Map) (*image.RGBA, error) {
	const seats, largestCell, longestSide = 4, 16, 1280
	setup := game.Setup{Game: pacmandef.Game.Name, Seats: seats, Map: maze.String()}
	state, err := pacmandef.Game.Rules.New(setup)
	if err != nil {
		return nil, err
	}
	rows, columns := maze.Size()
	cell := max(1, min(largestCell, longestSide/max(rows, columns)))
	raster := sprites.NewRaster(image.Pt(columns*cell, rows*cell))
	picture := pacmandef.Game.Picture(state, sprites.Cast{Setup: setup, Names: make([]string, seats)})
	picture.DrawBoard(sprites.Painter{Canvas: raster, Skin: skin, Calm: true}, raster.Image.Rect)
	return raster.Image, nil
}

// drawImages draws some of a skin's images in rows.
func drawImages(skin *sprites.Skin, names []string) *image.RGBA {
	const side, margin, mostInARow = 56, 4, 12
	across := min(len(names), mostInARow)
	down := (len(names) + across - 1) / across
	raster := sprites.NewRaster(image.Pt(across*side, down*side))
	p := sprites.Painter{Canvas: raster, Skin: skin, Calm: true}
	for i, name := range names {
		box := sprites.Box(i%across*side, i/across*side, side, side)
		p.Icon(name, box.Inset(margin), sprites.Plain)
	}
	return raster.Image
}

func encodePNG(picture *image.RGBA) ([]byte, error) {
	var data bytes.Buffer
	err := png.Encode(&data, picture)
	return data.Bytes(), err
}
