package java.lang.invoke;

public class VolatileCallSite extends CallSite {
    public VolatileCallSite(MethodHandle target) {
        super(target);
    }

    public VolatileCallSite(MethodType type) {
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
}
