import java.io.InputStream;

/** Prints what its first argument names, so that its output shows which input a run saw. */
public class Job {
    public static void main(String[] args) throws Exception {
        if (args[0].equals("stdin")) {
            copy(System.in);
        } else if (args[0].equals("resource")) {
            InputStream in = Job.class.getResourceAsStream(args[1]);
            if (in != null) copy(in);
        } else if (args[0].equals("hold")) {
            int[][] blocks = new int[Integer.parseInt(args[1])][];
            for (int i = 0; i < 3 * blocks.length; i++) blocks[i % blocks.length] = new int[252];
        } else if (args[0].equals("stall")) {
            while (Runtime.getRuntime().totalMemory() > Integer.parseInt(args[1])) {}
        } else if (args[0].equals("sine")) {
            System.out.print(Math.sin(args.length));
        } else if (args[0].equals("root")) {
            System.out.print(Math.sqrt(args.length));
        } else if (args[0].equals("link")) {
            new Part();
        }
    }

    static void copy(InputStream in) throws Exception {
        for (int b; (b = in.read()) >= 0; ) System.out.write(b);
        System.out.flush();
    }
}

class Part {}
