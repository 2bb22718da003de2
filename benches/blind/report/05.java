import java.util.*;

public class Main {
    static final int LIMIT = 999;
    static int products;
    static List<String> names = new ArrayList<>();
    static List<List<int[]>> options = new ArrayList<>();
    static Set<String> visited = new HashSet<>();

    static void split(String rest, int[] row, int col, List<int[]> into) {
        if (col == products) {
            row[col] = Arrays.stream(row, 0, col).sum();
            if (rest.equals(String.valueOf(row[col]))) into.add(row.clone());
            return;
        }
        for (int len = 1; len <= 3 && len < rest.length(); len++) {
            if (len > 1 && rest.charAt(0) == '0') break;
            row[col] = Integer.parseInt(rest.substring(0, len));
            if (row[col] < LIMIT) split(rest.substring(len), row, col + 1, into);
        }
    }

    static String format(String label, int[] row, String gap) {
        StringBuilder text = new StringBuilder(label);
        for (int x : row) text.append(gap).append(x);
        return text.toString();
    }

    static String choose(int seller, int[] sums, String footer) {
        if (seller == names.size()) {
            return format("TP", sums, "").equals(footer) ? format("TP", sums, " ") : null;
        }
        if (!visited.add(seller + Arrays.toString(sums))) return null;
        for (int[] row : options.get(seller)) {
            if (seller == names.size() - 1
                    && !footer.startsWith("TP" + (sums[0] + row[0]) + (sums[1] + row[1]))) continue;
            int[] next = sums.clone();
            for (int i = 0; i <= products; i++) next[i] += row[i];
            String below = choose(seller + 1, next, footer);
            if (below != null) return format(names.get(seller), row, " ") + "\n" + below;
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int reports = sc.nextInt();
        for (int r = 0; r < reports; r++) {
            String header = sc.next();
            products = (header.length() - "Totals".length()) / 2;
            names.clear();
            options.clear();
            visited.clear();
            String line = sc.next();
            while (!line.startsWith("TP")) {
                String name = line.replaceAll("[0-9]", "");
                List<int[]> rows = new ArrayList<>();
                split(line.substring(name.length()), new int[products + 1], 0, rows);
                names.add(name);
                options.add(rows);
                line = sc.next();
            }
            System.out.println(header.replaceAll("([0-9])", "$1 "));
            System.out.println(choose(0, new int[products + 1], line));
        }
    }
}
