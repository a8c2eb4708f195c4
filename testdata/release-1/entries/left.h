#define MOVE "l0x0"
