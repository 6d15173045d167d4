/** Small behaviours for the command's tests, chosen by the first argument. */
public class Probe {
    public static void main(String[] args) throws Exception {
        String mode = args.length == 0 ? "hello" : args[0];
        if (mode.equals("hello")) {
            System.out.println("hello");
            System.err.print("aside");
        } else if (mode.equals("args")) {
            for (String arg : args) System.out.println(arg);
        } else if (mode.equals("cat")) {
            for (int b; (b = System.in.read()) >= 0; ) System.out.write(b);
            System.out.flush();
        } else if (mode.equals("throw")) {
            throw new IllegalStateException("on purpose");
        } else if (mode.equals("exit")) {
            System.exit(7);
        } else if (mode.equals("forever")) {
            while (true) System.out.println("again");
        } else if (mode.equals("spin")) {
            System.out.println("spinning");
            while (true) {}
        } else if (mode.equals("hold")) {
            System.out.println(hold(Integer.parseInt(args[1])));
        } else if (mode.equals("cope")) {
            try {
                System.out.println(hold(Integer.parseInt(args[1])));
            } catch (OutOfMemoryError e) {
                System.out.println("gave up");
            }
        } else if (mode.equals("hush")) {
            try {
                hold(Integer.parseInt(args[1]));
            } catch (OutOfMemoryError e) {
                return;
            }
        } else if (mode.equals("worker")) {
            work(() -> hold(Integer.parseInt(args[1])));
        } else if (mode.equals("fussy")) {
            work(() -> {
                if (Runtime.getRuntime().totalMemory() < 20 * 1024) throw new IllegalStateException("cramped");
            });
        } else if (mode.equals("handled")) {
            Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> System.exit(0));
            work(() -> hold(-1));
        }
    }

    static void work(Runnable job) throws InterruptedException {
        Thread worker = new Thread(job);
        worker.start();
        worker.join();
    }

    /** Keeps this many KiB of arrays alive, headers included. They are nearly all zeros. */
    static int hold(int kib) {
        int[][] blocks = new int[kib][];
        for (int i = 0; i < kib; i++) {
            blocks[i] = new int[252];
            blocks[i][7] = i;
        }
        int sum = 0;
        for (int[] block : blocks) sum += block[7];
        return sum;
    }
}
