package java.util.zip;

/** The JDK's class finds its way into buffers for zlib, and in later releases reads numbers through Unsafe. */
final class ZipUtilsPatch {
    static void classInit() {}

    static int get16(byte[] bytes, int at) {
        return bytes[at] & 0xFF | (bytes[at + 1] & 0xFF) << 8;
    }

    static int get32S(byte[] bytes, int at) {
        return get16(bytes, at) | get16(bytes, at + 2) << 16;
    }

    static long get32(byte[] bytes, int at) {
        return get32S(bytes, at) & 0xFFFFFFFFL;
    }

    static long get64S(byte[] bytes, int at) {
        return get32(bytes, at) | get32(bytes, at + 4) << 32;
    }
}
