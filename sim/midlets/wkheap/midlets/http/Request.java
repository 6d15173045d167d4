package wkheap.midlets.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Vector;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import javax.microedition.lcdui.Gauge;

/** One exchange with a server, redirects included. */
final class Request {
    static final int MAX_BODY = 4096;
    static final int PROGRESS_STEPS = 10;
    private static final int MAX_REDIRECTS = 5;
    private static final int USUAL_BODY = 1000;

    final String method;
    String url;
    int status;
    String message;
    int redirects;
    String body = "";

    /** Names and values, in turn. */
    final Vector sent = new Vector();
    final Vector received = new Vector();

    private final String form;

    /** The form is what a POST sends. */
    Request(String method, String url, String form) {
        this.method = method;
        this.url = url;
        this.form = form;
    }

    void perform(Gauge progress) throws IOException {
        while (true) {
            progress.setValue(0);
            HttpConnection connection = (HttpConnection) Connector.open(url);
            try {
                send(connection);
                progress.setValue(1);
                status = connection.getResponseCode();
                message = connection.getResponseMessage();
                String location = connection.getHeaderField("location");
                if (!isRedirect() || location == null) {
                    receive(connection, progress);
                    return;
                }
                if (++redirects > MAX_REDIRECTS) {
                    throw new IOException("too many redirects");
                }
                url = location.startsWith("/") ? "http://" + connection.getHost() + location : location;
            } finally {
                connection.close();
            }
        }
    }

    private boolean isRedirect() {
        return status == HttpConnection.HTTP_MOVED_PERM || status == HttpConnection.HTTP_MOVED_TEMP
                || status == HttpConnection.HTTP_TEMP_REDIRECT;
    }

    private void send(HttpConnection connection) throws IOException {
        sent.removeAllElements();
        connection.setRequestMethod(method);
        note(sent, "Host", connection.getHost());
        note(sent, "Port", Integer.toString(connection.getPort()));
        note(sent, "File", connection.getFile());
        note(sent, "Query", connection.getQuery());
        setHeader(connection, "User-Agent", "Profile/" + System.getProperty("microedition.profiles")
                + " Configuration/" + System.getProperty("microedition.configuration"));
        setHeader(connection, "Accept", "text/*");
        String locale = System.getProperty("microedition.locale");
        if (locale != null) {
            setHeader(connection, "Accept-Language", locale);
        }
        if (method.equals(HttpConnection.POST)) {
            setHeader(connection, "Content-Type", "application/x-www-form-urlencoded");
            OutputStream out = connection.openOutputStream();
            try {
                out.write(form.getBytes());
            } finally {
                out.close();
            }
        }
    }

    private void setHeader(HttpConnection connection, String name, String value) throws IOException {
        connection.setRequestProperty(name, value);
        note(sent, name, value);
    }

    private void receive(HttpConnection connection, Gauge progress) throws IOException {
        for (int i = 0; connection.getHeaderFieldKey(i) != null; i++) {
            note(received, connection.getHeaderFieldKey(i), connection.getHeaderField(i));
        }
        if (method.equals(HttpConnection.HEAD)) {
            return;
        }
        long length = connection.getLength();
        int expected = length > 0 ? (int) Math.min(length, MAX_BODY) : USUAL_BODY;
        StringBuffer text = new StringBuffer(expected);
        InputStream in = connection.openInputStream();
        try {
            int c;
            for (int count = 1; count <= MAX_BODY && (c = in.read()) != -1; count++) {
                text.append((char) c);
                if (count % 256 == 0) {
                    progress.setValue(Math.min(PROGRESS_STEPS, 1 + count * PROGRESS_STEPS / expected));
                }
            }
        } finally {
            in.close();
        }
        body = text.toString();
    }

    private static void note(Vector pairs, String name, String value) {
        pairs.addElement(name);
        pairs.addElement(value);
    }
}
