package jdk.internal.reflect;

/** The JDK's works through the insides of its own reflection. What needs those is a gap. */
public class ReflectionFactory {
    private static final ReflectionFactory INSTANCE = new ReflectionFactory();

    private ReflectionFactory() {}

    public static ReflectionFactory getReflectionFactory() {
        return INSTANCE;
    }
}
