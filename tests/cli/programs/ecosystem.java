// Solves Ecosystem, as an editor leaves it: in a package, and with no public class Main.
package week.one;

import java.io.*;

class Reader {
    static StreamTokenizer tokens = new StreamTokenizer(new BufferedInputStream(System.in));

    static long next() throws IOException {
        tokens.nextToken();
        return (long) tokens.nval;
    }
}

public final class FoodChain {
    public static void main(String[] arguments) throws IOException {
        StringBuilder out = new StringBuilder();
        for (long number = 1, cases = Reader.next(); number <= cases; number++) {
            long[] alive = new long[(int) Reader.next()], need = new long[alive.length];
            for (int eater = 0; eater < alive.length; eater++) {
                alive[eater] = Reader.next();
                for (int prey = 0; prey < eater; prey++) {
                    need[prey] = Reader.next();
                    if (need[prey] > 0) alive[eater] = Math.min(alive[eater], alive[prey] / need[prey]);
                }
                for (int prey = 0; prey < eater; prey++) alive[prey] -= alive[eater] * need[prey];
            }
            out.append("Data Set " + number + ":\n");
            for (long count : alive) out.append(count + "\n");
            out.append("\n");
        }
        System.out.print(out);
    }
}
