package repeats

import "slices"

// bucketCount keeps each bucket short enough for quick inserts, even with millions of hashes.
const bucketCount = 4096

// Seen is a set of hashes. It takes about 10 bytes for each, where a map would take two or three times that.
type Seen struct {
	// Each bucket is sorted.
	buckets [bucketCount][]uint64
}

// Add reports whether the hash is new.
func (s *Seen) Add(hash uint64) bool {
	bucket := &s.buckets[hash%bucketCount]
	place, found := slices.BinarySearch(*bucket, hash)
	if !found {
		*bucket = slices.Insert(*bucket, place, hash)
	}
	return !found
}

// Has reports whether the hash was added.
func (s *Seen) Has(hash uint64) bool {
	_, found := slices.BinarySearch(s.buckets[hash%bucketCount], hash)
	return found
}
