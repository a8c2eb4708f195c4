// Package answers keeps a program's standard output for its answers. Whatever a controller prints becomes debug text.
//
// It is a package of its own so that a student's package can import it. Go then sets it up first, before any init
// function of the student's can print.
package answers

import "os"

// Out is the real standard output.
var Out = os.Stdout

func init() {
	os.Stdout = os.Stderr
}
