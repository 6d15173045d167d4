package java.lang;

/** Only a name for Thread's constructors, to which programs pass null. */
public final class ThreadGroup {
    private ThreadGroup() {}
}
