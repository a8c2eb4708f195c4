package worldmap

import (
	"image"
	"image/color"
	"math"
	"strings"
)

// rgb takes a colour as it is written on the web, such as 0xffcc33.
func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: math.MaxUint8}
}

var (
	outline  = rgb(0x12101f)
	sea      = rgb(0x14204d)
	shallows = rgb(0x1b2f68)
	foam     = rgb(0x3a5ca8)
	roadSand = rgb(0xe6c98a)
	roadEdge = rgb(0x5c3d2e)
	plank    = rgb(0xb07b48)
)

// picture makes an image of rows that are parted by blanks. # is the outline, and a, b, c and so on are the inks.
func picture(text string, inks ...uint32) *image.RGBA {
	rows := strings.Fields(text)
	img := image.NewRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, mark := range row {
			switch mark {
			case '.':
			case '#':
				img.Set(x, y, outline)
			default:
				img.Set(x, y, rgb(inks[mark-'a']))
			}
		}
	}
	return img
}

// In these shapes, a is the light side, b the middle and c the dark side.
const (
	treeShape = `
		...#####...
		..#aaabb#..
		.#aaabbbb#.
		#aabbbabbc#
		#abbbbbbcc#
		#bbabbbccc#
		.#bbbcccc#.
		..##ccc##..
		....#d#....
		....#d#....`
	pineShape = `
		....#....
		...#a#...
		..#aab#..
		..#bbc#..
		.#aaabc#.
		.#bbbcc#.
		#aabaabc#
		#bbbbccc#
		.###d###.
		...#d#...`
	cactusShape = `
		...###...
		...#a#.#.
		.#.#a##b#
		#a##a##b#
		#a##abbc#
		#abbb###.
		.###b#...
		...#c#...`
	rockShape = `
		..####..
		.#aabb#.
		#aabbbc#
		#bbbccc#
		.######.`
	peakShape = `
		.....###.....
		....#ddd#....
		....#adb#....
		...#aadbc#...
		..#aaabdcc#..
		..#aabbbcc#..
		.#aabbbbccc#.
		#aabbbbbcccc#`
	starShape = `
		......#......
		.....#a#.....
		.....#a#.....
		....#aab#....
		#####abb#####
		#aaaabbbbbbc#
		.#abbbbbbbc#.
		..#bbbbbbc#..
		...#bbbbb#...
		..#bbbcbbc#..
		..#bcc#ccc#..
		.#bc##.##cc#.
		.###.....###.`
)

var castle = picture(`
	...#ddd..................#ddd..
	...#dd...................#dd...
	...#.....................#.....
	##.##.##...............##.##.##
	#a#ab#c#..##.##.##.##..#a#ab#c#
	#aabbbc#..#a#ab#bb#c#..#aabbbc#
	#aabbbc#..#aabbbbbbc#..#aabbbc#
	.#abbc#...#abebbebbc#...#abbc#.
	.#aebc#...#abebbebbc#...#aebc#.
	.#aebc#####aabbbbbbc#####aebc#.
	.#abbc#bbb#aabbbbbbc#bbb#abbc#.
	.#abbc#ccccccccccccccccc#abbc#.
	.#abbc#bbbbbbbbbbbbbbbbb#abbc#.
	.#abbc#bbbbbbbbbbbbbbbbb#abbc#.
	.#aebc#bbbbbbbbbbbbbbbbb#aebc#.
	.#aebc#bbbbbbbbbbbbbbbbb#aebc#.
	.#abbc#bbbbbbbbbbbbbbbbb#abbc#.
	.#abbc#bbbbbbbbbbbbbbbbb#abbc#.
	.#abbc#bbbbbbbbbbbbbbbbb#abbc#.
	.#abbc#bbbbbbbbbbbbbbbbb#abbc#.
	#aabbcc#bbbbbbbbbbbbbbb#aabbcc#
	#aabbcc#ccccccccccccccc#aabbcc#
	###############################`,
	0xb9b4d6, 0x8a84ad, 0x5d5880, 0xff4d6d, 0xffd23f)

