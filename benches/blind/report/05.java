import java.util.*;

public class Main {
    static int products;
    static String footer;
    static List<List<int[]>> choices = new ArrayList<>();
    static Set<String> visited = new HashSet<>();
    static int[][] chosen = new int[5][];

    static void parse(String s, int k, int[] row, List<int[]> out) {
        if (k == products) {
            row[k] = Arrays.stream(row, 0, k).sum();
            if (s.equals("" + row[k])) out.add(row.clone());
            return;
        }
        for (int len = 1; len < 3 && len < s.length(); len++) {
            if (len > 1 && s.charAt(0) == '0') return;
            row[k] = Integer.parseInt(s.substring(0, len));
            parse(s.substring(len), k + 1, row, out);
        }
    }

    static boolean search(int i, int[] sums) {
        if (i == choices.size()) {
            StringBuilder b = new StringBuilder("TP");
            for (int v : sums) b.append(v);
            chosen[i] = sums;
            return footer.contentEquals(b);
        }
        if (!visited.add(i + Arrays.toString(sums))) return false;
        for (int[] row : choices.get(i)) {
            int[] next = sums.clone();
            for (int j = 0; j <= products; j++) next[j] += row[j];
            chosen[i] = row;
            if (search(i + 1, next)) return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int t = sc.nextInt(); t > 0; t--) {
            String header = sc.next();
            products = (header.length() - 6) / 2;
            choices.clear();
            visited.clear();
            List<String> names = new ArrayList<>();
            while (!(footer = sc.next()).startsWith("TP")) {
                names.add(footer.replaceAll("\\d", ""));
                List<int[]> out = new ArrayList<>();
                parse(footer.replaceAll("\\D", ""), 0, new int[products + 1], out);
                choices.add(out);
            }
            names.add("TP");
            search(0, new int[products + 1]);
            System.out.println(header.replaceAll("(\\d)", "$1 "));
            for (int i = 0; i < names.size(); i++) {
                StringBuilder b = new StringBuilder(names.get(i));
                for (int v : chosen[i]) b.append(' ').append(v);
                System.out.println(b);
            }
        }
    }
}
