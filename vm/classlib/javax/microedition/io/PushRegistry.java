package javax.microedition.io;

import java.io.IOException;
import wkheap.Lacking;

/** The registry of a phone without push or alarms: it is empty, and refuses every entry. */
public class PushRegistry {
    private PushRegistry() {}

    public static void registerConnection(String connection, String midlet, String filter)
            throws ClassNotFoundException, IOException {
        Connector.schemeEnd(connection);
        if (filter == null) throw new IllegalArgumentException("no filter");
        Lacking.note("push connections");
        throw new ConnectionNotFoundException("push is not supported");
    }

    public static long registerAlarm(String midlet, long time)
            throws ClassNotFoundException, ConnectionNotFoundException {
        Lacking.note("push alarms");
        throw new ConnectionNotFoundException("alarms are not supported");
    }

    public static boolean unregisterConnection(String connection) {
        return false;
    }

    public static String[] listConnections(boolean available) {
        return new String[0];
    }

    public static String getMIDlet(String connection) {
        return null;
    }

    public static String getFilter(String connection) {
        return null;
    }
}
