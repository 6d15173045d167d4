import java.io.*;
import javax.microedition.io.*;

/** Runs against replies.toml. */
public class Web {
    static HttpConnection open(String url) throws IOException {
        return (HttpConnection) Connector.open(url);
    }

    static String parts(String url) throws IOException {
        HttpConnection c = open(url);
        return c.getProtocol() + " " + c.getHost() + " " + c.getPort() + " " + c.getFile() + " "
                + c.getQuery() + " " + c.getRef();
    }

    static void urls() throws Exception {
        Check.equal("http h.test 8080 /a/b x=/1:2 r?", parts("http://h.test:8080/a/b?x=/1:2#r?"));
        Check.equal("https h.test 443 null null null", parts("HTTPS://h.test"));
        Check.equal("http h.test 80 null q null", parts("http://me:pw@h.test:?q"));
        Check.equal("http [2001:db8::1] 81 / null null", parts("http://[2001:db8::1]:81/"));
        String[] bad = {null, "", "h.test", ":x", "http:", "http:/h", "http://", "http://:80/", "http://h:x/",
                "http://h:-1", "http://h:65536", "http://h:99999999999", "http://[1", "http://a b/"};
        for (String url : bad) Check.fails(IllegalArgumentException.class, () -> open(url));
        Check.fails(IllegalArgumentException.class, () -> Connector.open("http://h.test", 4));
        for (String url : "mal://h socket://h.test:7 socket://:7 datagram://:7 comm:0 ssl://h:1".split(" ")) {
            Check.fails(ConnectionNotFoundException.class, () -> Connector.open(url));
        }
        Check.equal(0, PushRegistry.listConnections(true).length);
        Check.fails(ConnectionNotFoundException.class, () -> PushRegistry.registerAlarm("Web", 1));
        Check.fails(ConnectionNotFoundException.class,
                () -> PushRegistry.registerConnection("socket://:7", "Web", "*"));
    }

    static void get() throws Exception {
        HttpConnection c = open("http://H.test:80/page?id=7#top");
        c.setRequestProperty("Accept", "x");
        c.setRequestProperty("accept", "a,\r\n b");
        Check.equal("a,\r\n b", c.getRequestProperty("ACCEPT"));
        Check.fails(IllegalArgumentException.class, () -> c.setRequestProperty("A", "a\r\nb"));
        Check.fails(IOException.class, () -> c.setRequestMethod("PUT"));
        long before = System.currentTimeMillis();
        Check.equal(200, c.getResponseCode());
        Check.equal("OK", c.getResponseMessage());
        Check.within(250, 260, System.currentTimeMillis() - before);
        Check.fails(IOException.class, () -> c.setRequestProperty("A", "b"));
        Check.equal("text/plain 6 null", c.getType() + " " + c.getLength() + " " + c.getEncoding());
        Check.equal(784111777000L, c.getLastModified());
        Check.equal(784111777000L, c.getHeaderFieldDate("asctime", 0));
        Check.equal(0L, c.getExpiration());
        Check.equal(1104537600000L, c.getDate());
        Check.equal(9, c.getHeaderFieldInt("cookie", 9));
        Check.equal("Cookie=b", c.getHeaderFieldKey(5) + "=" + c.getHeaderField(5));
        Check.equal(null, c.getHeaderFieldKey(8));
        InputStream in = c.openInputStream();
        Check.fails(IOException.class, c::openInputStream);
        c.close();
        Check.fails(IOException.class, c::getResponseCode);
        Check.equal(-1L, c.getLength());
        Check.equal("h\u00e9llo", new String(in.readAllBytes()));
        Check.equal(-1, in.read());
        in.close();
        Check.fails(IOException.class, in::available);
        Check.fails(IOException.class, in::read);

        HttpsConnection secure = (HttpsConnection) open("https://h.test/page?id=");
        secure.setRequestMethod("HEAD");
        Check.equal("CN=h.test", secure.getSecurityInfo().getServerCertificate().getSubject());
        Check.equal(6L, secure.getLength());
        Check.equal(-1, secure.openInputStream().read());
    }

    static void post() throws Exception {
        HttpConnection c = open("http://h.test/form");
        c.setRequestMethod(HttpConnection.POST);
        OutputStream out = c.openOutputStream();
        c.setRequestMethod(HttpConnection.GET);
        Check.equal("POST", c.getRequestMethod());
        Check.fails(IOException.class, c::openOutputStream);
        out.write(new byte[700]);
        Check.equal("302 Found", c.getResponseCode() + " " + c.getResponseMessage());
        Check.equal("http://h.test/done", c.getHeaderField("location"));
        Check.fails(IOException.class, () -> out.write(1));
        out.close();
        Check.equal(404, open("http://h.test/form").getResponseCode());
        Check.fails(IOException.class,
                ((StreamConnection) Connector.open("http://h.test", Connector.READ))::openOutputStream);
    }

    static void trouble() throws Exception {
        HttpConnection flaky = open("http://h.test/flaky");
        Check.equal("no signal", Check.fails(IOException.class, flaky::openInputStream).getMessage());
        Check.equal(null, flaky.getType());
        for (int i = 0; i < 2; i++) {
            Check.equal("back", new String(Connector.openInputStream("http://h.test/flaky").readAllBytes()));
        }
        HttpConnection slow = open("http://h.test/slow");
        new Thread(() -> {
            try {
                Thread.sleep(1000);
                slow.close();
            } catch (Exception e) {
                e.printStackTrace();
            }
        }).start();
        long before = System.currentTimeMillis();
        Check.fails(InterruptedIOException.class, slow::getResponseCode);
        Check.within(990, 1100, System.currentTimeMillis() - before);
    }

    static void properties() throws Exception {
        Check.equal("MIDP-2.0", System.getProperty("microedition.profiles"));
        Check.equal("CLDC-1.1", System.getProperty("microedition.configuration"));
        Check.equal("true", System.getProperty("supports.mixing"));
        Check.equal(0xCA, Web.class.getResourceAsStream("./x/../Check.class").read());
        Check.equal(0xCA, "".getClass().getResourceAsStream("../../Check.class").read());
        Check.equal(null, Web.class.getResourceAsStream("/../classes/Check.class"));
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "urls": urls(); break;
            case "get": get(); break;
            case "post": post(); break;
            case "trouble": trouble(); break;
            case "properties": properties(); break;
            case "download":
                HttpConnection c = open("http://h.test/source");
                Check.equal(-1L, c.getLength());
                InputStream in = c.openInputStream();
                byte[] rest = new byte[2000];
                System.out.write(in.read());
                System.out.write(rest, 0, in.read(rest));
                return;
            case "send":
                try (OutputStream out = Connector.openOutputStream("http://h.test/form")) {
                    out.write(args[1].getBytes());
                }
                break;
            default: return;
        }
        System.out.print("passed");
    }
}
