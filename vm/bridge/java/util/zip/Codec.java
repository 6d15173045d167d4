package java.util.zip;

import java.nio.ByteBuffer;
import java.util.Objects;
import wkheap.bridge.JdkRelease;

/** The input and the counts of an Inflater or a Deflater. */
abstract class Codec implements AutoCloseable {
    ByteBuffer input = ByteBuffer.allocate(0);
    private long read, written;
    private boolean isEnded;

    abstract void useDictionary(ByteBuffer words);

    public abstract void end();

    static ByteBuffer range(byte[] bytes, int off, int len) {
        if ((off | len) < 0 || len > bytes.length - off) throw new ArrayIndexOutOfBoundsException();
        return ByteBuffer.wrap(bytes, off, len);
    }

    final void checkOpen() {
        if (!isEnded) return;
        String complaint = (this instanceof Inflater ? "Inflater" : "Deflater") + " has been closed";
        throw JdkRelease.number() < 25 ? new NullPointerException(complaint) : new IllegalStateException(complaint);
    }

    final void restart(boolean ends) {
        if (!ends) checkOpen();
        isEnded = ends;
        input = ByteBuffer.allocate(0);
        read = written = 0;
    }

    final int count(int taken, int given) {
        read += taken;
        written += given;
        return given;
    }

    public void setInput(byte[] bytes, int off, int len) {
        setInput(range(bytes, off, len));
    }

    public void setInput(byte[] bytes) {
        setInput(bytes, 0, bytes.length);
    }

    public synchronized void setInput(ByteBuffer bytes) {
        input = Objects.requireNonNull(bytes);
    }

    public void setDictionary(byte[] words, int off, int len) {
        setDictionary(range(words, off, len));
    }

    public void setDictionary(byte[] words) {
        setDictionary(words, 0, words.length);
    }

    public synchronized void setDictionary(ByteBuffer words) {
        checkOpen();
        useDictionary(words);
    }

    public synchronized boolean needsInput() {
        return !input.hasRemaining();
    }

    public synchronized long getBytesRead() {
        checkOpen();
        return read;
    }

    public synchronized long getBytesWritten() {
        checkOpen();
        return written;
    }

    public int getTotalIn() {
        return (int) getBytesRead();
    }

    public int getTotalOut() {
        return (int) getBytesWritten();
    }

    public void close() {
        end();
    }
}
