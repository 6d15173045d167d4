package java.lang.reflect;

public class MalformedParametersException extends RuntimeException {
    public MalformedParametersException() {}

    public MalformedParametersException(String message) {
        super(message);
    }
}
