package report

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image/png"

	"github.com/botcade/botcade/internal/replay"
	"github.com/botcade/botcade/sprites"
)

// maxFrames bounds the size of an animation. A longer game gets a frame only every few steps.
const maxFrames = 450

// animation is a game as a list of pictures. The page's script paints those, so it needs to know no game's rules.
type animation struct {
	canvas *recordingCanvas
	// frames has the strokes of each frame, as indexes into the canvas's strokes.
	frames   [][]int
	captions []string
	// faultFrames lists the frames in which a player made a fault.
	faultFrames []int
}

// animationJSON is the form in which pages/player.js reads an animation.
type animationJSON struct {
	Width, Height int
	// Images are PNG files.
	Images [][]byte
	// Each of Strokes is a kind, x, y, width, height and colour. Lists take far less room than objects would.
	Strokes  [][6]int64
	Frames   [][]int
	Captions []string
	Faults   []int
}

// animate draws a game from its start to its end.
func animate(playback *replay.Playback, skin *sprites.Skin) *animation {
	// The list of faults is empty and not nil, because the script needs [] and not null.
	a := &animation{canvas: newRecordingCanvas(), faultFrames: []int{}}
	stepsPerFrame := (playback.Steps + maxFrames - 1) / maxFrames // This rounds up.

	a.addFrame(playback, skin, 0)
	for playback.Cursor.Steps < playback.Steps {
		a.addFrame(playback, skin, playback.Cursor.Steps+stepsPerFrame)
	}
	return a
}

// addFrame moves the playback on to a step, and draws it there.
func (a *animation) addFrame(playback *replay.Playback, skin *sprites.Skin, step int) {
	firstDecision := playback.Cursor.Played
	playback.Seek(step)
	caption, isFault := chooseCaption(playback, firstDecision, playback.Cursor.Played)
	if isFault {
		a.faultFrames = append(a.faultFrames, len(a.frames))
	}
	playback.Draw(a.canvas, skin)
	a.frames = append(a.frames, a.canvas.finishFrame())
	a.captions = append(a.captions, caption)
}

// chooseCaption describes one of a frame's decisions, which run from first to just before end.
// It prefers the first fault, then the last decision that has details, and then the first decision.
func chooseCaption(playback *replay.Playback, first, end int) (caption string, isFault bool) {
	for n := first; n < end; n++ {
		details := playback.Details(n)
		if details == "" && n != first {
			continue
		}
		caption = fmt.Sprintf("%s\n%.400s", playback.Title(n), details)
		if playback.Record.Decisions[n].Fault != nil {
			return caption, true
		}
	}
	return caption, false
}

// encode returns the animation as JSON, compressed with gzip, in base64. That fits into an HTML attribute.
func (a *animation) encode() (string, error) {
	data, err := a.toJSON()
	if err != nil {
		return "", err
	}
	var compressed bytes.Buffer
	compressor := gzip.NewWriter(&compressed)
	if err := json.NewEncoder(compressor).Encode(data); err != nil {
		return "", err
	}
	if err := compressor.Close(); err != nil {
		return "", err
	}
	return base64.StdEncoding.EncodeToString(compressed.Bytes()), nil
}

func (a *animation) toJSON() (animationJSON, error) {
	data := animationJSON{
		Width:    replay.Size.X,
		Height:   replay.Size.Y,
		Frames:   a.frames,
		Captions: a.captions,
		Faults:   a.faultFrames,
	}
	for _, sprite := range a.canvas.images {
		var file bytes.Buffer
		if err := png.Encode(&file, sprites.Tinted(sprite.image, sprite.tint)); err != nil {
			return animationJSON{}, err
		}
		data.Images = append(data.Images, file.Bytes())
	}
	for _, s := range a.canvas.strokes {
		data.Strokes = append(data.Strokes, strokeNumbers(s))
	}
	return data, nil
}

// strokeNumbers packs the colour as 0xRRGGBBAA.
func strokeNumbers(s stroke) [6]int64 {
	rgba := int64(s.color.R)<<24 | int64(s.color.G)<<16 | int64(s.color.B)<<8 | int64(s.color.A)
	return [6]int64{
		int64(s.kind),
		int64(s.area.Min.X),
		int64(s.area.Min.Y),
		int64(s.area.Dx()),
		int64(s.area.Dy()),
		rgba,
	}
}
