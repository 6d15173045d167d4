package java.io;

import java.util.Objects;
import java.util.function.BinaryOperator;

/** Filters come from the program alone, not from the installation's properties, and they log nothing. */
final class ObjectInputFilter$ConfigPatch {
    private static ObjectInputFilter filter;
    private static BinaryOperator<ObjectInputFilter> factory;

    static void classInit() {}

    static void traceFilter(String format, Object... arguments) {}

    static ObjectInputFilter getSerialFilter() {
        return filter;
    }

    static synchronized void setSerialFilter(ObjectInputFilter given) {
        if (filter != null) throw new IllegalStateException("Serial filter can only be set once");
        filter = Objects.requireNonNull(given, "filter");
    }

    static BinaryOperator<ObjectInputFilter> getSerialFilterFactory() {
        return factory == null ? (current, next) -> next : factory;
    }

    static synchronized BinaryOperator<ObjectInputFilter> getSerialFilterFactorySingleton() {
        return factory = getSerialFilterFactory();
    }

    static synchronized void setSerialFilterFactory(BinaryOperator<ObjectInputFilter> given) {
        if (factory != null) throw new IllegalStateException("Cannot replace filter factory");
        factory = Objects.requireNonNull(given, "filterFactory");
    }
}
