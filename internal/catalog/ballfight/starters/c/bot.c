/* A BallFight bot for botcade. It pops the largest group, and never rotates the board. Would rotating help?
   It is started anew for each move. */
#include <stdbool.h>
#include <stdio.h>

#define MAX_SIDE 20
#define EMPTY 0

int columns;
int rows;
/* balls[x][y] is the type of a ball, or EMPTY. (0, 0) is the bottom left. */
int balls[MAX_SIDE][MAX_SIDE];

bool read_board(void) {
    if (scanf("%dx%d", &columns, &rows) != 2) {
        return false;
    }
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            if (scanf("%d", &balls[x][y]) != 1) {
                return false;
            }
        }
    }
    return true;
}

/* Removes the touching balls of one type, starting at a cell, and counts them.
   Removing them keeps any ball from being counted twice. */
int remove_group(int x, int y, int ball) {
    bool on_board = x >= 0 && x < columns && y >= 0 && y < rows;
    if (!on_board || ball == EMPTY || balls[x][y] != ball) {
        return 0;
    }
    balls[x][y] = EMPTY;
    int size = 1;
    size += remove_group(x - 1, y, ball);
    size += remove_group(x + 1, y, ball);
    size += remove_group(x, y - 1, ball);
    size += remove_group(x, y + 1, ball);
    return size;
}

int main(void) {
    if (!read_board()) {
        return 1;
    }

    int best_size = 0;
    int best_x = 0;
    int best_y = 0;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            int size = remove_group(x, y, balls[x][y]);
            if (size > best_size) {
                best_size = size;
                best_x = x;
                best_y = y;
            }
        }
    }

    /* What goes to standard error is debug text, which shows in replays. */
    fprintf(stderr, "a group of %d\n", best_size);
    /* With l or r in place of the n, the board turns left or right before the shot. */
    printf("n%dx%d\n", best_x, best_y);
    return 0;
}
