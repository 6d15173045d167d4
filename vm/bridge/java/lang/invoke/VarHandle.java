package java.lang.invoke;

import java.util.List;
import jdk.internal.misc.Unsafe;

/** The VM keeps what a handle refers to, and writes a method for each way in which it is called. */
public final class VarHandle {
    public enum AccessMode {
        GET, SET, GET_VOLATILE, SET_VOLATILE, GET_ACQUIRE, SET_RELEASE, GET_OPAQUE, SET_OPAQUE, COMPARE_AND_SET,
        COMPARE_AND_EXCHANGE, COMPARE_AND_EXCHANGE_ACQUIRE, COMPARE_AND_EXCHANGE_RELEASE, WEAK_COMPARE_AND_SET_PLAIN,
        WEAK_COMPARE_AND_SET, WEAK_COMPARE_AND_SET_ACQUIRE, WEAK_COMPARE_AND_SET_RELEASE, GET_AND_SET,
        GET_AND_SET_ACQUIRE, GET_AND_SET_RELEASE, GET_AND_ADD, GET_AND_ADD_ACQUIRE, GET_AND_ADD_RELEASE,
        GET_AND_BITWISE_OR, GET_AND_BITWISE_OR_RELEASE, GET_AND_BITWISE_OR_ACQUIRE, GET_AND_BITWISE_AND,
        GET_AND_BITWISE_AND_RELEASE, GET_AND_BITWISE_AND_ACQUIRE, GET_AND_BITWISE_XOR, GET_AND_BITWISE_XOR_RELEASE,
        GET_AND_BITWISE_XOR_ACQUIRE;

        public String methodName() {
            StringBuilder text = new StringBuilder();
            String name = name();
            for (int i = 0; i < name.length(); i++)
                text.append(name.charAt(i) == '_' ? name.charAt(++i) : Character.toLowerCase(name.charAt(i)));
            return text.toString();
        }

        public static AccessMode valueFromMethodName(String name) {
            for (AccessMode mode : values()) {
                if (mode.methodName().equals(name)) return mode;
            }
            throw new IllegalArgumentException("No AccessMode value for method name " + name);
        }
    }

    private final int number;

    VarHandle(int number) {
        this.number = number;
    }

    /** These give a handle's number. Without a class that looks, only what is public is found. */
    static native int ofField(Class<?> looker, Class<?> owner, String name, Class<?> type, boolean isStatic)
            throws NoSuchFieldException, IllegalAccessException;
    static native int ofElements(Class<?> arrayType);
    static native int ofBytes(Class<?> type, boolean bigEndian);
    private native int numberIfExact(boolean exact);

    private native Class<?>[] coordinates();
    private native boolean supports(String methodName);
    public native Class<?> varType();

    public native Object get(Object... arguments);
    public native void set(Object... arguments);
    public native Object getVolatile(Object... arguments);
    public native void setVolatile(Object... arguments);
    public native Object getAcquire(Object... arguments);
    public native void setRelease(Object... arguments);
    public native Object getOpaque(Object... arguments);
    public native void setOpaque(Object... arguments);
    public native boolean compareAndSet(Object... arguments);
    public native Object compareAndExchange(Object... arguments);
    public native Object compareAndExchangeAcquire(Object... arguments);
    public native Object compareAndExchangeRelease(Object... arguments);
    public native boolean weakCompareAndSetPlain(Object... arguments);
    public native boolean weakCompareAndSet(Object... arguments);
    public native boolean weakCompareAndSetAcquire(Object... arguments);
    public native boolean weakCompareAndSetRelease(Object... arguments);
    public native Object getAndSet(Object... arguments);
    public native Object getAndSetAcquire(Object... arguments);
    public native Object getAndSetRelease(Object... arguments);
    public native Object getAndAdd(Object... arguments);
    public native Object getAndAddAcquire(Object... arguments);
    public native Object getAndAddRelease(Object... arguments);
    public native Object getAndBitwiseOr(Object... arguments);
    public native Object getAndBitwiseOrRelease(Object... arguments);
    public native Object getAndBitwiseOrAcquire(Object... arguments);
    public native Object getAndBitwiseAnd(Object... arguments);
    public native Object getAndBitwiseAndRelease(Object... arguments);
    public native Object getAndBitwiseAndAcquire(Object... arguments);
    public native Object getAndBitwiseXor(Object... arguments);
    public native Object getAndBitwiseXorRelease(Object... arguments);
    public native Object getAndBitwiseXorAcquire(Object... arguments);

    /** Where a view of a byte[] finds its value. Only plain reads and writes may be misaligned. */
    private static long offsetIn(byte[] bytes, int index, int size, boolean aligned) {
        int places = bytes.length - size + 1;
        if (index < 0 || index >= places)
            throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + places);
        if (aligned && index % size != 0) throw new IllegalStateException("Misaligned access at index: " + index);
        return (long) Unsafe.ARRAY_BYTE_BASE_OFFSET + index;
    }

    public List<Class<?>> coordinateTypes() {
        return List.of(coordinates());
    }

    public boolean isAccessModeSupported(AccessMode mode) {
        return supports(mode.methodName());
    }

    public boolean hasInvokeExactBehavior() {
        return numberIfExact(true) == number;
    }

    public VarHandle withInvokeExactBehavior() {
        return hasInvokeExactBehavior() ? this : new VarHandle(numberIfExact(true));
    }

    public VarHandle withInvokeBehavior() {
        return hasInvokeExactBehavior() ? new VarHandle(numberIfExact(false)) : this;
    }

    public String toString() {
        return "VarHandle[varType=" + varType().getName() + ", coord=" + coordinateTypes() + ']';
    }

    public static void fullFence() {}

    public static void acquireFence() {}

    public static void releaseFence() {}

    public static void loadLoadFence() {}

    public static void storeStoreFence() {}
}
