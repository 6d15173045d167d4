package java.net;

import sun.net.util.IPAddressUtil;
import wkheap.Lacking;

/** Addresses as values. There is no name service, and only `localhost` has a name. */
final class InetAddressPatch {
    private static final String LOCAL = "localhost";

    static void classInit() {}

    static InetAddress getLoopbackAddress() throws UnknownHostException {
        return InetAddress.getByAddress(LOCAL, new byte[] {127, 0, 0, 1});
    }

    static InetAddress getLocalHost() throws UnknownHostException {
        Lacking.note("the host's name and address");
        return getLoopbackAddress();
    }

    static InetAddress[] getAllByName(String host) throws UnknownHostException {
        if (host == null || host.isEmpty() || host.equalsIgnoreCase(LOCAL))
            return new InetAddress[] {getLoopbackAddress()};
        boolean isBracketed = host.startsWith("[") && host.endsWith("]");
        byte[] bytes = isBracketed || host.contains(":")
                ? IPAddressUtil.textToNumericFormatV6(isBracketed ? host.substring(1, host.length() - 1) : host)
                : IPAddressUtil.textToNumericFormatV4(host);
        if (bytes == null || host.contains("%"))
            throw new UnknownHostException(Lacking.noted("the address of " + host));
        return new InetAddress[] {InetAddress.getByAddress(bytes)};
    }

    static String getHostFromNameService(InetAddress address) {
        String numbers = address.getHostAddress();
        if (numbers.equals("127.0.0.1")) return LOCAL;
        Lacking.note("the name of " + numbers);
        return numbers;
    }

    /** The form of releases that have a security manager. */
    static String getHostFromNameService(InetAddress address, boolean isChecked) {
        return getHostFromNameService(address);
    }

    static boolean isReachable(InetAddress self, NetworkInterface through, int hops, int timeout) {
        throw new Lacking("sockets");
    }
}
