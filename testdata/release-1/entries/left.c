#include <stdio.h>
#include "left.h"
int main(void) { puts(MOVE); }
