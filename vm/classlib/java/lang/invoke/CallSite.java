package java.lang.invoke;

import java.util.Objects;

public abstract class CallSite {
    MethodHandle target;

    CallSite(MethodHandle target) {
        this.target = Objects.requireNonNull(target);
    }

    CallSite(MethodType type) {
        this(MethodHandle.of(type, arguments -> {
            throw new IllegalStateException("uninitialized call site");
        }));
    }

    public MethodType type() {
        return target.type;
    }

    public abstract MethodHandle getTarget();

    public abstract void setTarget(MethodHandle next);

    public abstract MethodHandle dynamicInvoker();

    final void retarget(MethodHandle next) {
        if (!next.type.equals(target.type))
            throw new WrongMethodTypeException(next + " should be of type " + target.type);
        target = next;
    }

    final MethodHandle follower() {
        return MethodHandle.of(target.type, arguments -> target.body.call(arguments));
    }
}
