// Crashes: the arrays are 101x101, but a 100x100 map with open ground around it needs 102x102.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Scanner;

public class SmallArray {
    private static final int SIZE = 101, INF = 100_000;
    private static final int[] DY = {1, -1, 0, 0}, DX = {0, 0, 1, -1};
    private static final char[][] board = new char[SIZE][SIZE];
    private static final int[][][] cost = new int[3][SIZE][SIZE];
    private static int h, w;

    private static void zeroOneBfs(int startY, int startX, int[][] doors) {
        for (int[] row : doors) Arrays.fill(row, INF);
        doors[startY][startX] = 0;
        Deque<int[]> deque = new ArrayDeque<>();
        deque.push(new int[] {startY, startX});
        while (!deque.isEmpty()) {
            int[] at = deque.pop();
            for (int i = 0; i < 4; i++) {
                int y = at[0] + DY[i], x = at[1] + DX[i];
                if (y < 0 || y > h + 1 || x < 0 || x > w + 1) continue;
                if (board[y][x] == '*' || doors[y][x] < INF) continue;
                boolean door = board[y][x] == '#';
                doors[y][x] = doors[at[0]][at[1]] + (door ? 1 : 0);
                if (door) deque.addLast(new int[] {y, x});
                else deque.addFirst(new int[] {y, x});
            }
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int tests = input.nextInt();
        for (int test = 0; test < tests; test++) {
            h = input.nextInt();
            w = input.nextInt();
            for (int y = 0; y <= h + 1; y++) {
                String line = y == 0 || y == h + 1 ? ".".repeat(w + 2) : "." + input.next() + ".";
                for (int x = 0; x <= w + 1; x++) board[y][x] = line.charAt(x);
            }
            int searches = 0;
            zeroOneBfs(0, 0, cost[searches++]);
            for (int y = 1; y <= h; y++) {
                for (int x = 1; x <= w; x++) {
                    if (board[y][x] == '$') zeroOneBfs(y, x, cost[searches++]);
                }
            }
            int answer = INF;
            for (int y = 0; y <= h + 1; y++) {
                for (int x = 0; x <= w + 1; x++) {
                    int sum = cost[0][y][x] + cost[1][y][x] + cost[2][y][x];
                    answer = Math.min(answer, board[y][x] == '#' ? sum - 2 : sum);
                }
            }
            System.out.println(answer);
        }
    }
}
