package java.lang;

/** See Thread$Builder. */
public interface Thread$Builder$OfVirtual extends Thread$Builder {
    Thread$Builder$OfVirtual name(String name);
    Thread$Builder$OfVirtual name(String prefix, long first);
    Thread$Builder$OfVirtual inheritInheritableThreadLocals(boolean inherits);
    Thread$Builder$OfVirtual uncaughtExceptionHandler(Thread.UncaughtExceptionHandler handler);
}
