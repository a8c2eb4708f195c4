#include "textflag.h"
#include "go_asm.h"

// These are gatherGo and scatterGo in vector.go with AVX2 instructions. Read those first.

// Both take eight channels at a time. The registers Y0 to Y7 each hold those of one symmetry,
// and EACH repeats a step for all of them.
#define EACH(DO) DO(0, Y0); DO(1, Y1); DO(2, Y2); DO(3, Y3); DO(4, Y4); DO(5, Y5); DO(6, Y6); DO(7, Y7)

#define ROW(symmetry)        MOVWQZX (2*symmetry)(SI), BX; IMUL3Q $const_vectorBytes, BX, BX
#define ZERO(symmetry, y)    VXORPS y, y, y
#define GATHER(symmetry, y)  ROW(symmetry); VADDPS (AX)(BX*1), y, y
#define CLIP(symmetry, y)    VMAXPS Y8, y, y; VMINPS Y9, y, y; VMOVUPS y, (const_vectorBytes*symmetry)(DX)
#define LOAD(symmetry, y)    VMOVUPS (const_vectorBytes*symmetry)(DX), y
#define SCATTER(symmetry, y) ROW(symmetry); VADDPS (AX)(BX*1), y, Y8; VMOVUPS Y8, (AX)(BX*1)

TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	MOVQ         rows+0(FP), AX
	MOVQ         sums+32(FP), DX
	MOVQ         $const_vectorBytes, DI
	MOVL         $0x3f800000, BX // These are the bits of float32(1).
	VMOVD        BX, X9
	VBROADCASTSS X9, Y9
	VXORPS       Y8, Y8, Y8

channels:
	MOVQ features_base+8(FP), SI
	MOVQ features_len+16(FP), CX
	EACH(ZERO)

feature:
	EACH(GATHER)
	ADDQ $16, SI
	DECQ CX
	JNZ  feature
	EACH(CLIP)
	ADDQ $32, AX
	ADDQ $32, DX
	SUBQ $32, DI
	JNZ  channels
	VZEROUPPER
	RET

TEXT ·scatterAVX2(SB), NOSPLIT, $0-40
	MOVQ rows+0(FP), AX
	MOVQ gradients+32(FP), DX
	MOVQ $const_vectorBytes, DI

channels:
	MOVQ features_base+8(FP), SI
	MOVQ features_len+16(FP), CX
	EACH(LOAD)

feature:
	EACH(SCATTER)
	ADDQ $16, SI
	DECQ CX
	JNZ  feature
	ADDQ $32, AX
	ADDQ $32, DX
	SUBQ $32, DI
	JNZ  channels
	VZEROUPPER
	RET
