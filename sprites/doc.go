// Package sprites draws the games. The window, the replays and the reports all
// use it, so they look alike. It needs no display: it draws on a [Canvas], which
// may be a window or an image in memory.
//
// You do not need it to write a bot. To draw a game yourself, take three steps:
//
//  1. Read the images and colours of a [Skin] with [LoadSkin].
//  2. Put that skin and a canvas, such as one from [NewRaster], into a [Painter].
//  3. Make a [Picture] of the game with [NewPacman], [NewBallFight] or [NewAtaxx].
//     Call its Stepped method after each step of the game, and Draw for each frame.
//
// A Painter also draws labels, panels and icons. [Box], [CutTop] and the functions
// beside them divide an area into rectangles for those. Sizes are in pixels, and
// times are in ticks, 60 to a second.
package sprites
