package java.security;

import wkheap.Lacking;

/** Class loaders hand these on. With no security manager, nothing reads them. */
public class ProtectionDomain {
    private final CodeSource source;

    public ProtectionDomain(CodeSource source, PermissionCollection permissions) {
        this.source = source;
    }

    public ProtectionDomain(
            CodeSource source, PermissionCollection permissions, ClassLoader loader, Principal[] principals) {
        this(source, permissions);
    }

    /** Where a class came from is a fact of the host. */
    public final CodeSource getCodeSource() {
        if (source == null) Lacking.note("the code source of a class");
        return source;
    }
}
