/* A BallFight bot for botcade: it pops the largest group, and never rotates. Would rotating help? */
#include <stdio.h>

int columns, rows, balls[20][20]; /* balls[x][y], 0 if empty; (0, 0) is the bottom left */

/* Removes the group at a cell, and counts it. */
int lift(int x, int y, int ball) {
    if (x < 0 || x >= columns || y < 0 || y >= rows || ball == 0 || balls[x][y] != ball) return 0;
    balls[x][y] = 0;
    return 1 + lift(x - 1, y, ball) + lift(x + 1, y, ball) + lift(x, y - 1, ball) + lift(x, y + 1, ball);
}

int main(void) {
    if (scanf("%dx%d", &columns, &rows) != 2) return 1;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            if (scanf("%d", &balls[x][y]) != 1) return 1;

    int best = 0, best_x = 0, best_y = 0;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) {
            int size = lift(x, y, balls[x][y]);
            if (size > best) best = size, best_x = x, best_y = y;
        }
    fprintf(stderr, "a group of %d\n", best); /* debug text shows in replays */
    printf("n%dx%d\n", best_x, best_y);       /* l or r instead of n turns the board first */
    return 0;
}
