import java.lang.management.ManagementFactory;
import java.net.*;
import javax.management.*;

/** A program's own management beans, and network addresses as values. Nothing here needs a name service. */
public class Managed {
    public interface TillMBean {
        int getTotal();

        int add(int amount);
    }

    public static class Till implements TillMBean {
        private int total;

        public int getTotal() { return total; }

        public int add(int amount) { return total += amount; }
    }

    public static void main(String[] args) throws Exception {
        MBeanServer server = ManagementFactory.getPlatformMBeanServer();
        ObjectName name = new ObjectName("shop:type=Till");
        server.registerMBean(new Till(), name);
        System.out.println(server.invoke(name, "add", new Object[] {5}, new String[] {"int"}));
        System.out.println(server.getAttribute(name, "Total") + " "
                + server.queryNames(new ObjectName("shop:*"), null));
        server.unregisterMBean(name);
        try {
            server.getAttribute(name, "Total");
        } catch (InstanceNotFoundException e) {
            System.out.println(e);
        }
        System.out.println(new java.beans.Expression(new Till(), "add", new Object[] {3}).getValue());
        try {
            Object size = java.util.ArrayList.class.getDeclaredField("size");
            if (args.length > 0) new java.beans.Statement(size, "setAccessible", new Object[] {true}).execute();
        } catch (UnsupportedOperationException e) {
            System.out.println("refused");
        }
        for (String text : new String[] {"192.168.0.1", "[::1]", "2001:db8::7", "::ffff:10.0.0.1", null}) {
            InetAddress address = InetAddress.getByName(text);
            System.out.println(new InetSocketAddress(address, 80) + " " + address.isSiteLocalAddress() + " "
                    + address.isLoopbackAddress() + " " + address.hashCode());
        }
        if (args.length > 0)
            server.isRegistered(new ObjectName("java.lang:type=" + InetAddress.getLocalHost().getHostName()));
    }
}
