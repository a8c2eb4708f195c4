/* A Pacman bot for botcade. It walks to the nearest fruit. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_CELLS 40000
#define MAX_PLAYERS 4
#define DIRECTIONS 4
#define FLOOR '.'

/* The kinds of item, in the order in which the input lists them. */
enum { APPLE, PINEAPPLE, BOOTS, CLOAK, STAR, ITEM_KINDS };

struct pacman {
    int x, y;
    int score;
    /* Each of these is a number of ticks left, or 0 if it is off. */
    int moving, powerup, speedup, ghost, no_dead;
};

const char *direction_names[DIRECTIONS] = {"up", "down", "left", "right"};
const int dx[DIRECTIONS] = {-1, 1, 0, 0};
const int dy[DIRECTIONS] = {0, 0, -1, 1};

/* These stay the same for a whole game. */
int height, width, players, ticks, seed;
char maze[MAX_CELLS]; /* Each cell is FLOOR or a wall. */

/* These change with each turn. */
int tick;
struct pacman pacmen[MAX_PLAYERS]; /* You are the first. */
bool has_item[ITEM_KINDS][MAX_CELLS];

/* The cells are numbered row by row. x runs down, and y runs right. */
int cell_at(int x, int y) {
    return x * width + y;
}

/* A step over one border comes back in at the opposite one. */
int neighbor(int cell, int direction) {
    int x = cell / width + dx[direction];
    int y = cell % width + dy[direction];
    return cell_at((x + height) % height, (y + width) % width);
}

/* Returns the first step of a shortest way to any fruit. It searches outward, nearest cells first. */
const char *first_step(int start) {
    /* For each cell, this has the first step of the way there, or NULL if the search has not reached it.
       Both arrays are static, because they could be too large for the stack. */
    static const char *first_step_to[MAX_CELLS];
    static int queue[MAX_CELLS];

    for (int cell = 0; cell < height * width; cell++) {
        first_step_to[cell] = NULL;
    }
    first_step_to[start] = "stay";
    queue[0] = start;
    int queued = 1;

    for (int i = 0; i < queued; i++) {
        int cell = queue[i];
        if (has_item[APPLE][cell] || has_item[PINEAPPLE][cell]) {
            return first_step_to[cell];
        }
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = neighbor(cell, direction);
            if (maze[next] != FLOOR || first_step_to[next] != NULL) {
                continue;
            }
            if (cell == start) {
                first_step_to[next] = direction_names[direction];
            } else {
                first_step_to[next] = first_step_to[cell];
            }
            queue[queued] = next;
            queued++;
        }
    }
    return "stay";
}

void fail(const char *expected) {
    /* What goes to standard error is debug text, which shows in replays. */
    fprintf(stderr, "expected %s in the input\n", expected);
    exit(1);
}

int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        fail("a number");
    }
    return number;
}

void read_setup(void) {
    if (scanf(" pacman 1 %d %d %d %d %d", &height, &width, &players, &ticks, &seed) != 5) {
        fail("the game's set-up");
    }
    for (int cell = 0; cell < height * width; cell++) {
        if (scanf(" %c", &maze[cell]) != 1) {
            fail("the maze");
        }
    }
}

struct pacman read_pacman(void) {
    struct pacman p;
    p.x = read_number();
    p.y = read_number();
    p.score = read_number();
    p.moving = read_number();
    p.powerup = read_number();
    p.speedup = read_number();
    p.ghost = read_number();
    p.no_dead = read_number();
    return p;
}

/* Returns false when the game is over. */
bool read_turn(void) {
    if (scanf(" turn %d", &tick) != 1) {
        return false;
    }
    for (int i = 0; i < players; i++) {
        pacmen[i] = read_pacman();
    }
    memset(has_item, false, sizeof has_item);
    for (int kind = 0; kind < ITEM_KINDS; kind++) {
        int count = read_number();
        for (int i = 0; i < count; i++) {
            int x = read_number();
            int y = read_number();
            has_item[kind][cell_at(x, y)] = true;
        }
    }
    return true;
}

int main(void) {
    read_setup();
    while (read_turn()) {
        struct pacman me = pacmen[0];
        puts(first_step(cell_at(me.x, me.y)));
        /* Without this, the answer would wait in a buffer and come too late. */
        fflush(stdout);
    }
    return 0;
}
