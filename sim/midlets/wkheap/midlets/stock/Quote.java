package wkheap.midlets.stock;

import java.io.IOException;
import java.io.InputStream;
import java.util.Vector;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;

/**
 * One line from the quote server:
 * <pre>"ACME","10:05AM - &lt;b&gt;41.25&lt;/b&gt;",+1.5,"20.125 - 55.75",40.5,39.75</pre>
 */
final class Quote {
    private static final String DASH = " - ";

    final String symbol;
    final String time;
    final int price;
    final int change;
    final int low;
    final int high;
    final int open;
    final int previous;

    /** Throws IllegalArgumentException if the line is no quote. */
    Quote(String line) {
        Vector fields = split(line, ",");
        if (fields.size() != 6) {
            throw new IllegalArgumentException("not a quote");
        }
        Vector trade = split(field(fields, 1), DASH);
        Vector range = split(field(fields, 3), DASH);
        if (trade.size() != 2 || range.size() != 2) {
            throw new IllegalArgumentException("no such stock");
        }
        String bold = field(trade, 1);
        symbol = field(fields, 0);
        time = field(trade, 0);
        price = Price.parse(bold.substring(bold.indexOf('>') + 1, bold.lastIndexOf('<')));
        change = Price.parse(field(fields, 2));
        low = Price.parse(field(range, 0));
        high = Price.parse(field(range, 1));
        open = Price.parse(field(fields, 4));
        previous = Price.parse(field(fields, 5));
    }

    static String fetch(String server, String symbol) throws IOException {
        HttpConnection connection = (HttpConnection) Connector.open(server + "?s=" + symbol + "&f=slc1wop");
        try {
            if (connection.getResponseCode() != HttpConnection.HTTP_OK) {
                throw new IOException("HTTP " + connection.getResponseCode());
            }
            InputStream in = connection.openInputStream();
            try {
                StringBuffer line = new StringBuffer();
                for (int c = in.read(); c != -1; c = in.read()) {
                    line.append((char) c);
                }
                return line.toString().trim();
            } finally {
                in.close();
            }
        } finally {
            connection.close();
        }
    }

    private static Vector split(String text, String separator) {
        Vector parts = new Vector();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            parts.addElement(text.substring(start, end));
            start = end + separator.length();
        }
        parts.addElement(text.substring(start));
        return parts;
    }

    private static String field(Vector fields, int index) {
        String text = (String) fields.elementAt(index);
        return text.startsWith("\"") ? text.substring(1, text.length() - 1) : text;
    }
}
