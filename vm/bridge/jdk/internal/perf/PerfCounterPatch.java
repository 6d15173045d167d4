package jdk.internal.perf;

/** The JDK keeps counters where monitoring tools can read them. Here nothing does. */
final class PerfCounterPatch {
    static void classInit() {}

    static void init(PerfCounter self, String name, int type) {}

    static long get(PerfCounter self) {
        return 0;
    }

    static void set(PerfCounter self, long value) {}

    static void add(PerfCounter self, long value) {}
}
