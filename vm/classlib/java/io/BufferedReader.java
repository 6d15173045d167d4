package java.io;

import wkheap.Bounds;

public class BufferedReader extends Reader {
    private final Reader in;
    char[] chars;
    int position;
    int end;
    private int mark = -1;
    private int markLimit;
    /** The last line ended in a carriage return, so a line feed that follows belongs to it. */
    boolean afterReturn;
    private boolean afterReturnAtMark;

    public BufferedReader(Reader in) {
        this(in, 128);
    }

    public BufferedReader(Reader in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.in = in;
        chars = new char[size];
    }

    private void checkOpen() throws IOException {
        if (chars == null) throw new IOException("Stream closed");
    }

    final boolean fill() throws IOException {
        checkOpen();
        if (position == end) {
            if (mark >= 0 && end - mark > markLimit) mark = -1;
            int kept = mark < 0 ? 0 : end - mark;
            char[] target = kept == chars.length ? new char[kept * 2] : chars;
            System.arraycopy(chars, end - kept, target, 0, kept);
            chars = target;
            mark = Math.min(mark, 0);
            position = kept;
            end = kept;
            end += Math.max(0, in.read(chars, kept, chars.length - kept));
            if (position == end) return false;
        }
        boolean skip = afterReturn && chars[position] == '\n';
        afterReturn = false;
        if (skip) position++;
        return !skip || fill();
    }

    public synchronized int read() throws IOException {
        return fill() ? chars[position++] : -1;
    }

    public synchronized int read(char[] target, int off, int len) throws IOException {
        checkOpen();
        Bounds.slice(off, len, target.length);
        int done = 0;
        while (done < len && (done == 0 || in.ready()) && fill()) {
            int size = Math.min(len - done, end - position);
            System.arraycopy(chars, position, target, off + done, size);
            position += size;
            done += size;
        }
        return done == 0 && len > 0 ? -1 : done;
    }

    public synchronized String readLine() throws IOException {
        StringBuilder line = null;
        while (fill()) {
            char[] all = chars;
            int start = position;
            int stop = start;
            while (stop < end && all[stop] != '\n' && all[stop] != '\r') stop++;
            if (stop < end) {
                String whole = line == null ? new String(all, start, stop - start)
                                            : line.append(all, start, stop - start).toString();
                afterReturn = all[stop] == '\r';
                position = stop + 1;
                return whole;
            }
            if (line == null) line = new StringBuilder();
            line.append(all, start, stop - start);
            position = stop;
        }
        return line == null ? null : line.toString();
    }

    public synchronized long skip(long n) throws IOException {
        if (n >= 0) checkOpen();
        return super.skip(n);
    }

    public synchronized boolean ready() throws IOException {
        checkOpen();
        return (position < end || in.ready()) && (!afterReturn || fill());
    }

    public boolean markSupported() {
        return true;
    }

    public synchronized void mark(int limit) throws IOException {
        if (limit < 0) throw new IllegalArgumentException("Read-ahead limit < 0");
        checkOpen();
        mark = position;
        markLimit = limit;
        afterReturnAtMark = afterReturn;
    }

    public synchronized void reset() throws IOException {
        checkOpen();
        if (mark < 0) throw new IOException("Stream not marked");
        position = mark;
        afterReturn = afterReturnAtMark;
    }

    public void close() throws IOException {
        if (chars == null) return;
        chars = null;
        in.close();
    }
}
