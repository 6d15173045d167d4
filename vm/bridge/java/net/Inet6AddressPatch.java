package java.net;

final class Inet6AddressPatch {
    /** The JDK's native of this name prepares its C code. */
    static void init() {}
}
