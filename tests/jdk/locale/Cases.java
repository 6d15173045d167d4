import java.util.Arrays;
import java.util.concurrent.Callable;

/** Prints what each case gives, or the class of what it throws. */
class Cases {
    static void show(Callable<?> each) {
        Object result;
        try {
            result = each.call();
        } catch (Exception e) {
            result = e.getClass().getName();
        } catch (LinkageError e) {
            result = e + " " + e.getCause();
        }
        System.out.println(result instanceof Object[] ? Arrays.deepToString((Object[]) result) : result);
    }

    static Object[] all(Object... values) {
        return values;
    }
}
