package java.util;

public class IllegalFormatFlagsException extends IllegalFormatException {
    public IllegalFormatFlagsException() {}

    public IllegalFormatFlagsException(String message) {
        super(message);
    }
}
