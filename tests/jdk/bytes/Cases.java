import java.util.Arrays;
import java.util.Random;

/** Prints what each case gives or throws. */
class Cases {
    interface Case {
        Object run() throws Throwable;
    }

    static final Random RANDOM = new Random(15);

    /** An exception is shown by its class alone, unless the name ends with an exclamation mark. */
    static void show(String name, Case body) {
        Object result;
        try {
            result = body.run();
        } catch (Throwable e) {
            result = name.endsWith("!") || e instanceof LinkageError ? e + cause(e) : e.getClass().getName();
        }
        if (result instanceof byte[] bytes) result = hex(bytes);
        if (result instanceof int[] ints) result = Arrays.toString(ints);
        if (result instanceof Object[] items) result = Arrays.deepToString(items);
        System.out.println(name + " " + result);
    }

    private static String cause(Throwable e) {
        return e instanceof LinkageError ? " " + e.getCause() : "";
    }

    static String hex(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte b : bytes) text.append(Integer.toHexString(b & 0xFF | 0x100), 1, 3);
        return text.toString();
    }

    static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    static int below(int bound) {
        return RANDOM.nextInt(bound);
    }

    @SafeVarargs
    static <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }
}
