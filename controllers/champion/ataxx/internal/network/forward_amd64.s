#include "textflag.h"
#include "go_asm.h"

// One register holds the 16 channels of one symmetry.
#define EACH(DO) DO(0, Y0); DO(1, Y1); DO(2, Y2); DO(3, Y3); DO(4, Y4); DO(5, Y5); DO(6, Y6); DO(7, Y7)

#define ZERO(symmetry, sums) VPXOR sums, sums, sums
#define ADD(symmetry, sums)  VPADDW (32*symmetry)(BX), sums, sums

// Clips the sums to 0..1024, squares them to 0..4096, weighs them, and adds them to Y11.
#define WEIGH(symmetry, sums) \
	VPMAXSW  Y8, sums, sums; \
	VPMINSW  Y9, sums, sums; \
	VPSLLW   $4, sums, sums; \
	VPMULHW  sums, sums, sums; \
	VPMADDWD Y10, sums, sums; \
	VPADDD   sums, Y11, Y11

TEXT ·forwardAVX2(SB), NOSPLIT, $0-44
	MOVQ rows+0(FP), AX
	MOVQ active_base+8(FP), SI
	MOVQ active_len+16(FP), CX
	MOVQ output+32(FP), DX
	EACH(ZERO)

feature:
	// A feature's rows are 256 bytes.
	MOVWQZX (SI), BX
	SHLQ    $8, BX
	ADDQ    AX, BX
	EACH(ADD)
	ADDQ    $2, SI
	DECQ    CX
	JNZ     feature

	VPXOR        Y8, Y8, Y8
	VPXOR        Y11, Y11, Y11
	MOVL         $const_HiddenOne, BX
	VMOVD        BX, X9
	VPBROADCASTW X9, Y9
	VMOVDQU      (DX), Y10
	EACH(WEIGH)
	VEXTRACTI128 $1, Y11, X0
	VPADDD       X11, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, BX
	VZEROUPPER
	MOVL         BX, ret+40(FP)
	RET
