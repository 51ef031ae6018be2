// Bellman-Ford. A hole has its fall as its only edge, and the exit has none.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

public class Solution {
    static final long UNREACHED = Long.MAX_VALUE;
    static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    static String solve(int cells, List<int[]> edges) {
        long[] time = new long[cells];
        Arrays.fill(time, 1, cells, UNREACHED);
        for (int round = 0; round < cells; round++) {
            boolean changed = false;
            for (int[] edge : edges) {
                int from = edge[0], to = edge[1], seconds = edge[2];
                if (time[from] != UNREACHED && time[from] + seconds < time[to]) {
                    time[to] = time[from] + seconds;
                    changed = true;
                }
            }
            if (!changed) {
                return time[cells - 1] == UNREACHED ? "Impossible" : Long.toString(time[cells - 1]);
            }
        }
        return "Never";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            int width = in.nextInt(), height = in.nextInt();
            if (width == 0) break;
            boolean[] stone = new boolean[width * height];
            for (int left = in.nextInt(); left > 0; left--) {
                stone[in.nextInt() + in.nextInt() * width] = true;
            }
            boolean[] hole = new boolean[width * height];
            List<int[]> edges = new ArrayList<>();
            for (int left = in.nextInt(); left > 0; left--) {
                int from = in.nextInt() + in.nextInt() * width;
                int to = in.nextInt() + in.nextInt() * width;
                hole[from] = true;
                edges.add(new int[] {from, to, in.nextInt()});
            }
            int exit = width * height - 1;
            for (int cell = 0; cell < exit; cell++) {
                if (hole[cell]) continue;
                for (int[] step : STEPS) {
                    int x = cell % width + step[0], y = cell / width + step[1];
                    if (x < 0 || x >= width || y < 0 || y >= height) continue;
                    if (!stone[x + y * width]) edges.add(new int[] {cell, x + y * width, 1});
                }
            }
            System.out.println(solve(width * height, edges));
        }
    }
}
