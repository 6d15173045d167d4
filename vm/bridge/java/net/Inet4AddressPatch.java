package java.net;

final class Inet4AddressPatch {
    /** The JDK's native of this name prepares its C code. */
    static void init() {}
}
