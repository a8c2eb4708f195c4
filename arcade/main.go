//go:build !js

package arcade

import "github.com/botcade/botcade/arcade/internal/cli"

// Main runs botcade's command line, with every bot that has been registered in package controllers. It returns the
// exit status: 0 when the work was done, 1 for an error, and 2 for wrong usage.
//
// Call it from main, and give it os.Args[1:]. A tournament starts further copies of your program to run your bots
// in, and those must reach Main with their arguments as well.
func Main(args []string) int {
	return cli.Main(args)
}
