import java.io.*;

public class Main {
    static StreamTokenizer st;

    static long nextLong() throws IOException {
        st.nextToken();
        return (long) st.nval;
    }

    public static void main(String[] args) throws IOException {
        st = new StreamTokenizer(new BufferedInputStream(System.in));
        StringBuilder sb = new StringBuilder();
        long sets = nextLong();
        for (int d = 1; d <= sets; d++) {
            int n = (int) nextLong();
            long[] population = new long[n];
            for (int i = 0; i < n; i++) {
                population[i] = nextLong();
                long eaters = population[i];
                long[] diet = new long[i];
                for (int j = 0; j < i; j++) {
                    diet[j] = nextLong();
                    if (diet[j] > 0) {
                        eaters = Math.min(eaters, population[j] / diet[j]);
                    }
                }
                for (int j = 0; j < i; j++) {
                    population[j] -= eaters * diet[j];
                }
            }
            sb.append("Data Set ").append(d).append(":\n");
            for (long p : population) {
                sb.append(p).append('\n');
            }
            sb.append('\n');
        }
        System.out.print(sb);
    }
}
