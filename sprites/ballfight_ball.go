package sprites

import (
	"image"
	"image/color"
	"strconv"
)

// typesWithAShape is how many types of ball are marked with a shape, so that they can
// be told apart without seeing colour. The types after them show their number.
const typesWithAShape = 12

// darkMarkColor is for the mark on a light ball.
var darkMarkColor = color.NRGBA{
	R: 20,
	G: 10,
	B: 40,
	A: 150,
}

// ballStyle is how a ball is drawn.
type ballStyle struct {
	color color.NRGBA
	// flat draws a square of plain colour instead of a round ball.
	flat bool
	// imageSize is the size of the images that are stretched over the ball's box.
	// It stays the same during an animation, so that they come from the skin's cache.
	imageSize int
}

// Ball draws one ball of BallFight in a colour. Its kind is its type, from 1.
func (p Painter) Ball(kind int, paint color.NRGBA, box image.Rectangle) {
	p.drawBall(kind, box, ballStyle{color: paint, imageSize: box.Dx()})
}

// drawBall draws one finished image, because three layers on every cell of a full window are slow to blend.
func (p Painter) drawBall(ballType int, box image.Rectangle, style ballStyle) {
	if box.Empty() {
		return
	}
	key := ballKey{ballType: ballType, style: style}
	p.mu.Lock()
	img := p.balls[key]
	p.mu.Unlock()
	if img == nil {
		raster := NewRaster(image.Pt(style.imageSize, style.imageSize))
		Painter{Canvas: raster, Skin: p.Skin}.drawBallLayers(ballType, raster.Image.Rect, style)
		img = raster.Image
		p.keepBall(key, img)
	}
	p.Sprite(img, box, Plain)
}

type ballKey struct {
	ballType int
	style    ballStyle
}

func (s *Skin) keepBall(key ballKey, img *image.RGBA) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.balls == nil || len(s.balls) >= maxCachedSprites {
		s.balls = map[ballKey]*image.RGBA{}
	}
	s.balls[key] = img
}

func (p Painter) drawBallLayers(ballType int, box image.Rectangle, style ballStyle) {
	size := box.Size()
	if style.flat {
		p.Fill(box, style.color)
	} else {
		p.Sprite(p.sprite("ball", size, faceRight), box, style.color)
		p.Sprite(p.sprite("shine", size, faceRight), box, Plain)
	}

	markColor := markColorOn(style.color)
	if ballType > typesWithAShape {
		p.Label(strconv.Itoa(ballType), box, Style{Color: markColor, Align: AlignCentre})
		return
	}
	if style.flat {
		// Fainter shapes let a group look like one patch of colour.
		const flatMarkOpacity = 0.5
		markColor = Fade(markColor, flatMarkOpacity)
	}
	p.Sprite(p.sprite("mark"+strconv.Itoa(ballType), size, faceRight), box, markColor)
}

// markColorOn returns a colour that stands out on a ball.
func markColorOn(ballColor color.NRGBA) color.NRGBA {
	const (
		// darkBelow is a brightness, where 0 is black and 255 is white.
		darkBelow        = 90
		lightMarkOpacity = 0.7
	)
	gray := color.GrayModel.Convert(ballColor).(color.Gray)
	if gray.Y < darkBelow {
		return Fade(Plain, lightMarkOpacity)
	}
	return darkMarkColor
}
