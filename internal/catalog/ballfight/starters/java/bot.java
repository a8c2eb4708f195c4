// A BallFight bot for botcade. It is started anew for each move.
// It pops the largest group, and never rotates the board. Would rotating help?
import java.util.Scanner;

class Main {
    static final int EMPTY = 0;

    // board[x][y] is the type of a ball, or EMPTY. (0, 0) is the bottom left.
    static int[][] readBoard() {
        Scanner in = new Scanner(System.in);
        String[] size = in.next().split("x"); // The first line is COLUMNSxROWS.
        int columns = Integer.parseInt(size[0]);
        int rows = Integer.parseInt(size[1]);
        int[][] board = new int[columns][rows];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                board[x][y] = in.nextInt();
            }
        }
        return board;
    }

    // Removes the touching balls of one type, starting at a cell, and counts them.
    // Removing them keeps any ball from being counted twice.
    static int removeGroup(int[][] board, int x, int y, int ball) {
        boolean onBoard = x >= 0 && x < board.length && y >= 0 && y < board[0].length;
        if (!onBoard || ball == EMPTY || board[x][y] != ball) {
            return 0;
        }
        board[x][y] = EMPTY;
        int size = 1;
        size += removeGroup(board, x - 1, y, ball);
        size += removeGroup(board, x + 1, y, ball);
        size += removeGroup(board, x, y - 1, ball);
        size += removeGroup(board, x, y + 1, ball);
        return size;
    }

    public static void main(String[] args) {
        int[][] board = readBoard();
        int bestSize = 0;
        int bestX = 0;
        int bestY = 0;
        for (int y = 0; y < board[0].length; y++) {
            for (int x = 0; x < board.length; x++) {
                int size = removeGroup(board, x, y, board[x][y]);
                if (size > bestSize) {
                    bestSize = size;
                    bestX = x;
                    bestY = y;
                }
            }
        }
        // What goes to standard error is debug text, which shows in replays.
        System.err.println("a group of " + bestSize);
        // With l or r in place of the n, the board turns left or right before the shot.
        System.out.println("n" + bestX + "x" + bestY);
    }
}
