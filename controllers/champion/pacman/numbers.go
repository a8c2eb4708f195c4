package pacman

import (
	"maps"
	"strconv"
)

// fourPlayerPrefix starts the name of each weight that is for a game with rivals.
const fourPlayerPrefix = "four_"

// Numbers implements controllers.Tunable, so that `botcade tune` can change the weights.
func (c *Champion) Numbers() map[string]*float64 {
	if c.numbers != nil {
		return c.numbers
	}
	c.numbers = map[string]*float64{}
	for name, weight := range soloWeights.byName() {
		c.numbers[name] = new(asWritten(*weight))
	}
	for name, weight := range fourPlayerWeights.byFourPlayerName() {
		c.numbers[name] = new(asWritten(*weight))
	}
	return c.numbers
}

// byFourPlayerName returns the weights of a game with rivals, under their full names. Only such a game has a star.
func (w *weights) byFourPlayerName() map[string]*float32 {
	short := w.byName()
	maps.Copy(short, w.star.byName())
	full := map[string]*float32{}
	for name, weight := range short {
		full[fourPlayerPrefix+name] = weight
	}
	return full
}

// asWritten returns 0.6 for the weight 0.6, where a conversion would give 0.6000000238418579.
func asWritten(weight float32) float64 {
	shortest := strconv.FormatFloat(float64(weight), 'g', -1, 32)
	number, _ := strconv.ParseFloat(shortest, 64) // What FormatFloat writes can always be read.
	return number
}

// chooseWeights returns the weights for a game, with any changes that were made through Numbers.
func (c *Champion) chooseWeights(players int) *weights {
	usual := soloWeights
	if players > 1 {
		usual = fourPlayerWeights
	}
	if c.numbers == nil {
		return usual
	}
	changed := *usual
	named := changed.byName()
	if players > 1 {
		named = changed.byFourPlayerName()
	}
	for name, weight := range named {
		*weight = float32(*c.numbers[name])
	}
	return withDiscounts(changed)
}
