package java.lang.invoke;

/** The core has it as a name for LambdaMetafactory's signatures. Its methods come with the JDK. */
public final class MethodHandles {
    private MethodHandles() {}

    public static final class Lookup {
        /** The class whose rights it has, or null if it finds only what is public. */
        final Class<?> looker;

        Lookup(Class<?> looker) {
            this.looker = looker;
        }
    }
}
