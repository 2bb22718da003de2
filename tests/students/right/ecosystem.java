import java.util.*;

public class Main {
    static long canFeed(long[] stock, long[] menu, long hungry) {
        long result = hungry;
        for (int j = 0; j < menu.length; j++) {
            if (menu[j] != 0) {
                result = Math.min(result, stock[j] / menu[j]);
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int sets = in.nextInt();
        for (int s = 1; s <= sets; s++) {
            int n = in.nextInt();
            long[] stock = new long[n];
            for (int i = 0; i < n; i++) {
                long hungry = in.nextLong();
                long[] menu = new long[i];
                for (int j = 0; j < i; j++) menu[j] = in.nextLong();
                long fed = canFeed(stock, menu, hungry);
                for (int j = 0; j < i; j++) stock[j] -= fed * menu[j];
                stock[i] = fed;
            }
            System.out.println("Data Set " + s + ":");
            for (long left : stock) System.out.println(left);
            System.out.println();
        }
    }
}
