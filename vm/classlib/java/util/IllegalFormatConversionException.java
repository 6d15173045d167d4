package java.util;

public class IllegalFormatConversionException extends IllegalFormatException {
    public IllegalFormatConversionException() {}

    public IllegalFormatConversionException(String message) {
        super(message);
    }
}
