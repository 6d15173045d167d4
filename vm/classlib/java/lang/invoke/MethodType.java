package java.lang.invoke;

/** Only a name for LambdaMetafactory's signatures. */
public final class MethodType {
    private MethodType() {}
}
