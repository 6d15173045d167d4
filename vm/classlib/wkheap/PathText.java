package wkheap;

/** What File and Path do alike with the text of a path. */
public final class PathText {
    private PathText() {}

    /** Without doubled slashes, or one at the end. */
    public static String tidy(String path) {
        for (int at; (at = path.indexOf("//")) >= 0;) path = path.substring(0, at).concat(path.substring(at + 1));
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    /** Of two tidy paths. */
    public static String join(String parent, String child) {
        if (child.isEmpty() || child.equals("/")) return parent;
        if (child.startsWith("/")) return parent.equals("/") ? child : parent.concat(child);
        return parent.equals("/") ? parent.concat(child) : parent + '/' + child;
    }

    public static String absolute(String path) {
        return path.startsWith("/") ? path : join(Disk.workingFolder(), path);
    }

    /** Returns null if there is none. */
    public static String parent(String path) {
        int slash = path.lastIndexOf('/');
        return slash < 0 || path.length() == 1 ? null : path.substring(0, Math.max(slash, 1));
    }

    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
