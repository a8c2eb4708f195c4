package pacman

import "slices"

// shortlist keeps the nearest of the values that are added to it, nearest first.
// The capacity of the slice is how many it keeps.
type shortlist[T any] []candidate[T]

type candidate[T any] struct {
	distance int
	value    T
}

// add returns the list with a value in its place, unless the list is full of values that are at least as near.
func (list shortlist[T]) add(distance int, value T) shortlist[T] {
	place := len(list)
	for place > 0 && list[place-1].distance > distance {
		place--
	}
	if place == cap(list) {
		return list
	}
	if len(list) == cap(list) {
		// The farthest value makes room.
		list = list[:len(list)-1]
	}
	return slices.Insert(list, place, candidate[T]{
		distance: distance,
		value:    value,
	})
}
