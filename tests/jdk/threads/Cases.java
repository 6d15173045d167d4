/** Prints what each case gives, or the class of what it throws. */
final class Cases {
    interface Value {
        Object get() throws Throwable;
    }

    interface Action {
        void run() throws Throwable;
    }

    static void show(String name, Value value) {
        try {
            System.out.println(name + ": " + value.get());
        } catch (Throwable thrown) {
            System.out.println(name + " throws " + thrown.getClass().getName());
            thrown.printStackTrace();
        }
    }

    static void run(String name, Action action) {
        show(name, () -> {
            action.run();
            return "done";
        });
    }
}
