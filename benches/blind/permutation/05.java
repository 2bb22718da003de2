import java.io.*;
import java.util.*;

public class Main {
    private static StreamTokenizer tokens =
            new StreamTokenizer(new BufferedInputStream(System.in));

    private static int readInt() throws IOException {
        tokens.nextToken();
        return (int) tokens.nval;
    }

    private static boolean produces(int[] perm, Map<List<Integer>, Integer> counts) {
        Map<List<Integer>, Integer> made = new HashMap<>();
        for (int i = perm.length - 1; i >= 0; i--) {
            List<Integer> row = new ArrayList<>();
            for (int value : perm) {
                if (value != perm[i]) {
                    row.add(value > perm[i] ? value - 1 : value);
                }
            }
            if (made.merge(row, 1, Integer::sum) > counts.getOrDefault(row, 0)) {
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        int tests = readInt();
        while (tests-- > 0) {
            int n = readInt();
            Map<List<Integer>, Integer> counts = new LinkedHashMap<>();
            Set<Integer> starts = new TreeSet<>();
            for (int i = 0; i < n; i++) {
                List<Integer> row = new ArrayList<>();
                for (int j = 1; j < n; j++) {
                    row.add(readInt());
                }
                counts.merge(row, 1, Integer::sum);
                starts.add(row.get(0));
                starts.add(row.get(0) + 1);
            }
            for (int start : starts) {
                for (List<Integer> row : counts.keySet()) {
                    int[] perm = new int[n];
                    perm[0] = start;
                    for (int j = 1; j < n; j++) {
                        int value = row.get(j - 1);
                        perm[j] = value < start ? value : value + 1;
                    }
                    if (produces(perm, counts)) {
                        StringJoiner line = new StringJoiner(" ");
                        for (int value : perm) {
                            line.add(Integer.toString(value));
                        }
                        System.out.println(line);
                        break;
                    }
                }
            }
        }
    }
}
