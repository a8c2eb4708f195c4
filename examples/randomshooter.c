/* A BallFight player: a random rotation and a random shot.
 * Try it with: botcade match ballfight examples/randomshooter.c greedy */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int columns, rows;
    if (scanf("%dx%d", &columns, &rows) != 2) return 1;

    /* The board seeds the dice, so that a game can be repeated. */
    unsigned seed = 0;
    for (int i = 0, ball; i < columns * rows && scanf("%d", &ball) == 1; i++)
        seed = seed * 31 + (unsigned)ball;
    srand(seed);

    /* The shot is at the rotated board, whose width and height are swapped. */
    char rotation = "nlr"[rand() % 3];
    int x = rand() % (rotation == 'n' ? columns : rows);
    int y = rand() % (rotation == 'n' ? rows : columns);

    fprintf(stderr, "shooting at column %d, row %d\n", x, y);
    printf("%c%dx%d\n", rotation, x, y);
    return 0;
}
