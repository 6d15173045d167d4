package wkheap.midlets.mail;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import javax.microedition.lcdui.Gauge;
import javax.microedition.rms.RecordStoreException;

/** The mail server, which is behind HTTP because that is all that every phone has. */
final class Gateway {
    private final String url;

    /** The server's mark of how far we have read. */
    private String cursor = "0";

    Gateway(String url) {
        this.url = url;
    }

    /** Files the new mail, which comes in mbox form, and returns the number of messages. */
    int fetch(Folder inbox, Gauge progress) throws IOException, RecordStoreException {
        HttpConnection connection = (HttpConnection) Connector.open(url + "/inbox?after=" + cursor);
        try {
            check(connection);
            progress.setMaxValue((int) Math.max(1, connection.getLength()));
            InputStream in = connection.openInputStream();
            int count;
            try {
                count = readMailbox(in, inbox, progress);
            } finally {
                in.close();
            }
            String next = connection.getHeaderField("X-Cursor");
            if (next != null) {
                cursor = next;
            }
            return count;
        } finally {
            connection.close();
        }
    }

    void send(String message) throws IOException {
        HttpConnection connection = (HttpConnection) Connector.open(url + "/send");
        try {
            connection.setRequestMethod(HttpConnection.POST);
            connection.setRequestProperty("Content-Type", "message/rfc822");
            OutputStream out = connection.openOutputStream();
            try {
                out.write(message.getBytes());
            } finally {
                out.close();
            }
            check(connection);
        } finally {
            connection.close();
        }
    }

    private static int readMailbox(InputStream in, Folder inbox, Gauge progress)
            throws IOException, RecordStoreException {
        byte[] buffer = new byte[1024];
        StringBuffer message = new StringBuffer();
        String rest = "";
        int count = 0;
        int total = 0;
        for (int length = in.read(buffer); length != -1; length = in.read(buffer)) {
            String text = rest + new String(buffer, 0, length);
            int start = 0;
            for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
                String line = text.substring(start, end > start && text.charAt(end - 1) == '\r' ? end - 1 : end);
                if (line.startsWith("From ")) {
                    count += file(message, inbox);
                } else {
                    message.append(line).append('\n');
                }
                start = end + 1;
            }
            rest = text.substring(start);
            total += length;
            progress.setValue(total);
        }
        return count + file(message.append(rest), inbox);
    }

    private static int file(StringBuffer message, Folder inbox) throws RecordStoreException {
        boolean added = message.length() > 0 && inbox.add(message.toString());
        message.setLength(0);
        return added ? 1 : 0;
    }

    private static void check(HttpConnection connection) throws IOException {
        if (connection.getResponseCode() != HttpConnection.HTTP_OK) {
            throw new IOException("HTTP " + connection.getResponseCode());
        }
    }
}
