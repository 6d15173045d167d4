package javax.microedition.io;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.Vector;

/** One request and its reply. The URL's parts are kept as offsets into it. */
class Http implements HttpConnection {
    private static final int NOT_SENT = -1;
    private static final int MAX_PORT = 65535;

    private final String url;
    private final int mode;
    private final int hostStart;
    private final int hostEnd;
    private final int port;
    private final int fileStart;
    private final int fileEnd;
    private final int queryEnd;

    private String method = GET;
    /** Names and values in turn, as are the reply's headers. */
    private Vector<String> properties;
    private RequestOutput output;
    private int reply = NOT_SENT;
    /** Null until the reply has arrived. */
    private String[] headers;
    private boolean inputOpened;
    private boolean closed;

    Http(String url, int colon, int mode, int defaultPort) {
        this.url = url;
        this.mode = mode;
        int start = colon + 3;
        if (!url.startsWith("//", colon + 1)) throw new IllegalArgumentException("no host in the URL");
        queryEnd = find('#', start, url.length());
        fileEnd = find('?', start, queryEnd);
        fileStart = find('/', start, fileEnd);
        hostStart = Math.max(start, url.lastIndexOf('@', fileStart - 1) + 1);
        boolean bracketed = url.startsWith("[", hostStart);
        hostEnd = bracketed ? find(']', hostStart, fileStart) + 1 : find(':', hostStart, fileStart);
        if (hostEnd == hostStart) throw new IllegalArgumentException("no host in the URL");
        if (hostEnd > fileStart || hostEnd < fileStart && url.charAt(hostEnd) != ':'
                || find(' ', hostStart, hostEnd) < hostEnd) {
            throw new IllegalArgumentException("bad host in the URL");
        }
        port = hostEnd + 1 < fileStart ? parsePort() : defaultPort;
    }

    private int find(char wanted, int from, int limit) {
        int index = url.indexOf(wanted, from);
        return index < 0 || index > limit ? limit : index;
    }

    private int parsePort() {
        int number = 0;
        for (int i = hostEnd + 1; i < fileStart; i++) {
            int digit = url.charAt(i) - '0';
            number = number * 10 + digit;
            if (digit < 0 || digit > 9 || number > MAX_PORT) {
                throw new IllegalArgumentException("bad port in the URL");
            }
        }
        return number;
    }

    public String getURL() {
        return url;
    }

    public String getProtocol() {
        return "http";
    }

    public String getHost() {
        return url.substring(hostStart, hostEnd);
    }

    public int getPort() {
        return port;
    }

    public String getFile() {
        return fileStart == fileEnd ? null : url.substring(fileStart, fileEnd);
    }

    public String getQuery() {
        return fileEnd == queryEnd ? null : url.substring(fileEnd + 1, queryEnd);
    }

    public String getRef() {
        return queryEnd == url.length() ? null : url.substring(queryEnd + 1);
    }

    private void checkOpen() throws IOException {
        if (closed) throw new IOException("the connection is closed");
    }

    /** Whether the request may still change. Once its output is open, changes are ignored. */
    private boolean inSetup() throws IOException {
        checkOpen();
        if (reply != NOT_SENT) throw new IOException("the request has been sent");
        return output == null;
    }

    public String getRequestMethod() {
        return method;
    }

    public void setRequestMethod(String method) throws IOException {
        if (!inSetup()) return;
        if (!method.equals(GET) && !method.equals(POST) && !method.equals(HEAD)) {
            throw new IOException("the method must be GET, POST or HEAD");
        }
        this.method = method;
    }

    private int propertyIndex(String key) {
        for (int i = 0; properties != null && i < properties.size(); i += 2) {
            if (properties.elementAt(i).equalsIgnoreCase(key)) return i + 1;
        }
        return -1;
    }

    public String getRequestProperty(String key) {
        int index = propertyIndex(key);
        return index < 0 ? null : properties.elementAt(index);
    }

    public void setRequestProperty(String key, String value) throws IOException {
        if (!inSetup()) return;
        Objects.requireNonNull(key);
        for (int end = value.indexOf('\n'); end >= 0; end = value.indexOf('\n', end + 1)) {
            if (!value.startsWith(" ", end + 1) && !value.startsWith("\t", end + 1)) {
                throw new IllegalArgumentException("a folded header must go on with white space");
            }
        }
        int index = propertyIndex(key);
        if (index >= 0) {
            properties.setElementAt(value, index);
            return;
        }
        if (properties == null) properties = new Vector<>(4);
        properties.ensureCapacity(properties.size() + 2);
        properties.addElement(key);
        properties.addElement(value);
    }

