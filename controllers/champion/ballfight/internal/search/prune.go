package search

import "math"

// This file says which moves and positions get a shallower search, or none. Its numbers were tuned by games of the
// champion against itself. Depths are in sixteenths of a ply. Values are measured against the network's doubt, so the
// same numbers serve a board of small groups and a board of huge ones.

const (
	// With this many balls or fewer, nothing is skipped on a guess.
	endgameBalls = 6
	// firstReduction shortens the search of the first move a little, which leaves more time for finding a better one.
	firstReduction = 4
	// sixteenths is the unit of the factors below.
	sixteenths = 16
)

// logTable holds the natural logarithm of any place in the order of moves, and of any number of plies, in sixteenths.
var logTable = makeLogTable()

func makeLogTable() [maxPlaces]int {
	var table [maxPlaces]int
	for i := 1; i < len(table); i++ {
		table[i] = int(sixteenths * math.Log(float64(i)))
	}
	return table
}

// maxPlaces is the size of logTable. Any later place counts as the last.
const maxPlaces = 64

func logOf(n int) int {
	return logTable[min(n, maxPlaces-1)]
}

// depthSaved returns by how much to shorten the search of a position, because its estimate is far from beta.
func (e *entry) depthSaved(beta int) int {
	// These are for each doubt that lies between the two. The side to move can often prove that it is
	// above beta with one move, but proving that it is below takes all of them. So that saves more.
	const (
		perDoubtAbove = 5
		perDoubtBelow = 16
		baseAbove     = -8
	)
	gap := int(e.estimate) - beta
	if gap >= 0 {
		return max(0, baseAbove+perDoubtAbove*gap/int(e.doubt))
	}
	return perDoubtBelow * -gap / int(e.doubt)
}

// isSurelyAbove reports whether an estimate is so far above beta that a search of some depth would hardly change that.
func (e *entry) isSurelyAbove(beta, depth int) bool {
	const doubtsPerPly = 13

	margin := int(e.doubt) * doubtsPerPly / sixteenths * max(depth, 0) / onePly
	return int(e.estimate) >= beta+margin
}

// candidate is what the search knows of a move before it plays it.
type candidate struct {
	// place is how many moves were tried before it.
	place int
	depth int
	// slack is the most that the move may leave to the rival, and still be the best.
	slack int
	// doubt is that of the position.
	doubt int
}

// isHopeless reports whether a move comes too late in the order, or has too little slack, to be worth trying.
func (c candidate) isHopeless() bool {
	// All four are in sixteenths: two of places, and two of doubts.
	const (
		basePlaces   = 95
		placesPerPly = 40
		baseSlack    = 27
		slackPerPly  = -6
	)
	if sixteenths*c.place >= basePlaces+placesPerPly*c.depth/onePly {
		return true
	}
	return sixteenths*c.slack < c.doubt*(baseSlack+slackPerPly*c.depth/onePly)
}

// reduction returns by how much the search of a move is shortened. That grows with its place, and as its slack shrinks.
// isPV is set on the line that both sides are expected to play.
func (c candidate) reduction(isPV bool) int {
	const (
		base       = -8
		perLog     = 6
		pvDiscount = 14
		// Each doubt by which the slack falls short of enoughDoubts costs perMissingDoubt.
		enoughDoubts    = 3
		perMissingDoubt = 8
	)
	if c.depth <= onePly {
		return 0
	}
	forPlace := logOf(c.place) * (perLog + logOf(c.depth/onePly)/sixteenths) / sixteenths
	forSlack := perMissingDoubt * max(0, enoughDoubts*c.doubt-c.slack) / c.doubt
	reduction := base + forPlace + forSlack
	if isPV {
		reduction -= pvDiscount
	}
	return max(0, reduction)
}
