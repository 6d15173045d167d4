import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Prints results and failures in one way on any JVM. */
final class Check {
    interface Action {
        Object run() throws Throwable;
    }

    interface Step {
        void run() throws Throwable;
    }

    static void say(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    /** For members whose order is not specified. */
    static List<String> sorted(Object[] values) {
        List<String> texts = new ArrayList<>();
        for (Object each : values) texts.add(each.toString());
        Collections.sort(texts);
        return texts;
    }

    static void tell(Action action) {
        try {
            say(action.run());
        } catch (Throwable e) {
            say(e, e.getCause());
        }
    }

    /** For a failure whose message differs from one JDK to the next. */
    static void kind(Action action) {
        try {
            say(action.run());
        } catch (Throwable e) {
            say(e.getClass());
        }
    }

    static void step(Step step) {
        kind(() -> {
            step.run();
            return "done";
        });
    }
}
