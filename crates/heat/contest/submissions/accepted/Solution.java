// Breadth-first search over cell and discomfort, a second at a time. Waiting is a move.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Solution {
    static final int MAX_DISCOMFORT = 99;
    static final int[] ROW_STEP = {0, 0, 0, 1, -1};
    static final int[] COL_STEP = {0, 1, -1, 0, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        int cooling = in.nextInt(), heating = in.nextInt();
        String[] map = new String[rows];
        boolean[][][] seen = new boolean[rows][cols][MAX_DISCOMFORT + 1];
        List<int[]> current = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            map[row] = in.next();
            int col = map[row].indexOf('S');
            if (col >= 0) {
                seen[row][col][0] = true;
                current.add(new int[] {row, col, 0});
            }
        }

        for (int second = 1; !current.isEmpty(); second++) {
            List<int[]> next = new ArrayList<>();
            for (int[] state : current) {
                for (int move = 0; move < 5; move++) {
                    int row = state[0] + ROW_STEP[move], col = state[1] + COL_STEP[move];
                    if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
                    char cell = map[row].charAt(col);
                    if (cell == '#') continue;
                    int change = cell == 'S' || cell == 'H' ? -cooling : heating;
                    int discomfort = Math.max(0, state[2] + change);
                    if (discomfort > MAX_DISCOMFORT || seen[row][col][discomfort]) continue;
                    if (cell == 'E') {
                        System.out.println(second);
                        return;
                    }
                    seen[row][col][discomfort] = true;
                    next.add(new int[] {row, col, discomfort});
                }
            }
            current = next;
        }
        System.out.println(-1);
    }
}
