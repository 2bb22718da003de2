import java.io.*;
import java.util.*;

public class Main {
    static boolean produces(List<Integer> p, Map<List<Integer>, Integer> rows) {
        Map<List<Integer>, Integer> used = new HashMap<>();
        for (int v : p) {
            List<Integer> r = new ArrayList<>();
            for (int x : p) {
                if (x != v) r.add(x > v ? x - 1 : x);
            }
            if (used.merge(r, 1, Integer::sum) > rows.getOrDefault(r, 0)) return false;
        }
        return true;
    }

    static void solve(int n, List<List<Integer>> all) {
        Map<List<Integer>, Integer> rows = new HashMap<>();
        for (List<Integer> r : all) rows.merge(r, 1, Integer::sum);
        int a = all.get(0).indexOf(n - 1), b = all.get(1).indexOf(n - 1);
        for (List<Integer> base : all) {
            for (int place : new int[] {a, a + 1, b, b + 1}) {
                List<Integer> p = new ArrayList<>(base);
                p.add(place, n);
                if (produces(p, rows)) {
                    StringJoiner line = new StringJoiner(" ");
                    for (int x : p) line.add(String.valueOf(x));
                    System.out.println(line);
                    break;
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        while (cases-- > 0) {
            int n = Integer.parseInt(in.readLine().trim());
            List<List<Integer>> all = new ArrayList<>();
            for (int i = 0; i < n; i++) {
                StringTokenizer st = new StringTokenizer(in.readLine());
                List<Integer> r = new ArrayList<>();
                while (st.hasMoreTokens()) r.add(Integer.parseInt(st.nextToken()));
                all.add(r);
            }
            solve(n, all);
        }
    }
}
