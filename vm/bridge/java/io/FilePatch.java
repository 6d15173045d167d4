package java.io;

import java.net.MalformedURLException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import wkheap.PathText;
import wkheap.bridge.FileUris;

final class FilePatch {
    public static void init(File self, URI uri) {
        self.path = PathText.tidy(FileUris.path(uri));
    }

    public static Path toPath(File self) {
        return FileSystems.getDefault().getPath(self.path);
    }

    private static String forUri(File self) {
        String path = self.getAbsolutePath();
        return self.isDirectory() && !path.endsWith("/") ? path.concat("/") : path;
    }

    public static URI toURI(File self) throws URISyntaxException {
        return new URI("file", null, forUri(self), null);
    }

    public static URL toURL(File self) throws MalformedURLException {
        return new URL("file", "", forUri(self));
    }
}
