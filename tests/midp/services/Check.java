/** Assertions for the programs beside it. A failed one ends the program with a stack trace. */
final class Check {
    interface Action {
        void run() throws Exception;
    }

    static void equal(Object expected, Object actual) {
        if (expected == null ? actual != null : !expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }

    static void within(long least, long most, long actual) {
        if (actual < least || actual > most) throw new AssertionError(actual + " is out of range");
    }

    static Exception fails(Class<?> type, Action action) {
        try {
            action.run();
        } catch (Exception e) {
            equal(type, e.getClass());
            // MIDlets show an exception in a text box of this size.
            within(1, 128, e.toString().length());
            return e;
        }
        throw new AssertionError("expected " + type);
    }
}
