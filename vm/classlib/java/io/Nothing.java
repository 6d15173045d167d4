package java.io;

import wkheap.Bounds;

/** The streams that have nothing to read, and those that drop what is written. */
final class Nothing {
    private Nothing() {}

    static final class Input extends InputStream {
        private boolean isClosed;

        public int available() throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            return 0;
        }

        public int read() throws IOException {
            return available() - 1;
        }

        public void close() {
            isClosed = true;
        }
    }

    static final class Output extends OutputStream {
        private boolean isClosed;

        public void write(int b) throws IOException {
            if (isClosed) throw new IOException("Stream closed");
        }

        public void write(byte[] b, int off, int len) throws IOException {
            Bounds.slice(off, len, b.length);
            write(0);
        }

        public void close() {
            isClosed = true;
        }
    }
}
