package worldmap

import "strings"

var (
	// OutlinedStar is for a goal that is met so far, in a try that is still on.
	OutlinedStar = picture(strings.ReplaceAll(starShape, "#", "d"), 0x4d4977, 0x3b3862, 0x2e2b50, 0xffd23f)
	// Trophy is for a career that is complete.
	Trophy = picture(`
		..###########..
		###aaabbbbbc###
		#b#aabbbbbbc#c#
		#b#abbbbbbbc#c#
		#b#abbbbbbbc#c#
		.##abbbbbbcc##.
		...#bbbbbcc#...
		....#bbbcc#....
		.....##b##.....
		......#b#......
		....##abc##....
		...#ddddddd#...
		...#########...`,
		0xfff6b8, 0xffd23f, 0xe8901c, 0xb07b48)
)
