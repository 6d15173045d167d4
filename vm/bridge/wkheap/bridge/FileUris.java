package wkheap.bridge;

import java.net.URI;

public final class FileUris {
    private FileUris() {}

    /** The path that a file: URI names. */
    public static String path(URI uri) {
        String fault = !uri.isAbsolute() ? "is not absolute"
                : uri.isOpaque() ? "is not hierarchical"
                : !"file".equalsIgnoreCase(uri.getScheme()) ? "scheme is not \"file\""
                : uri.getRawAuthority() != null ? "has an authority component"
                : uri.getRawFragment() != null ? "has a fragment component"
                : uri.getRawQuery() != null ? "has a query component"
                : uri.getPath().isEmpty() ? "path component is empty" : null;
        if (fault != null) throw new IllegalArgumentException("URI ".concat(fault));
        return uri.getPath();
    }
}
