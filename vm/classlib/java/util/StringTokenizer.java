package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean returnDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) {
        this(text, " \t\n\r\f");
    }

    public StringTokenizer(String text, String delimiters) {
        this(text, delimiters, false);
    }

    public StringTokenizer(String text, String delimiters, boolean returnDelimiters) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.returnDelimiters = returnDelimiters;
    }

    private int skip(int at, boolean delimiter) {
        while (at < text.length() && delimiters.indexOf(text.charAt(at)) >= 0 == delimiter) at++;
        return at;
    }

    private int start(int at) {
        return returnDelimiters ? at : skip(at, true);
    }

    private int end(int start) {
        return Math.max(start + 1, skip(start, false));
    }

    public boolean hasMoreTokens() {
        return start(position) < text.length();
    }

    public String nextToken() {
        int start = start(position);
        if (start >= text.length()) throw new NoSuchElementException();
        position = end(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = start(position); at < text.length(); at = start(end(at))) count++;
        return count;
    }

    public boolean hasMoreElements() {
        return hasMoreTokens();
    }

    public Object nextElement() {
        return nextToken();
    }
}
