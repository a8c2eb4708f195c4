/* An Ataxx engine for botcade: it plays the move that wins the most stones. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char board[49], me; /* a7, b7, ... g1: x, o, - for blocked or . for free */

int away(int a, int b) {
    int files = abs(a % 7 - b % 7), ranks = abs(a / 7 - b / 7);
    return files > ranks ? files : ranks;
}

void make_move(void) {
    char best[8] = "0000", rival = me == 'x' ? 'o' : 'x';
    int best_gain = -1;
    for (int to = 0; to < 49; to++)
        for (int from = 0; from < 49; from++) {
            if (board[to] != '.' || board[from] != me || away(from, to) > 2) continue;
            int copy = away(from, to) == 1, gain = copy;
            for (int cell = 0; cell < 49; cell++) gain += 2 * (board[cell] == rival && away(cell, to) == 1);
            if (gain <= best_gain) continue;
            char jump[] = {(char)('a' + from % 7), (char)('7' - from / 7), (char)('a' + to % 7), (char)('7' - to / 7), 0};
            strcpy(best, copy ? jump + 2 : jump);
            best_gain = gain;
        }
    printf("bestmove %s\n", best);
}

int main(void) {
    char line[512], fen[64];
    while (fgets(line, sizeof line, stdin) && strncmp(line, "quit", 4) != 0) {
        if (strcmp(line, "uai\n") == 0) puts("id name {{.Name}}\nuaiok");
        if (strcmp(line, "isready\n") == 0) puts("readyok");
        if (sscanf(line, "position fen %63s %c", fen, &me) == 2) {
            memset(board, '.', sizeof board);
            for (int i = 0, cell = 0; fen[i] && cell < 49; i++)
                if (fen[i] >= '1' && fen[i] <= '7') cell += fen[i] - '0';
                else if (fen[i] != '/') board[cell++] = fen[i];
        }
        if (strncmp(line, "go", 2) == 0) make_move(); /* the rest of this line has the clocks */
        fflush(stdout);
    }
    return 0;
}
