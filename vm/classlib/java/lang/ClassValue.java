package java.lang;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** No class is ever unloaded, so a plain map serves. */
public abstract class ClassValue<T> {
    private final Map<Class<?>, T> values = new HashMap<>(2);

    protected ClassValue() {}

    protected abstract T computeValue(Class<?> type);

    public T get(Class<?> type) {
        synchronized (values) {
            if (values.containsKey(Objects.requireNonNull(type))) return values.get(type);
        }
        T value = computeValue(type);
        synchronized (values) {
            if (!values.containsKey(type)) values.put(type, value);
            return values.get(type);
        }
    }

    public void remove(Class<?> type) {
        synchronized (values) {
            values.remove(type);
        }
    }
}
