// Three 0-1 breadth-first searches, from outside and from each prisoner, add up the doors to every
// cell. The best meeting cell gives the answer; a door there is counted once, not three times.
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

public class Solution {
    static final int UNREACHED = 1_000_000;

    static int[] doorsFrom(int start, char[] plan, int width) {
        int[] doors = new int[plan.length];
        Arrays.fill(doors, UNREACHED);
        doors[start] = 0;
        int[] steps = {-1, 1, -width, width};
        ArrayDeque<Integer> deque = new ArrayDeque<>();
        deque.add(start);
        while (!deque.isEmpty()) {
            int cell = deque.pollFirst();
            for (int step : steps) {
                int next = cell + step;
                if (plan[next] == '*' || doors[next] != UNREACHED) continue;
                if (plan[next] == '#') {
                    doors[next] = doors[cell] + 1;
                    deque.addLast(next);
                } else {
                    doors[next] = doors[cell];
                    deque.addFirst(next);
                }
            }
        }
        return doors;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int rows = in.nextInt(), cols = in.nextInt();
            // The map in one line, inside a ring of open ground, inside a ring of wall.
            int width = cols + 4;
            String wall = "*".repeat(width), ground = "*" + ".".repeat(cols + 2) + "*";
            StringBuilder text = new StringBuilder(wall + ground);
            for (int row = 0; row < rows; row++) text.append("*.").append(in.next()).append(".*");
            char[] plan = text.append(ground).append(wall).toString().toCharArray();

            int[] outside = doorsFrom(text.indexOf("."), plan, width);
            int[] first = doorsFrom(text.indexOf("$"), plan, width);
            int[] second = doorsFrom(text.lastIndexOf("$"), plan, width);
            int fewest = UNREACHED;
            for (int cell = 0; cell < plan.length; cell++) {
                int repeats = plan[cell] == '#' ? 2 : 0;
                fewest = Math.min(fewest, outside[cell] + first[cell] + second[cell] - repeats);
            }
            System.out.println(fewest);
        }
    }
}
