// Wrong: the three searches use a plain queue and a visited flag, so a cell keeps the door count of
// the way with the fewest steps, not the fewest doors.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Scanner;

public class PlainQueue {
    static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static char[][] map;
    static int[][] total;
    static boolean[][] visited;

    /** Adds the doors between the start and each cell to that cell's total. */
    static void search(int startRow, int startCol) {
        visited = new boolean[map.length][map[0].length];
        visited[startRow][startCol] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startCol, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int row = front[0], col = front[1], doors = front[2];
            total[row][col] += doors;
            for (int[] direction : DIRECTIONS) {
                int r = row + direction[0], c = col + direction[1];
                if (r < 0 || r >= map.length || c < 0 || c >= map[0].length) continue;
                if (map[r][c] == '*' || visited[r][c]) continue;
                visited[r][c] = true;
                queue.add(new int[] {r, c, map[r][c] == '#' ? doors + 1 : doors});
            }
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int cases = scanner.nextInt();
        while (cases-- > 0) {
            int h = scanner.nextInt(), w = scanner.nextInt();
            map = new char[h + 2][w + 2];
            total = new int[h + 2][w + 2];
            for (char[] row : map) Arrays.fill(row, '.');
            for (int r = 1; r <= h; r++) scanner.next().getChars(0, w, map[r], 1);
            for (int r = 1; r <= h; r++) {
                for (int c = 1; c <= w; c++) {
                    if (map[r][c] == '$') search(r, c);
                }
            }
            search(0, 0);
            int best = Integer.MAX_VALUE;
            for (int r = 0; r < h + 2; r++) {
                for (int c = 0; c < w + 2; c++) {
                    if (!visited[r][c]) continue;
                    best = Math.min(best, map[r][c] == '#' ? total[r][c] - 2 : total[r][c]);
                }
            }
            System.out.println(best);
        }
    }
}
