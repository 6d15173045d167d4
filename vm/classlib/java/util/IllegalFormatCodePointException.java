package java.util;

public class IllegalFormatCodePointException extends IllegalFormatException {
    public IllegalFormatCodePointException() {}

    public IllegalFormatCodePointException(String message) {
        super(message);
    }
}
