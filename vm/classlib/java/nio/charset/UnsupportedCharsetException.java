package java.nio.charset;

public class UnsupportedCharsetException extends IllegalArgumentException {
    public UnsupportedCharsetException() {}

    public UnsupportedCharsetException(String message) {
        super(message);
    }
}
