package ballfight

const tableSize = 1 << 16

// table is a transposition table. Different orders of moves often lead to the
// same position, and the table saves searching it again.
type table struct {
	entries [tableSize]entry
	// salt is mixed into every key.
	salt uint64
}

// entry remembers the search of one position.
type entry struct {
	key      uint64
	bestMove move
	// The position's value is at least lower and at most upper.
	lower int32
	upper int32
	depth int8
	// exact is set if every line of play was followed to the end of the game.
	exact bool
}

// forget makes the table as good as empty. Changing every key is much faster than clearing the entries.
func (t *table) forget() {
	t.salt += hashMultiplier
}

// key returns the key of a position's hash. After a pass another pass ends the game, so that needs another key.
func (t *table) key(hash uint64, rivalPassed bool) uint64 {
	key := hash ^ t.salt
	if rivalPassed {
		return ^key
	}
	return key
}

// slot returns the entry where a key belongs. It may hold another key.
func (t *table) slot(key uint64) *entry {
	return &t.entries[key%tableSize]
}

// settles reports whether the entry makes a search to some depth, between alpha and beta, needless.
func (e *entry) settles(depth, alpha, beta int) bool {
	if !e.exact && int(e.depth) < depth {
		return false
	}
	return int(e.lower) >= beta || int(e.upper) <= alpha || e.lower == e.upper
}

// value returns what the search that the entry settles would have returned.
func (e *entry) value(alpha int) int {
	if int(e.upper) <= alpha {
		return int(e.upper)
	}
	return max(int(e.lower), alpha)
}

// setBounds records the result of a search between alpha and beta. Only a result
// that lies between them is the true value. Any other is a bound on one side.
func (e *entry) setBounds(value, alpha, beta int) {
	e.lower = -infinity
	if value > alpha {
		e.lower = int32(value)
	}
	e.upper = infinity
	if value < beta {
		e.upper = int32(value)
	}
}