    /** Ends the setup state. */
    synchronized void sendRequest() {
        if (reply != NOT_SENT) return;
        reply = Radio.request(method, url);
        for (int i = 0; properties != null && i < properties.size(); i += 2) {
            Radio.sendHeader(properties.elementAt(i), properties.elementAt(i + 1));
        }
    }

    /** Ends the request and waits for the reply's headers, unless they are here. */
    final synchronized void connect() throws IOException {
        checkOpen();
        if (headers == null) {
            if (output != null) output.finish();
            sendRequest();
            awaitReply();
            String[] parts = new String[2 * Radio.headerCount(reply)];
            for (int i = 0; i < parts.length; i++) parts[i] = Radio.headerPart(reply, i);
            headers = parts;
        }
        String failure = Radio.failure(reply);
        if (failure != null) throw new IOException(failure);
    }

    /** Waits and does not sleep, so that another thread can cancel the request by closing it. */
    private void awaitReply() throws IOException {
        long left = Radio.latencyMillis(reply);
        long due = System.currentTimeMillis() + left;
        for (; left > 0; left = due - System.currentTimeMillis()) {
            try {
                wait(left);
            } catch (InterruptedException e) {
                throw new InterruptedIOException("interrupted");
            }
            if (closed) throw new InterruptedIOException("the connection is closed");
        }
    }

    public int getResponseCode() throws IOException {
        connect();
        return Radio.status(reply);
    }

    public String getResponseMessage() throws IOException {
        connect();
        return Radio.message(reply);
    }

    public String getHeaderField(String name) throws IOException {
        connect();
        for (int i = 0; i < headers.length; i += 2) {
            if (headers[i].equalsIgnoreCase(name)) return headers[i + 1];
        }
        return null;
    }

    private String headerPart(int index, int part) throws IOException {
        connect();
        return index < 0 || index >= headers.length / 2 ? null : headers[2 * index + part];
    }

    public String getHeaderFieldKey(int index) throws IOException {
        return headerPart(index, 0);
    }

    public String getHeaderField(int index) throws IOException {
        return headerPart(index, 1);
    }

    public int getHeaderFieldInt(String name, int otherwise) throws IOException {
        String value = getHeaderField(name);
        try {
            return value == null ? otherwise : Integer.parseInt(value);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public long getHeaderFieldDate(String name, long otherwise) throws IOException {
        String value = getHeaderField(name);
        return value == null ? otherwise : Radio.parseDate(value, otherwise);
    }

    public long getDate() throws IOException {
        return getHeaderFieldDate("date", 0);
    }

    public long getExpiration() throws IOException {
        return getHeaderFieldDate("expires", 0);
    }

    public long getLastModified() throws IOException {
        return getHeaderFieldDate("last-modified", 0);
    }

    private String headerOrNull(String name) {
        try {
            return getHeaderField(name);
        } catch (IOException e) {
            return null;
        }
    }

    public String getType() {
        return headerOrNull("content-type");
    }

    public String getEncoding() {
        return headerOrNull("content-encoding");
    }

    public long getLength() {
        try {
            return getHeaderFieldInt("content-length", -1);
        } catch (IOException e) {
            return -1;
        }
    }

    public synchronized InputStream openInputStream() throws IOException {
        if (mode == Connector.WRITE) throw new IOException("the connection is write-only");
        connect();
        if (inputOpened) throw new IOException("the input stream has been opened before");
        InputStream input = new ReplyInput(reply, method.equals(HEAD) ? 0 : Radio.bodyLength(reply));
        inputOpened = true;
        return input;
    }

    public synchronized OutputStream openOutputStream() throws IOException {
        if (mode == Connector.READ) throw new IOException("the connection is read-only");
        if (!inSetup()) throw new IOException("the output stream has been opened before");
        return output = new RequestOutput(this);
    }

    public DataInputStream openDataInputStream() throws IOException {
        return new DataInputStream(openInputStream());
    }

    public DataOutputStream openDataOutputStream() throws IOException {
        return new DataOutputStream(openOutputStream());
    }

    /** Streams that are open stay usable. */
    public synchronized void close() {
        closed = true;
        notifyAll();
    }
}
