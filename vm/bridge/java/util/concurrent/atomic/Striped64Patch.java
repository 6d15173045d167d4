package java.util.concurrent.atomic;

import java.util.concurrent.ThreadLocalRandom;
import wkheap.ThreadExtras;

final class Striped64Patch {
    static int getProbe() {
        return ThreadExtras.of(Thread.currentThread()).probe;
    }

    static int advanceProbe(int probe) {
        int next = ThreadLocalRandom.current().nextInt(1, Integer.MAX_VALUE);
        return ThreadExtras.of(Thread.currentThread()).probe = next;
    }
}
