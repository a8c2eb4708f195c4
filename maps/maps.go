// Package maps holds botcade's built-in maps, boards and openings, so that every program that is built on
// botcade carries them. README.md in this folder describes the files.
package maps

import "embed"

// Files has Pacman's mazes (.txt), BallFight's boards (.bm) and Ataxx's openings (.fen).
//
//go:embed *.txt *.bm *.fen
var Files embed.FS
