package java.lang.invoke;

/** Only a name for LambdaMetafactory's signatures. */
public abstract class MethodHandle {
    MethodHandle() {}
}
