package support;

import java.util.Arrays;

public final class Out {
    public interface Action {
        void run() throws Throwable;
    }

    private Out() {}

    public static void say(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    /** Prints the exception with its message. */
    public static void fails(Action action) {
        Throwable thrown = caught(action);
        say(thrown);
    }

    /** Prints only the exception's class. */
    public static void refused(Action action) {
        Throwable thrown = caught(action);
        say(thrown == null ? null : thrown.getClass().getName());
    }

    private static Throwable caught(Action action) {
        try {
            action.run();
            return null;
        } catch (Throwable thrown) {
            return thrown;
        }
    }
}
