package sun.net.www.protocol.jrt;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.List;

/** jrt:/MODULE/NAME is a resource of the JDK's. Java 25's XML parsers read their catalogue of DTDs so. */
public final class Handler extends URLStreamHandler {
    protected URLConnection openConnection(URL url) throws IOException {
        String name = url.getPath().substring(url.getPath().indexOf('/', 1) + 1);
        List<URL> found = sun.net.www.protocol.resource.Handler.find(name, true);
        if (found.isEmpty()) throw new FileNotFoundException(url.toString());
        return found.get(0).openConnection();
    }
}
