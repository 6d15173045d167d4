package wkheap;

import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.lang.annotation.IncompleteAnnotationException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/** Behind each annotation's proxy. The VM makes it, and keeps the values under its number. */
final class AnnotationHandler implements InvocationHandler {
    private static final int MISMATCH = 0;
    private static final int NO_TYPE = 1;

    private int number;

    private AnnotationHandler() {}

    /** Returns null if the element has neither a value nor a default. */
    private static native Object value(int number, Method element);
    private static native String[] givenNames(int number);
    private static native Class<? extends Annotation> type(int number);

    /** Called by the VM for a value that no longer suits its element. */
    private static void fail(int member, int fault, String detail) {
        Method element = (Method) Members.reflect(member);
        if (fault == MISMATCH) throw new AnnotationTypeMismatchException(element, detail);
        if (fault == NO_TYPE) throw new TypeNotPresentException(detail, new ClassNotFoundException(detail));
        Class<?> type = element.getReturnType();
        throw new EnumConstantNotPresentException((Class) (type.isArray() ? type.getComponentType() : type), detail);
    }

    /** Of any object that implements the annotation's type. */
    static Object valueOf(Object annotation, Method element) throws IllegalAccessException, InvocationTargetException {
        element.setAccessible(true);
        return element.invoke(annotation);
    }

    public Object invoke(Object proxy, Method method, Object[] arguments) {
        String name = method.getName();
        if (arguments != null && name.equals("equals")) return proxy == arguments[0] || isEqualTo(arguments[0]);
        if (name.equals("hashCode")) return hash();
        if (name.equals("toString")) return text();
        if (name.equals("annotationType")) return type(number);
        Object value = value(number, method);
        if (value == null) throw new IncompleteAnnotationException(type(number), name);
        return value;
    }

    /** Those that have values, in the order that java prints: the defaults as a hash map has them, then the rest. */
    private Map<String, Method> elements() {
        Map<String, Method> all = new HashMap<>();
        Map<String, Method> defaults = new HashMap<>(0);
        for (Method each : type(number).getDeclaredMethods()) {
            if (!Modifier.isAbstract(each.getModifiers()) || each.getParameterCount() > 0) continue;
            all.put(each.getName(), each);
            if (each.getDefaultValue() != null) defaults.put(each.getName(), each);
        }
        Map<String, Method> ordered = new LinkedHashMap<>(defaults);
        for (String name : givenNames(number)) {
            if (all.containsKey(name)) ordered.put(name, all.get(name));
        }
        return ordered;
    }

    private boolean isEqualTo(Object other) {
        if (!type(number).isInstance(other)) return false;
        try {
            for (Method each : elements().values()) {
                if (!Objects.deepEquals(value(number, each), valueOf(other, each))) return false;
            }
            return true;
        } catch (IllegalAccessException | InvocationTargetException e) {
            return false;
        }
    }

    private int hash() {
        int sum = 0;
        for (Method each : elements().values()) {
            // The hash of an array of one is 31 more than that of its element.
            sum += 127 * each.getName().hashCode() ^ Arrays.deepHashCode(new Object[] {value(number, each)}) - 31;
        }
        return sum;
    }

    private String text() {
        Map<String, Method> elements = elements();
        StringJoiner text = new StringJoiner(", ", '@' + nameOf(type(number)) + '(', ")");
        for (Method each : elements.values()) {
            boolean isAlone = elements.size() == 1 && each.getName().equals("value");
            text.add((isAlone ? "" : each.getName() + '=') + source(value(number, each)));
        }
        return text.toString();
    }

    private static String nameOf(Class<?> type) {
        String canonical = Native.release() > 17 ? type.getCanonicalName() : null;
        return canonical == null ? type.getTypeName() : canonical;
    }

    private static String source(Object value) {
        if (value instanceof Class) return nameOf((Class<?>) value) + ".class";
        if (value instanceof String) return quoted((String) value, '"');
        if (value instanceof Character) return quoted(value.toString(), '\'');
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value instanceof Long) return value + "L";
        if (value instanceof Byte) return "(byte)0x" + hex((Byte) value & 0xFF, 2);
        if (value instanceof Float || value instanceof Double) {
            String suffix = value instanceof Float ? "f" : "";
            double number = ((Number) value).doubleValue();
            if (Double.isFinite(number)) return value + suffix;
            return (number > 0 ? "1.0" : number < 0 ? "-1.0" : "0.0") + suffix + "/0.0" + suffix;
        }
        if (!value.getClass().isArray()) return value.toString();
        StringJoiner items = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < Array.getLength(value); i++) items.add(source(Array.get(value, i)));
        return items.toString();
    }

    private static String hex(int value, int digits) {
        return Integer.toHexString(value | 1 << 4 * digits).substring(1);
    }

    private static String quoted(String value, char quote) {
        StringBuilder text = new StringBuilder().append(quote);
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            int escape = "\b\f\n\r\t\\'".indexOf(c);
            if (escape >= 0 || c == quote) text.append('\\').append(escape < 0 ? c : "bfnrt\\'".charAt(escape));
            else if (c >= ' ' && c <= '~') text.append(c);
            else text.append("\\u").append(hex(c, 4));
        }
        return text.append(quote).toString();
    }
}
