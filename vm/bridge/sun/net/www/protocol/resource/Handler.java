package sun.net.www.protocol.resource;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import wkheap.Resources;

/**
 * resource:/2/a/b.txt is a/b.txt in the second jar or folder of the class path, whose own path is the host's affair.
 * The JDK finds a protocol's handler by the name of its package.
 */
public final class Handler extends URLStreamHandler {
    public static List<URL> find(String name, boolean onlyInLibrary) {
        List<URL> found = new ArrayList<>();
        for (int place : Resources.places(name)) {
            if (onlyInLibrary && place > 0) break;
            String path = URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/");
            try {
                found.add(new URL("resource", null, -1, "/" + place + '/' + path.replace("%24", "$"), new Handler()));
            } catch (MalformedURLException e) {
                throw new InternalError(e);
            }
        }
        return found;
    }

    protected URLConnection openConnection(URL url) {
        return new URLConnection(url) {
            public void connect() throws IOException {
                getInputStream().close();
            }

            public InputStream getInputStream() throws IOException {
                InputStream found = open(url.getPath());
                if (found == null) throw new FileNotFoundException(url.toString());
                return found;
            }

            public long getContentLengthLong() {
                try {
                    return getInputStream().available();
                } catch (IOException e) {
                    return -1;
                }
            }
        };
    }

    private static InputStream open(String path) {
        try {
            int end = path.indexOf('/', 1);
            String name = URLDecoder.decode(path.substring(end + 1).replace("+", "%2B"), StandardCharsets.UTF_8);
            return end < 0 ? null : Resources.open(name, Integer.parseInt(path.substring(1, end)));
        } catch (IllegalArgumentException e) {
            return null;
        }
    }
}
