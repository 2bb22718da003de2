import java.io.*;
import java.util.*;

public class Main {
    static long[] born = new long[101];
    static long[] eaten = new long[101];
    static StreamTokenizer in;

    static long nextLong() throws IOException {
        in.nextToken();
        return (long) in.nval;
    }

    static long remaining(int species) {
        return born[species] - eaten[species];
    }

    public static void main(String[] args) throws IOException {
        in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        StringBuilder sb = new StringBuilder();
        int dataSets = (int) nextLong();
        for (int d = 1; d <= dataSets; d++) {
            int n = (int) nextLong();
            for (int i = 1; i <= n; i++) {
                born[i] = nextLong();
                long[] diet = new long[i];
                for (int j = 1; j < i; j++) {
                    diet[j] = nextLong();
                    if (diet[j] != 0) {
                        born[i] = Math.min(born[i], remaining(j) / diet[j]);
                    }
                }
                for (int j = 1; j < i; j++) {
                    eaten[j] += born[i] * diet[j];
                }
            }
            sb.append("Data Set ").append(d).append(":\n");
            for (int i = 1; i <= n; i++) {
                sb.append(remaining(i)).append("\n");
            }
            sb.append("\n");
        }
        System.out.print(sb);
    }
}
