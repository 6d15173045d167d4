package java.util;

public class IllegalFormatPrecisionException extends IllegalFormatException {
    public IllegalFormatPrecisionException() {}

    public IllegalFormatPrecisionException(String message) {
        super(message);
    }
}
