package java.nio.charset;

final class CharsetPatch {
    public static Charset forName(String name, Charset fallback) {
        if (name == null) throw new IllegalArgumentException("Null charset name");
        try {
            return Charset.forName(name);
        } catch (IllegalCharsetNameException | UnsupportedCharsetException e) {
            return fallback;
        }
    }
}
