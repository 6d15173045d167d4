package javax.microedition.io;

/** The network, which answers from the scenario. Replies lie outside the heap, and go by number. */
final class Radio {
    /** The size of a stream's buffer in the heap. */
    static final int BUFFER_BYTES = 256;

    private Radio() {}

    /** Chooses the reply to a request. */
    static native int request(String method, String url);
    static native void sendHeader(String name, String value);
    static native void send(byte[] data, int count);

    static native int latencyMillis(int reply);
    /** Returns null unless the request fails. */
    static native String failure(int reply);
    static native int status(int reply);
    static native String message(int reply);
    static native int headerCount(int reply);
    /** Names at even indexes, each followed by its value. */
    static native String headerPart(int reply, int index);
    static native int bodyLength(int reply);
    /** Fills the buffer as far as the body goes, and returns the count. */
    static native int receive(int reply, int position, byte[] buffer);

    static native long parseDate(String text, long otherwise);
}
