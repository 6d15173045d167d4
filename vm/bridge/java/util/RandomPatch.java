package java.util;

final class RandomPatch {
    /** For the Random that wraps another generator, and so has no state of its own. */
    static void init(Random self, Void unused) {}
}
