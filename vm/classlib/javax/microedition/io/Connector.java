package javax.microedition.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import wkheap.Probes;

/** Opens http and https URLs. Any other scheme is refused, as on a phone that lacks it. */
public class Connector {
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int READ_WRITE = 3;

    private Connector() {}

    public static Connection open(String name) throws IOException {
        return open(name, READ_WRITE);
    }

    public static Connection open(String name, int mode, boolean timeouts) throws IOException {
        return open(name, mode);
    }

    // No message quotes the URL: MIDlets show them in text boxes of a fixed size.
    public static Connection open(String name, int mode) throws IOException {
        int colon = schemeEnd(name);
        if (mode < READ || mode > READ_WRITE) throw new IllegalArgumentException("bad mode");
        if (name.regionMatches(true, 0, "http:", 0, 5)) return new Http(name, colon, mode, 80);
        if (name.regionMatches(true, 0, "https:", 0, 6)) return new Https(name, colon, mode);
        Probes.url(name);
        throw new ConnectionNotFoundException("only http and https are supported");
    }

    static int schemeEnd(String name) {
        int colon = name == null ? -1 : name.indexOf(':');
        if (colon < 1) throw new IllegalArgumentException("no scheme in the URL");
        return colon;
    }

    public static InputStream openInputStream(String name) throws IOException {
        InputConnection connection = (InputConnection) open(name, READ);
        try {
            return connection.openInputStream();
        } finally {
            connection.close();
        }
    }

    public static OutputStream openOutputStream(String name) throws IOException {
        OutputConnection connection = (OutputConnection) open(name, WRITE);
        try {
            return connection.openOutputStream();
        } finally {
            connection.close();
        }
    }

    public static DataInputStream openDataInputStream(String name) throws IOException {
        return new DataInputStream(openInputStream(name));
    }

    public static DataOutputStream openDataOutputStream(String name) throws IOException {
        return new DataOutputStream(openOutputStream(name));
    }
}
