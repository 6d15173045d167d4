import java.io.*;
import java.util.*;

public class Contest implements Runnable {
    public static void main(String[] args) {
        new Thread(null, new Contest(), "solver", 1 << 26).start();
    }

    public void run() {
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            StringTokenizer words = new StringTokenizer(in.readLine());
            int limit = 40 * Integer.parseInt(words.nextToken());
            BitSet composite = new BitSet();
            TreeSet<Integer> primes = new TreeSet<>();
            for (int n = 2; n < limit; n = composite.nextClearBit(n + 1)) {
                primes.add(n);
                for (int m = n * n; m < limit; m += n) composite.set(m);
            }
            out.println(primes.floor(100) + " " + primes.tailSet(90) + " " + Long.toBinaryString(limit));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
