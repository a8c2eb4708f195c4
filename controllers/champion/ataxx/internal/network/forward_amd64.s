#include "textflag.h"
#include "go_asm.h"

// This is forwardGo in network.go with AVX2 instructions. Read that first.

// The registers Y0 to Y7 each hold the 16 channels of one symmetry. EACH repeats a step for all of them.
#define EACH(DO) DO(0, Y0); DO(1, Y1); DO(2, Y2); DO(3, Y3); DO(4, Y4); DO(5, Y5); DO(6, Y6); DO(7, Y7)

#define ZERO(symmetry, sums) VPXOR sums, sums, sums
#define ADD(symmetry, sums)  VPADDW (32*symmetry)(BX), sums, sums

// WEIGH clips the sums to 0..1024, squares them to 0..4096, weighs them, and adds them to Y11.
#define WEIGH(symmetry, sums) \
	VPMAXSW  Y8, sums, sums; \
	VPMINSW  Y9, sums, sums; \
	VPSLLW   $4, sums, sums; \
	VPMULHW  sums, sums, sums; \
	VPMADDWD Y10, sums, sums; \
	VPADDD   sums, Y11, Y11

TEXT ·forwardAVX2(SB), NOSPLIT, $0-44
	MOVQ rows+0(FP), AX
	MOVQ features_base+8(FP), SI
	MOVQ features_len+16(FP), CX
	MOVQ output+32(FP), DX
	EACH(ZERO)

feature:
	// Each round adds the rows of one feature, which take 256 bytes.
	MOVWQZX (SI), BX
	SHLQ    $8, BX
	ADDQ    AX, BX
	EACH(ADD)
	ADDQ    $2, SI
	DECQ    CX
	JNZ     feature

	// WEIGH needs zeros in Y8, HiddenOne in Y9 and the output weights in Y10.
	VPXOR        Y8, Y8, Y8
	VPXOR        Y11, Y11, Y11
	MOVL         $const_HiddenOne, BX
	VMOVD        BX, X9
	VPBROADCASTW X9, Y9
	VMOVDQU      (DX), Y10
	EACH(WEIGH)

	// The eight parts of Y11 are added up into one number.
	VEXTRACTI128 $1, Y11, X0
	VPADDD       X11, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, BX
	VZEROUPPER
	MOVL         BX, ret+40(FP)
	RET
