// Solves Permutation by the method of slow.c.
import java.util.*;
import java.util.stream.*;

public class Slow {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int n = in.nextInt();
            int[][] rows = new int[n][n - 1];
            for (int[] row : rows) Arrays.setAll(row, index -> in.nextInt());
            Arrays.sort(rows, Arrays::compare);
            for (int choice = 0; ; choice++) {
                int value = choice / n + 1, place = choice % n;
                int[] p = new int[n];
                for (int i = 0; i < n - 1; i++) p[i < place ? i : i + 1] = rows[0][i] + (rows[0][i] < value ? 0 : 1);
                p[place] = value;
                int[][] made = new int[n][n - 1];
                for (int gone = 0; gone < n; gone++)
                    for (int i = 0; i < n; i++)
                        if (i != gone) made[gone][i < gone ? i : i - 1] = p[i] - (p[i] > p[gone] ? 1 : 0);
                Arrays.sort(made, Arrays::compare);
                if (!Arrays.deepEquals(made, rows)) continue;
                System.out.println(Arrays.stream(p).mapToObj(String::valueOf).collect(Collectors.joining(" ")));
                break;
            }
        }
    }
}
