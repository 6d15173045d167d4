package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import sun.util.ResourceBundleEnumeration;

/** It needs no charset decoder, and none of a decoder's buffers. */
public class PropertyResourceBundle extends ResourceBundle {
    private final Map<String, Object> entries;

    public PropertyResourceBundle(InputStream in) throws IOException {
        this(new StringReader(decoded(in.readAllBytes())));
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public PropertyResourceBundle(Reader reader) throws IOException {
        Properties read = new Properties();
        read.load(reader);
        entries = new HashMap(read);
    }

    /** What is not UTF-8 is ISO-8859-1. */
    private static String decoded(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        boolean isValid = text.indexOf('\ufffd') < 0 || Arrays.equals(text.getBytes(StandardCharsets.UTF_8), bytes);
        return isValid ? text : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    public Object handleGetObject(String key) {
        return entries.get(Objects.requireNonNull(key));
    }

    protected Set<String> handleKeySet() {
        return entries.keySet();
    }

    public Enumeration<String> getKeys() {
        return new ResourceBundleEnumeration(handleKeySet(), parent == null ? null : parent.getKeys());
    }
}
