// An Ataxx engine for botcade. It plays the move that gains the most stones.
import java.util.Scanner;

// A board is a string of 49 cells, from a7, b7, ... to g1.
// Each is 'x' or 'o' for a stone, '-' if it is blocked, or FREE.
class Main {
    static final int SIDE = 7;
    static final char FREE = '.';
    static final String PASS = "0000";
    // The time left, in milliseconds, if "go" names no time.
    static final long PLENTY_OF_TIME = 180_000;

    // Counts the steps between two cells. A diagonal step is one, like any other.
    static int distance(int a, int b) {
        return Math.max(Math.abs(a % SIDE - b % SIDE), Math.abs(a / SIDE - b / SIDE));
    }

    static String cellName(int cell) {
        return "" + "abcdefg".charAt(cell % SIDE) + (SIDE - cell / SIDE);
    }

    // Counts the rival's stones next to a cell. They become ours if we move there.
    static int countFlips(String board, int cell, char me) {
        char rival = me == 'x' ? 'o' : 'x';
        int flips = 0;
        for (int other = 0; other < board.length(); other++) {
            if (board.charAt(other) == rival && distance(other, cell) == 1) {
                flips++;
            }
        }
        return flips;
    }

    // timeLeft is in milliseconds. This bot is quick enough to ignore it, but a search must not.
    static String chooseMove(String board, char me, long timeLeft) {
        String bestMove = PASS;
        int bestGain = -1;
        for (int target = 0; target < board.length(); target++) {
            for (int source = 0; source < board.length(); source++) {
                if (board.charAt(target) != FREE || board.charAt(source) != me || distance(source, target) > 2) {
                    continue;
                }
                // Each flip counts twice: we get a stone, and the rival loses one.
                int gain = 2 * countFlips(board, target, me);
                String move = cellName(source) + cellName(target);
                if (distance(source, target) == 1) {
                    // A single step makes a new stone, and is written without its source.
                    gain++;
                    move = cellName(target);
                }
                if (gain > bestGain) {
                    bestMove = move;
                    bestGain = gain;
                }
            }
        }
        return bestMove;
    }

    // Reads a board such as "x5o/7/7/7/7/7/o5x". A digit is that many free cells.
    static String parseBoard(String text) {
        String board = "";
        for (char symbol : text.toCharArray()) {
            if (Character.isDigit(symbol)) {
                board += String.valueOf(FREE).repeat(symbol - '0');
            } else if (symbol != '/') {
                board += symbol;
            }
        }
        return board;
    }

    // Reads our time from a line such as "go btime 900 wtime 800" or "go movetime 100". x is black.
    static long parseTimeLeft(String[] words, char me) {
        String myClock = me == 'x' ? "btime" : "wtime";
        for (int i = 0; i + 1 < words.length; i++) {
            if (words[i].equals(myClock) || words[i].equals("movetime")) {
                return Long.parseLong(words[i + 1]);
            }
        }
        return PLENTY_OF_TIME;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String board = "";
        char me = 'x';
        while (in.hasNextLine()) {
            String[] words = in.nextLine().split(" ");
            if (words[0].equals("uai")) {
                System.out.println("id name {{.Name}}");
                System.out.println("uaiok");
            } else if (words[0].equals("isready")) {
                System.out.println("readyok");
            } else if (words[0].equals("position") && words[1].equals("fen")) {
                board = parseBoard(words[2]);
                me = words[3].charAt(0);
            } else if (words[0].equals("go")) {
                long timeLeft = parseTimeLeft(words, me);
                System.out.println("bestmove " + chooseMove(board, me, timeLeft));
            } else if (words[0].equals("quit")) {
                return;
            }
        }
    }
}
