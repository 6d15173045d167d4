package java.util.zip;

import java.nio.ByteBuffer;

public interface Checksum {
    void update(int b);
    void update(byte[] b, int off, int len);
    long getValue();
    void reset();

    default void update(byte[] b) {
        update(b, 0, b.length);
    }

    default void update(ByteBuffer bytes) {
        byte[] chunk = new byte[Math.min(bytes.remaining(), 64)];
        for (int count; (count = Math.min(bytes.remaining(), chunk.length)) > 0; ) {
            bytes.get(chunk, 0, count);
            update(chunk, 0, count);
        }
    }
}
