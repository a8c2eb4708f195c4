package ataxx

func abs(n int) int {
	return max(n, -n)
}

// clamp returns the number from low to high that is nearest to n.
func clamp(n, low, high int) int {
	return min(max(n, low), high)
}
