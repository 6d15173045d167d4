package wkheap.midlets.stock;

import java.io.IOException;
import java.util.Vector;
import javax.microedition.rms.RecordStoreException;

/** What the user keeps: the server's last line for each stock, price alerts, and settings. */
final class Portfolio {
    private static final String INTERVAL = "interval";
    private static final int DEFAULT_INTERVAL_SECONDS = 15 * 60;

    /** Lines of the form KEY;value. */
    private static final class Pairs extends Table {
        Pairs(String name) throws RecordStoreException {
            super(name);
        }

        String keyOf(String line) {
            return line.substring(0, line.indexOf(';'));
        }

        int number(String key, int otherwise) throws RecordStoreException {
            String line = get(key);
            return line == null ? otherwise : Integer.parseInt(line.substring(key.length() + 1));
        }
    }

    private final String server;
    private final Table stocks;
    private final Pairs alerts;
    private final Pairs settings;

    Portfolio(String server) throws RecordStoreException {
        this.server = server;
        stocks = new Table("Stocks") {
            String keyOf(String line) {
                return new Quote(line).symbol;
            }
        };
        alerts = new Pairs("Alerts");
        settings = new Pairs("Settings");
    }

    /** Fetches a stock's quote and keeps it. */
    Quote load(String symbol) throws IOException, RecordStoreException {
        String line = Quote.fetch(server, symbol);
        Quote quote;
        try {
            quote = new Quote(line);
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage());
        }
        stocks.put(line);
        return quote;
    }

    Quote quote(String symbol) throws RecordStoreException {
        return new Quote(stocks.get(symbol));
    }

    Quote[] quotes() throws RecordStoreException {
        Vector lines = stocks.lines();
        Quote[] quotes = new Quote[lines.size()];
        for (int i = 0; i < quotes.length; i++) {
            quotes[i] = new Quote((String) lines.elementAt(i));
        }
        return quotes;
    }

    void remove(String symbol) throws RecordStoreException {
        stocks.remove(symbol);
        alerts.remove(symbol);
    }

    /** The price at which to tell the user, or Price.UNKNOWN. */
    int alert(String symbol) throws RecordStoreException {
        return alerts.number(symbol, Price.UNKNOWN);
    }

    void setAlert(String symbol, int price) throws RecordStoreException {
        alerts.put(symbol + ";" + price);
    }

    void removeAlert(String symbol) throws RecordStoreException {
        alerts.remove(symbol);
    }

    int intervalSeconds() throws RecordStoreException {
        return settings.number(INTERVAL, DEFAULT_INTERVAL_SECONDS);
    }

    void setIntervalSeconds(int seconds) throws RecordStoreException {
        settings.put(INTERVAL + ";" + seconds);
    }

    void close() throws RecordStoreException {
        stocks.close();
        alerts.close();
        settings.close();
    }
}
