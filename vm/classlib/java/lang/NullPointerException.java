package java.lang;

import wkheap.Native;

public class NullPointerException extends RuntimeException {
    public NullPointerException() {}

    public NullPointerException(String message) {
        super(message);
    }

    public String getMessage() {
        if (detailMessage != null || backtrace == null || backtrace.length == 0) return detailMessage;
        return Native.siteNull(backtrace[0]);
    }
}
