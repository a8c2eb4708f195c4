package pacman

import "testing"

// operands are variables, so that the processor does the sum and not the compiler.
var operands = [...]float32{1 + 1.0/4096, -(1 + 1.0/2048)}

// The square is 1 + 1/2048 + 1/4096², and a float32 has no room for the last term. Only a fused step would keep it.
func TestAProductIsRoundedBeforeItIsAdded(t *testing.T) {
	if sum := product(operands[0], operands[0]) + operands[1]; sum != 0 {
		t.Errorf("the sum is %g, want 0", sum)
	}
}
