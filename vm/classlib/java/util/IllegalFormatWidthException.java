package java.util;

public class IllegalFormatWidthException extends IllegalFormatException {
    public IllegalFormatWidthException() {}

    public IllegalFormatWidthException(String message) {
        super(message);
    }
}
