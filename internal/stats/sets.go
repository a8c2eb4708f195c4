package stats

// Sums holds samples that are whole numbers. They add up exactly, so their order changes no digit of the outcome.
type Sums struct {
	N            int
	sum, squares float64
}

// Add takes one sample.
func (s *Sums) Add(sample int) {
	value := float64(sample)
	s.N++
	s.sum += value
	s.squares += value * value
}

// Sum returns the total of the samples, divided by a unit.
func (s Sums) Sum(unit float64) float64 {
	return s.sum / unit
}

// Mean returns the mean and the spread of the samples, each divided by a unit.
func (s Sums) Mean(unit float64) Mean {
	if s.N == 0 {
		return Mean{}
	}
	n := float64(s.N)
	mean := s.sum / n
	return Mean{
		N:       s.N,
		Value:   s.sum / (n * unit),
		squares: max(0, s.squares-mean*s.sum) / (unit * unit),
	}
}

// Trials returns how many independent games some sets are worth. Each sample is one set's share, from 0 to 1.
//
// The games of a set have the same board and players. If they always end alike, a set is worth one game.
// The less the sets' shares spread, the more it is worth, up to the number of its games.
func Trials(shares Mean, gamesInSet int) float64 {
	padded := Pairs{Mean: shares}.padded()
	varianceOfSet := padded.squares / float64(padded.N)
	varianceOfGame := padded.Value * (1 - padded.Value)
	worth := min(max(1, varianceOfGame/varianceOfSet), float64(gamesInSet))
	return float64(shares.N) * worth
}
