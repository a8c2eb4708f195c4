// A Pacman bot for botcade. It walks to the nearest fruit.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

// A cell is (x, y), where x runs down and y runs right.
class Main {
    static final char FLOOR = '.';
    static final String[] DIRECTIONS = {"up", "down", "left", "right"};
    static final int[] STEP_X = {-1, 1, 0, 0};
    static final int[] STEP_Y = {0, 0, -1, 1};

    static final Scanner in = new Scanner(System.in);
    static int height;
    static int width;
    static int players;
    static String[] maze;

    // Returns the first step of a shortest way to any target. It searches outward, nearest cells first.
    static String firstStep(int startX, int startY, boolean[][] targets) {
        // For each cell that has been reached, this has the first step of the way there.
        String[][] firstStepTo = new String[height][width];
        firstStepTo[startX][startY] = "stay";
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startX, startY});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int x = cell[0];
            int y = cell[1];
            boolean isStart = x == startX && y == startY;
            if (!isStart && targets[x][y]) {
                // What goes to standard error is debug text. This line lights the cell in the window.
                System.err.println("@mark " + x + " " + y);
                return firstStepTo[x][y];
            }
            for (int i = 0; i < DIRECTIONS.length; i++) {
                // A step over one border comes back in at the opposite one.
                int nextX = Math.floorMod(x + STEP_X[i], height);
                int nextY = Math.floorMod(y + STEP_Y[i], width);
                if (firstStepTo[nextX][nextY] == null && maze[nextX].charAt(nextY) == FLOOR) {
                    firstStepTo[nextX][nextY] = isStart ? DIRECTIONS[i] : firstStepTo[x][y];
                    queue.add(new int[] {nextX, nextY});
                }
            }
        }
        return "stay";
    }

    static int[] readNumbers() {
        String[] words = in.nextLine().split(" ");
        int[] numbers = new int[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = Integer.parseInt(words[i]);
        }
        return numbers;
    }

    // Reads a line that has a count, and then the x and y of that many cells.
    static void markCells(boolean[][] marked) {
        int[] numbers = readNumbers();
        for (int i = 1; i < numbers.length; i += 2) {
            marked[numbers[i]][numbers[i + 1]] = true;
        }
    }

    static void readSetup() {
        in.nextLine(); // The first line is "pacman 1".
        int[] settings = readNumbers(); // After these three come the number of ticks and your own seed.
        height = settings[0];
        width = settings[1];
        players = settings[2];
        maze = new String[height];
        for (int x = 0; x < height; x++) {
            maze[x] = in.nextLine();
        }
    }

    static String playTurn() {
        in.nextLine(); // The first line is "turn TICK".
        // Each pacman has x, y, score, moving, powerup, speedup, ghost and no_dead. You are the first.
        int[][] pacmen = new int[players][];
        for (int i = 0; i < players; i++) {
            pacmen[i] = readNumbers();
        }
        boolean[][] fruit = new boolean[height][width];
        boolean[][] powerUps = new boolean[height][width];
        markCells(fruit); // apples
        markCells(fruit); // pineapples
        markCells(powerUps); // boots
        markCells(powerUps); // cloaks
        markCells(powerUps); // stars
        int[] me = pacmen[0];
        return firstStep(me[0], me[1], fruit);
    }

    public static void main(String[] args) {
        readSetup();
        while (in.hasNextLine()) {
            System.out.println(playTurn());
        }
    }
}
