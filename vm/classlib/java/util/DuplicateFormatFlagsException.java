package java.util;

public class DuplicateFormatFlagsException extends IllegalFormatException {
    public DuplicateFormatFlagsException() {}

    public DuplicateFormatFlagsException(String message) {
        super(message);
    }
}
