package java.util;

public class MissingFormatWidthException extends IllegalFormatException {
    public MissingFormatWidthException() {}

    public MissingFormatWidthException(String message) {
        super(message);
    }
}
