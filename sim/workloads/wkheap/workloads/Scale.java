package wkheap.workloads;

/** The one argument that every workload takes: how many times its default amount of work to do. */
final class Scale {
    private static final int LARGEST = 100000;

    private Scale() {}

    static int of(String[] args) {
        if (args.length == 0) {
            return 1;
        }
        int scale;
        try {
            scale = Integer.parseInt(args[0].trim());
        } catch (NumberFormatException e) {
            scale = 0;
        }
        if (args.length > 1 || scale < 1 || scale > LARGEST) {
            System.err.println("a workload takes one argument, its scale: a whole number from 1 to " + LARGEST);
            System.exit(2);
        }
        return scale;
    }
}
