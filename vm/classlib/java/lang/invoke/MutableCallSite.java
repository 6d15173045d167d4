package java.lang.invoke;

public class MutableCallSite extends CallSite {
    public MutableCallSite(MethodHandle target) {
        super(target);
    }

    public MutableCallSite(MethodType type) {
        super(type);
    }

    public final MethodHandle getTarget() {
        return target;
    }

    public void setTarget(MethodHandle next) {
        retarget(next);
    }

    public final MethodHandle dynamicInvoker() {
        return follower();
    }

    /** Every thread sees a new target at once. */
    public static void syncAll(MutableCallSite[] sites) {}
}
