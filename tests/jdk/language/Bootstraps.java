import java.lang.invoke.*;
import java.util.Arrays;

/** Bootstrap methods of a program's own, and a driver for the class that WriteConstants makes. */
public class Bootstraps {
    static int calls;

    /** In the form that JaCoCo uses. */
    static boolean[] probes(MethodHandles.Lookup lookup, String name, Class<?> type) {
        calls++;
        return new boolean[name.length()];
    }

    static Object listed(MethodHandles.Lookup lookup, String name, Object type, Object... rest) {
        return lookup.lookupClass() + " " + type + Arrays.toString(rest);
    }

    static Object failing(MethodHandles.Lookup lookup, String name, Object type) throws Exception {
        calls++;
        throw new Exception(name);
    }

    static CallSite scaled(MethodHandles.Lookup lookup, String name, MethodType type, MethodHandle target, long by) {
        calls++;
        return new ConstantCallSite(MethodHandles.insertArguments(target, 0, by));
    }

    public static void main(String[] args) throws Exception {
        Class<?> made = Class.forName("Constants");
        for (int i = 0; i < made.getDeclaredMethods().length; i++) {
            Object[] results = new Object[2];
            for (int time = 0; time < 2; time++) {
                try {
                    results[time] = made.getMethod("case" + i).invoke(null);
                } catch (java.lang.reflect.InvocationTargetException e) {
                    results[time] = e.getCause().getClass();
                }
            }
            System.out.println(Arrays.deepToString(results) + " " + (results[0] == results[1]) + " " + calls);
        }
    }
}
