package java.lang.invoke;

/** Only a name for LambdaMetafactory's signatures. */
public final class MethodHandles {
    private MethodHandles() {}

    public static final class Lookup {
        private Lookup() {}
    }
}
