package java.util;

public final class StringJoiner {
    private final StringBuilder body = new StringBuilder();
    private final String separator;
    private final String prefix;
    private final String suffix;
    private String ifEmpty;
    private boolean any;

    public StringJoiner(CharSequence separator) {
        this(separator, "", "");
    }

    public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.separator = separator.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        ifEmpty = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        if (any) body.append(separator);
        body.append(part);
        any = true;
        return this;
    }

    public StringJoiner merge(StringJoiner other) {
        return other.any ? add(other.body.toString()) : this;
    }

    public int length() {
        return toString().length();
    }

    public String toString() {
        if (!any && ifEmpty != null) return ifEmpty;
        return prefix.isEmpty() ? body.toString().concat(suffix) : prefix + body + suffix;
    }
}
