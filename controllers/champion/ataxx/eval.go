package ataxx

// evaluate guesses the worth of a position for the side to move, in hundredths of a stone.
// A stone beside a free cell that the rival can reach may soon be lost.
func evaluate(b board) int {
	const tempo = 200
	ours, theirs := b.targets(), b.passed().targets()
	exposed := (b.us & theirs.Grow()).Count()
	exposedRivals := (b.them & ours.Grow()).Count()
	return tempo + 100*(b.us.Count()-b.them.Count()) + 45*exposedRivals - 30*exposed
}
