#include "textflag.h"

// Clips 16 sums to 0..1024, squares them to 0..4096, and weighs them in pairs.
#define ACTIVATE(sums, offset) \
	VPMAXSW  Y4, sums, sums; \
	VPMINSW  Y5, sums, sums; \
	VPSLLW   $4, sums, sums; \
	VPMULHW  sums, sums, sums; \
	VPMADDWD offset(DX), sums, sums

TEXT ·forwardAVX2(SB), NOSPLIT, $0-44
	MOVQ  rows+0(FP), AX
	MOVQ  active_base+8(FP), SI
	MOVQ  active_len+16(FP), CX
	MOVQ  output+32(FP), DX
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3

next:
	// A row is 128 bytes.
	MOVWQZX (SI), BX
	SHLQ    $7, BX
	ADDQ    AX, BX
	VPADDW  (BX), Y0, Y0
	VPADDW  32(BX), Y1, Y1
	VPADDW  64(BX), Y2, Y2
	VPADDW  96(BX), Y3, Y3
	ADDQ    $2, SI
	DECQ    CX
	JNZ     next

	VPXOR        Y4, Y4, Y4
	MOVL         $1024, BX
	VMOVD        BX, X5
	VPBROADCASTW X5, Y5
	ACTIVATE(Y0, 0)
	ACTIVATE(Y1, 32)
	ACTIVATE(Y2, 64)
	ACTIVATE(Y3, 96)
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPHADDD      X0, X0, X0
	VPHADDD      X0, X0, X0
	VMOVD        X0, BX
	VZEROUPPER
	MOVL         BX, ret+40(FP)
	RET
