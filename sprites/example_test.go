package sprites_test

import (
	"fmt"
	"image"
	"log"
	"os"
	"testing/fstest"

	"github.com/botcade/botcade/game"
	"github.com/botcade/botcade/game/ataxx"
	"github.com/botcade/botcade/sprites"
)

// defaultSkin loads the skin that comes with the program.
func defaultSkin() *sprites.Skin {
	skin, _, err := sprites.LoadSkin(os.DirFS("../imgs"), nil)
	if err != nil {
		log.Fatal(err)
	}
	return skin
}

// This draws a game of Ataxx after its first move. png.Encode can save canvas.Image as a file.
func Example() {
	state := ataxx.New(ataxx.Start(), 0)
	picture := sprites.NewAtaxx(state, sprites.Cast{Names: []string{"ann", "bob"}})

	decisions := []game.Decision{{Seat: 0, Move: "f2"}}
	state.Step(decisions)
	picture.Stepped(decisions)
	picture.Animate(sprites.Forever) // Skip to the end of the move's animation.

	canvas := sprites.NewRaster(image.Pt(640, 400))
	painter := sprites.Painter{Canvas: canvas, Skin: defaultSkin()}
	painter.Fill(canvas.Image.Rect, painter.Colors.Background)
	picture.Draw(painter, canvas.Image.Rect)

	// The picture remembers where it drew the board, so it can tell what a click would hit.
	square, onBoard := picture.SquareAt(image.Pt(300, 290))
	fmt.Println(square, onBoard)
	// Output: f2 true
}

// A skin needs only the files that it changes. The report tells its author about mistakes.
func ExampleLoadSkin() {
	apple, err := os.ReadFile("../imgs_custom/apple.png")
	if err != nil {
		log.Fatal(err)
	}
	// For a real folder, use os.DirFS.
	folder := fstest.MapFS{
		"apple.png":  {Data: apple},
		"banana.png": {Data: apple},
	}
	_, report, err := sprites.LoadSkin(folder, defaultSkin())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("changed:", report.Changed)
	fmt.Println(report.Notes[0])
	// Output:
	// changed: [apple]
	// not used, as the game has no image of that name: banana.png
}

// A screen is laid out by cutting strips off an area, which shrinks each time.
func ExampleCutTop() {
	const gap = 10
	area := sprites.Box(0, 0, 640, 400)
	heading := sprites.CutTop(&area, 30, gap)
	sidePanel := sprites.CutRight(&area, 200, gap)
	fmt.Println("heading:", heading)
	fmt.Println("side panel:", sidePanel)
	fmt.Println("left for the board:", area)
	// Output:
	// heading: (0,0)-(640,30)
	// side panel: (440,40)-(640,400)
	// left for the board: (0,40)-(430,400)
}
