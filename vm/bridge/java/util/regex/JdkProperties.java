package java.util.regex;

import java.lang.reflect.Method;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;

/**
 * The scripts, blocks and rarer properties of \p{...}, from the JDK's tables. The VM makes it, with no constructor.
 * The JDK's sets are of a type within Pattern that javac cannot see beside ours, so they are reached by reflection.
 */
final class JdkProperties implements BiFunction<String, Boolean, IntPredicate> {
    /** Returns null for an unknown name. */
    public IntPredicate apply(String name, Boolean isPosix) {
        if (isPosix) return find("forPOSIXName", name, false);
        int equals = name.indexOf('=');
        String key = equals < 0 ? name.substring(0, 2) : name.substring(0, equals + 1).toLowerCase(Locale.ROOT);
        String value = name.substring(key.length());
        if (key.matches("In|blk=|block=")) return find("forUnicodeBlock", value);
        IntPredicate set = key.equals("Is") ? find("forUnicodeProperty", value, false) : null;
        if (set == null) set = find("forProperty", key.matches("Is|gc=|general_category=") ? value : name, false);
        return set == null && key.matches("Is|sc=|script=") ? find("forUnicodeScript", value) : set;
    }

    /** The arguments are a name and, for some, whether case is ignored. */
    private static IntPredicate find(String finder, Object... arguments) {
        Method method = arguments.length == 1
                ? method(CharPredicates.class, finder, String.class)
                : method(CharPredicates.class, finder, String.class, boolean.class);
        Object set = call(method, null, arguments);
        if (set == null) return null;
        Method is = method(method.getReturnType(), "is", int.class);
        return c -> (Boolean) call(is, set, c);
    }

    private static Method method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            Method method = owner.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException e) {
            throw new InternalError(e);
        }
    }

    private static Object call(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error) throw (Error) e.getCause();
            throw new InternalError(e);
        }
    }
}
