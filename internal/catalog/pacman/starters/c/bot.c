/* A Pacman bot for botcade: it walks to the nearest fruit. */
#include <stdio.h>
#include <string.h>

#define MAX_CELLS 40000
int height, width;
char maze[MAX_CELLS + 1], fruit[MAX_CELLS]; /* at [x * width + y]; x runs down, y runs right */

/* Searches outward from a cell, across borders too. */
const char *first_step(int start) {
    static const char *ways[] = {"up", "down", "left", "right"}, *first[MAX_CELLS];
    static int queue[MAX_CELLS], dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, -1, 1};
    memset(first, 0, height * width * sizeof *first);
    first[queue[0] = start] = "stay";
    for (int head = 0, tail = 1; head < tail; head++) {
        int at = queue[head];
        if (fruit[at]) return first[at];
        for (int i = 0; i < 4; i++) {
            int next = (at / width + dx[i] + height) % height * width + (at % width + dy[i] + width) % width;
            if (maze[next] == '.' && !first[next]) first[queue[tail++] = next] = head ? first[at] : ways[i];
        }
    }
    return "stay";
}

int number(void) {
    int value = 0;
    return scanf("%d", &value) == 1 ? value : 0;
}

int main(void) {
    int players, tick;
    if (scanf(" pacman 1 %d %d %d %*d %*d", &height, &width, &players) != 3) return 1;
    for (int x = 0; x < height; x++)
        if (scanf("%s", maze + x * width) != 1) return 1;

    while (scanf(" turn %d", &tick) == 1) {
        int pacmen[4][8]; /* x y score moving powerup speedup ghost no_dead; you are the first */
        for (int i = 0; i < 8 * players; i++) pacmen[i / 8][i % 8] = number();
        memset(fruit, 0, sizeof fruit);
        for (int kind = 0; kind < 5; kind++) /* apples, pineapples, boots, cloaks, stars */
            for (int left = number(); left > 0; left--) {
                int x = number(), y = number();
                fruit[x * width + y] = kind < 2;
            }
        puts(first_step(pacmen[0][0] * width + pacmen[0][1]));
        fflush(stdout);
    }
    return 0;
}
