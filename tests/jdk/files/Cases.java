import java.util.Arrays;

/** Prints what each case gives or throws. Where the working folder lies is left out. */
class Cases {
    interface Value {
        Object get() throws Exception;
    }

    interface Action {
        void run() throws Exception;
    }

    private static final String HERE = System.getProperty("user.dir");

    static void show(String name, Value value) {
        String text;
        try {
            text = Arrays.deepToString(new Object[] {value.get()});
        } catch (Exception | LinkageError e) {
            text = e.toString();
        }
        System.out.println(name + " " + text.replace(HERE, "HERE"));
    }

    static void act(String name, Action action) {
        show(name, () -> {
            action.run();
            return "done";
        });
    }

    static <T> T[] sorted(T[] items) {
        if (items != null) Arrays.sort(items);
        return items;
    }
}
