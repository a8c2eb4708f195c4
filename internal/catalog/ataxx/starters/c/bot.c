/* An Ataxx engine for botcade. It plays the move that gains the most stones. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIDE 7
#define CELLS (SIDE * SIDE)
#define FREE '.'
#define NO_CELL (-1)
/* The time left, in milliseconds, if "go" names no time. */
#define PLENTY_OF_TIME 180000

/* The cells are numbered row by row: 0 is a7, 1 is b7, and the last is g1.
   Each holds 'x' or 'o' for a stone, '-' if it is blocked, or FREE. */
char board[CELLS];
char me;

/* A diagonal step counts as one, like any other. */
int distance(int a, int b) {
    int columns = abs(a % SIDE - b % SIDE);
    int rows = abs(a / SIDE - b / SIDE);
    return columns > rows ? columns : rows;
}

/* Counts the rival's stones next to a cell. They become ours if we move there. */
int count_flips(int cell) {
    char rival = me == 'x' ? 'o' : 'x';
    int flips = 0;
    for (int other = 0; other < CELLS; other++) {
        if (board[other] == rival && distance(other, cell) == 1) {
            flips++;
        }
    }
    return flips;
}

void print_cell(int cell) {
    printf("%c%d", 'a' + cell % SIDE, SIDE - cell / SIDE);
}

void print_move(int from, int to) {
    printf("bestmove ");
    if (to == NO_CELL) {
        printf("0000"); /* This is a pass. */
    } else if (distance(from, to) == 1) {
        print_cell(to); /* A single step is written without the cell that it comes from. */
    } else {
        print_cell(from);
        print_cell(to);
    }
    printf("\n");
}

/* time_left is in milliseconds. This bot is quick enough to ignore it, but a search must not. */
void make_move(long time_left) {
    (void)time_left;
    int best_from = NO_CELL;
    int best_to = NO_CELL;
    int best_gain = -1;
    for (int to = 0; to < CELLS; to++) {
        for (int from = 0; from < CELLS; from++) {
            if (board[to] != FREE || board[from] != me || distance(from, to) > 2) {
                continue;
            }
            /* Each flip counts twice: we get a stone, and the rival loses one. */
            int gain = 2 * count_flips(to);
            if (distance(from, to) == 1) {
                gain++; /* A single step makes a new stone. */
            }
            if (gain > best_gain) {
                best_from = from;
                best_to = to;
                best_gain = gain;
            }
        }
    }
    print_move(best_from, best_to);
}

/* Reads a board such as "x5o/7/7/7/7/7/o5x". A digit stands for that many free cells. */
void parse_board(const char *text) {
    memset(board, FREE, sizeof board);
    int cell = 0;
    for (int i = 0; text[i] != '\0' && cell < CELLS; i++) {
        char symbol = text[i];
        if (symbol >= '1' && symbol <= '7') {
            cell += symbol - '0';
        } else if (symbol != '/') {
            board[cell] = symbol;
            cell++;
        }
    }
}

/* Reads our time from a line such as "go btime 900 wtime 800" or "go movetime 100". x is black. */
long parse_time_left(const char *line) {
    const char *field = strstr(line, me == 'x' ? "btime" : "wtime");
    if (field == NULL) {
        field = strstr(line, "movetime");
    }
    long time_left;
    if (field != NULL && sscanf(field, "%*s %ld", &time_left) == 1) {
        return time_left;
    }
    return PLENTY_OF_TIME;
}

int main(void) {
    char line[512];
    while (fgets(line, sizeof line, stdin) != NULL) {
        char command[16];
        if (sscanf(line, "%15s", command) != 1) {
            continue;
        }
        if (strcmp(command, "uai") == 0) {
            puts("id name {{.Name}}");
            puts("uaiok");
        } else if (strcmp(command, "isready") == 0) {
            puts("readyok");
        } else if (strcmp(command, "position") == 0) {
            char text[64];
            if (sscanf(line, "position fen %63s %c", text, &me) == 2) {
                parse_board(text);
            }
        } else if (strcmp(command, "go") == 0) {
            make_move(parse_time_left(line));
        } else if (strcmp(command, "quit") == 0) {
            break;
        }
        /* Without this, an answer would wait in a buffer and come too late. */
        fflush(stdout);
    }
    return 0;
}
