// Package careers holds the stages of botcade's built-in careers. README.md in this folder describes the files.
package careers

import "embed"

// Files has a folder of stages for each game.
//
//go:embed */*.stage
var Files embed.FS