// The pictures that the screens of a career share.
var (
	// Star is one that has been won, and EmptyStar the place for one.
	Star      = picture(starShape, 0xfff6b8, 0xffd23f, 0xe8901c)
	EmptyStar = picture(starShape, 0x4d4977, 0x3b3862, 0x2e2b50)
	// Lock is on a stage that is not open yet.
	Lock = picture(`
		...#####...
		..#aaabb#..
		.#ab###bb#.
		.#a#...#b#.
		.#a#...#b#.
		###########
		#aaaaaaaab#
		#abbb#bbbc#
		#abbb#bbbc#
		#abbb#bbbc#
		#bcccccccc#
		###########`,
		0xc9c6e0, 0x938fb5, 0x635f8a)
	// Puzzle stands for the rival of a puzzle.
	Puzzle = picture(`
		......###.......
		.....#aab#......
		.....#abb#......
		.#####abb####...
		#aaaaabbbbbbc#..
		#abbbbbbbbbbc#..
		#abbbbbbbbbbc##.
		.###bbbbbbbbbbb#
		...#bbbbbbbbbbc#
		...#bbbbbbbbbcc#
		.###bbbbbbbbc##.
		#aaabbbbbbbbc#..
		#abbbc###bbbc#..
		#abbbc#.#abbc#..
		#bcccc#.#bccc#..
		.#####...####...`,
		0xd9b8ff, 0xa66bff, 0x6f3fc4)
	// Clock stands for a stage with no rival.
	Clock = picture(`
		.....######.....
		.....#cccc#.....
		....###dd###....
		...#cccccccd#...
		..#ccaaaaaacd#..
		.#ccaaaa#aaadd#.
		.#caaaaa#aaabd#.
		.#caaaaa#aaabd#.
		.#caaaaa#aaabd#.
		.#caaaaaaeeebd#.
		.#caaaaaaaaabd#.
		.#ccaaaaaaabdd#.
		..#cdbbbbbbdd#..
		...#dddddddd#...
		....########....
		................`,
		0xf4f1ff, 0xc9c6e0, 0x4dd2ff, 0x2a8ac4, 0xff4d6d)
	// Flame stands for a streak of days.
	Flame = picture(`
		.....#.....
		....#a#....
		....#aa#...
		...#aaa#.#.
		.#.#aba##a#
		#a#aabbaaa#
		#aaabbbbaa#
		#aabbcbbaa#
		#abbcccbba#
		#abbcccbba#
		.#abcccba#.
		..#######..`,
		0xf2542d, 0xffa62b, 0xfff6b8)
	// Calendar stands for the daily challenge.
	Calendar = picture(`
		...##......##...
		.##cc######cc##.
		#aacdaaaaaacdaa#
		#aa##aaaaaa##aa#
		#aaaaaaaaaaaaaa#
		################
		#bbbbbbbbbbbbbc#
		#bddbddbddbddbc#
		#bddbddbddbddbc#
		#bbbbbbbbbbbbbc#
		#bddbddbaabbbbc#
		#bddbddbaabbbbc#
		#bbbbbbbbbbbbbc#
		#cccccccccccccc#
		.##############.
		................`,
		0xff4d6d, 0xf4f1ff, 0xc9c6e0, 0x938fb5)
	// Flag stands for a career.
	Flag = picture(`
		...##...........
		..#ee#######....
		..#ef#aaaaaa###.
		..#ef#aaaaaaaab#
		..#ef#aaaaaaab#.
		..#ef#bbaaaaaab#
		..#ef###bbbbbbb#
		..#ef#..#######.
		..#ef#..........
		.##ef#########..
		#ccefccccccccc#.
		#cccccccccccccc#
		#dccccccccccccd#
		#gddddddddddddg#
		.#gggggggggggg#.
		..############..`,
		0xff4d6d, 0xc2304f, 0x5cb85c, 0x2f7a45, 0xf4f1ff, 0x938fb5, 0x7a4f35)
)

// climate is the look of one island.
type climate struct {
	soil, light, shade, blossom, cliff, cliffFoot color.NRGBA
	plants                                        []*image.RGBA
}

var (
	greyRock = picture(rockShape, 0xb9b4d6, 0x8a84ad, 0x5d5880)
	meadow   = &climate{
		soil: rgb(0x3f9b4f), light: rgb(0x6cc765), shade: rgb(0x2f7a45), blossom: rgb(0xfff6b8),
		cliff: rgb(0x7a4f35), cliffFoot: rgb(0x52342a),
		plants: []*image.RGBA{
			picture(treeShape, 0x8fdc6a, 0x3fae55, 0x23703f, 0x7a4f35),
			picture(pineShape, 0x4fb878, 0x2a8a5a, 0x1c6048, 0x7a4f35),
			picture(rockShape, 0x8fdc6a, 0x3fae55, 0x23703f),
		},
	}
	desert = &climate{
		soil: rgb(0xcf9a52), light: rgb(0xeec170), shade: rgb(0xb07b3e), blossom: rgb(0xfff0c9),
		cliff: rgb(0x9c5532), cliffFoot: rgb(0x6b3629),
		plants: []*image.RGBA{
			picture(cactusShape, 0x7fcf6a, 0x3f9b4f, 0x23703f),
			picture(rockShape, 0xe8a86a, 0xb8703f, 0x854a2e),
		},
	}
	snow = &climate{
		soil: rgb(0xb4cbe8), light: rgb(0xf0f6ff), shade: rgb(0x8fa8d4), blossom: rgb(0xffffff),
		cliff: rgb(0x5f74ad), cliffFoot: rgb(0x414f87),
		plants: []*image.RGBA{
			picture(pineShape, 0xffffff, 0x3f8f8a, 0x27616b, 0x52342a),
			picture(peakShape, 0xb9c4e6, 0x8a94c0, 0x5d6494, 0xffffff),
		},
	}
	autumn = &climate{
		soil: rgb(0x8f9440), light: rgb(0xbfbd58), shade: rgb(0x6e7535), blossom: rgb(0xff9a3c),
		cliff: rgb(0x7a4f35), cliffFoot: rgb(0x52342a),
		plants: []*image.RGBA{
			picture(treeShape, 0xffc14d, 0xf08a2c, 0xb8501f, 0x52342a),
			picture(treeShape, 0xff8a6b, 0xd9483b, 0x962b35, 0x52342a),
			greyRock,
		},
	}
	volcano = &climate{
		soil: rgb(0x54405f), light: rgb(0x7a5c80), shade: rgb(0x3f2f4d), blossom: rgb(0xff7a2e),
		cliff: rgb(0x33243f), cliffFoot: rgb(0xc2452d),
		plants: []*image.RGBA{
			picture(peakShape, 0x8f7396, 0x66506f, 0x403049, 0xff7a2e),
			picture(rockShape, 0xffc14d, 0xf2542d, 0x962b35),
			greyRock,
		},
	}
)

// climateOf leads from a meadow to a volcano. The seed chooses what lies between them.
func climateOf(island, islands int, seed int64) *climate {
	between := []*climate{desert, snow, autumn}
	switch island {
	case 0:
		return meadow
	case islands - 1:
		return volcano
	default:
		return between[(int(seed)+island-1)%len(between)]
	}
}
