package wkheap.remote;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Sends a graph of objects as compressed pages, which a compressed heap takes in as they are. */
public final class ObjectPack {
    private static final int HEADER_BYTES = 40;
    private static final int BUFFER_STEP = 128;

    private ObjectPack() {}

    /**
     * Writes root and all that it reaches. The stream is neither flushed nor closed.
     *
     * @throws IOException if one of the objects cannot travel; nothing has been written then
     */
    public static void write(Object root, OutputStream out) throws IOException {
        if (root == null || out == null) throw new NullPointerException();
        byte[] pack = pack(root);
        out.write(pack, 0, pack.length);
    }

    /**
     * Reads one pack, and no byte beyond it, and returns its root.
     *
     * @throws IOException if the pack is cut short or unsound, or its classes are not this program's
     */
    public static Object read(InputStream in) throws IOException {
        byte[] buffer = new byte[HEADER_BYTES];
        fill(in, buffer, HEADER_BYTES);
        int[] carrier = null;
        int handle = open(buffer);
        try {
            carrier = newCarrier(handle);
            for (int count; (count = wanted(handle)) > 0;) {
                if (count > buffer.length) buffer = new byte[count + BUFFER_STEP - 1 & -BUFFER_STEP];
                fill(in, buffer, count);
                take(handle, carrier, buffer);
            }
            return finish(handle, carrier);
        } finally {
            close(handle, carrier);
        }
    }

    private static void fill(InputStream in, byte[] buffer, int count) throws IOException {
        for (int done = 0; done < count;) {
            int got = in.read(buffer, done, count - done);
            if (got < 0) throw new EOFException("the pack is cut short");
            done += got;
        }
    }

    /** The natives throw through this. */
    private static void refuse(String cause) throws IOException {
        throw new IOException(cause);
    }

    private static native byte[] pack(Object root) throws IOException;
    private static native int open(byte[] header) throws IOException;
    /** The array inside which the pack lies until it has been checked. */
    private static native int[] newCarrier(int handle);
    /** The size of the next piece, or 0 after the last. */
    private static native int wanted(int handle);
    private static native void take(int handle, int[] carrier, byte[] piece) throws IOException;
    private static native Object finish(int handle, int[] carrier);
    private static native void close(int handle, int[] carrier);
}
